/// Hints that grow stronger: first a nudge, then the move itself, and then the move is made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hints<Advice> {
    /// How many times one has been asked for in this position.
    asked: u8,
    advice: Option<Advice>,
}

impl<Advice> Default for Hints<Advice> {
    fn default() -> Self {
        Self { asked: 0, advice: None }
    }
}

impl<Advice> Hints<Advice> {
    /// Asks for the next hint.
    pub fn ask(&mut self) {
        self.asked = if self.advice.is_some() { 2 } else { 1 };
    }

    /// Whether any has been asked for.
    pub fn is_asked(&self) -> bool {
        self.asked > 0
    }

    /// Works out the advice, if it is wanted and not yet known.
    pub fn consult(&mut self, advise: impl FnOnce() -> Advice) {
        if self.is_asked() {
            self.advice.get_or_insert_with(advise);
        }
    }

    /// The advice, however little of it is to be told.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The advice, once the move itself is to be told.
    pub fn strongest(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.asked > 1)
    }

    /// The label for the hint button, which says what it will do.
    pub fn label(&self, is_move: impl FnOnce(&Advice) -> bool) -> &'static str {
        match self.advice.as_ref().is_some_and(is_move) {
            false => "Hint",
            true if self.asked == 1 => "More",
            true => "Do it",
        }
    }
}

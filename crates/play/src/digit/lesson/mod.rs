//! The Learn mode: digits upside down, the faces of each run, the cubes that are left, and a claim.

mod claim;
mod cubes_left;
mod digits;
mod runs;

use std::rc::Rc;

use claim::Claim;
use cubes_left::CubesLeft;
use digits::Digits;
pub use runs::{Look, looks};
use tantalizer::digit::Riddle;
use tantalizer_notation::clipped;
use tantalizer_notation::digit::link::MAX_CLAIM;
use tantalizer_words::{Text, text};

use super::cube_view::{CubeView, Transcript};

/// A part of the lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// How digits read when they are turned.
    #[default]
    Digits,
    /// The faces that each number is read from.
    Runs,
    /// How many cubes fit as far as each number.
    CubesLeft,
    /// A test of someone's numbers.
    Claim,
}

impl Part {
    /// Every part, in order.
    pub const ALL: [Self; 4] = [Self::Digits, Self::Runs, Self::CubesLeft, Self::Claim];

    /// What its button says.
    pub fn name(self) -> Text {
        match self {
            Self::Digits => text!(digit_learn_digits),
            Self::Runs => text!(digit_learn_runs),
            Self::CubesLeft => text!(digit_learn_cubes_left),
            Self::Claim => text!(digit_learn_claim),
        }
    }

    /// What its panel is headed.
    pub fn title(self) -> Text {
        match self {
            Self::Digits => text!(digit_learn_digits_title),
            Self::Runs => text!(digit_learn_runs_title),
            Self::CubesLeft => text!(digit_learn_cubes_left_title),
            Self::Claim => text!(digit_learn_claim_title),
        }
    }

    fn pages(self, riddle: &Riddle) -> usize {
        match self {
            Self::Digits => digits::PAGES,
            Self::Runs | Self::CubesLeft => riddle.numbers().len(),
            Self::Claim => 1,
        }
    }
}

/// Something that the student does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to the start of a part, by its place in [`Part::ALL`].
    Go(usize),
    /// Turns the page.
    Next,
    /// Turns it back.
    Back,
    /// Gives a digit a half turn.
    Flip(usize),
    /// Tests some numbers.
    Claim(String),
}

/// What a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The ten digits.
    Digits,
    /// The faces that a line looks at.
    Run {
        /// Its index in the script.
        line: usize,
    },
    /// The counts of cubes.
    CubesLeft {
        /// How many numbers have their count on show.
        numbers: usize,
    },
    /// A cube that gives the claimed numbers, as far as any can.
    Claim,
}

/// The state of the Learn mode.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    part: Part,
    page: usize,
    /// Whether the parts that search for cubes are closed, since they would give the answer away.
    withholds_searches: bool,
    /// The ten digits of the first part.
    pub digits: Digits,
    /// The counts of the third.
    pub cubes_left: CubesLeft,
    claim: Option<Rc<Claim>>,
}

impl Lesson {
    /// The present part.
    pub fn part(&self) -> Part {
        self.part
    }

    /// The part and the page, as a link holds them.
    pub(super) fn place(&self) -> [usize; 2] {
        [self.part as usize, self.page]
    }

    /// The last part that may be opened.
    pub fn last_part(&self) -> Part {
        if self.withholds_searches { Part::Runs } else { Part::Claim }
    }

    /// Whether there is a page before this one, and a page after it.
    pub fn can_go_back_and_on(&self, riddle: &Riddle) -> (bool, bool) {
        let is_last = self.part == self.last_part() && self.page + 1 == self.part.pages(riddle);
        (self.place() != [0, 0], !is_last)
    }

    /// Closes the parts that search for cubes, or opens them.
    pub(super) fn withhold_searches(&mut self, riddle: &Riddle, withhold: bool) {
        self.withholds_searches = withhold;
        if self.part > self.last_part() {
            self.go(riddle, [self.last_part() as usize, 0]);
        }
    }

    /// Opens a page, or the nearest that there is.
    pub(super) fn go(&mut self, riddle: &Riddle, [part, page]: [usize; 2]) {
        self.part = Part::ALL[part.min(self.last_part() as usize)];
        self.page = page.min(self.part.pages(riddle) - 1);
        self.digits.open_page(self.page, self.part == Part::Digits);
        if self.part == Part::Claim && self.claim.is_none() {
            self.apply(riddle, Learn::Claim(Claim::example(riddle).into()));
        }
    }

    /// What the page shows.
    pub fn page(&self, riddle: &Riddle) -> Page {
        match self.part {
            Part::Digits => Page::Digits,
            Part::Runs => Page::Run { line: riddle.numbers()[self.page] },
            Part::CubesLeft => Page::CubesLeft { numbers: self.page + 1 },
            Part::Claim => Page::Claim,
        }
    }

    /// How to read the page's picture.
    pub fn key(&self) -> Option<Text> {
        match self.part {
            Part::Digits | Part::Claim => None,
            Part::Runs => {
                let withheld = self.withholds_searches.then(|| text!(digit_learn_withheld));
                Some(Text::sentences([text!(digit_learn_runs_key)].into_iter().chain(withheld)))
            }
            Part::CubesLeft => Some(text!(digit_learn_cubes_left_key)),
        }
    }

    /// The numbers that are being tested, as they were typed.
    pub fn claim(&self) -> Option<&str> {
        self.shown_claim().map(|it| it.text.as_str())
    }

    fn shown_claim(&self) -> Option<&Claim> {
        self.claim.as_deref().filter(|_| self.part == Part::Claim)
    }

    pub(super) fn apply(&mut self, riddle: &Riddle, learn: Learn) {
        let ([part, page], (_, can_go_on)) = (self.place(), self.can_go_back_and_on(riddle));
        match learn {
            Learn::Go(part) => self.go(riddle, [part, 0]),
            Learn::Next if !can_go_on => {}
            Learn::Next if page + 1 < self.part.pages(riddle) => self.go(riddle, [part, page + 1]),
            Learn::Next => self.go(riddle, [part + 1, 0]),
            Learn::Back if page == 0 && part > 0 => self.go(riddle, [part - 1, usize::MAX]),
            Learn::Back => self.go(riddle, [part, page.saturating_sub(1)]),
            Learn::Flip(digit) => self.digits.flip(digit),
            Learn::Claim(text) => {
                self.claim = Some(Rc::new(Claim::test(riddle, clipped(&text, MAX_CLAIM))));
            }
        }
    }

    pub(super) fn view(&self, riddle: &Riddle) -> CubeView {
        if let Some(claim) = self.shown_claim() {
            return claim.view.clone();
        }
        let line = (self.part != Part::Digits).then(|| riddle.numbers()[self.page]);
        CubeView { transcript: Transcript { line, ..Transcript::default() }, ..CubeView::default() }
    }

    pub(super) fn caption(&self, riddle: &Riddle) -> Text {
        match self.part {
            Part::Digits => self.digits.caption(self.page, riddle.rules()),
            Part::Runs => runs::caption(riddle, self.page),
            Part::CubesLeft => self.cubes_left.caption(riddle, self.page),
            Part::Claim => self.shown_claim().map(|it| it.caption.clone()).unwrap_or_default(),
        }
    }
}

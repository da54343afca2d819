//! The next thing to do, on the way to the nearest solution.

use tantalizer::digit::{Cube, FACES, Hold, Mark, Riddle, Step, Trial};
use tantalizer_words::{Text, digit as words, text};

use crate::digit::cube_view::LookPlace;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A face needs this mark, or none.
    Write {
        /// A hold in which the script looks at that face.
        hold: Hold,
        mark: Option<Mark>,
        /// The first hint, which does not tell the mark.
        nudge: Text,
    },
    Fits,
    Impossible,
    /// The search gave up.
    Unknown,
}

impl crate::Advice for Advice {
    fn is_move(&self) -> bool {
        self.face().is_some()
    }
}

impl Advice {
    /// Mends a wrong face before it fills a blank one, and goes in the order of the script.
    pub fn towards(riddle: &Riddle, cube: &Cube, solution: &Cube) -> Self {
        let (trial, rules) = (Trial::new(riddle, solution), riddle.rules());
        let looks: Vec<_> =
            trial.steps.iter().enumerate().filter(|it| it.1.step == Step::Look).collect();
        let differs = |face: &usize| cube[*face].map(|it| it.plain(rules)) != solution[*face];
        let faces = looks.iter().map(|it| it.1.hold.front()).chain(0..FACES).filter(differs);
        let Some(at) = faces.min_by_key(|&face| cube[face].is_none()) else { return Self::Fits };

        let (face, mut own) = (words::face(at), looks.iter().filter(|it| it.1.hold.front() == at));
        let Some(&(step, first)) = own.next() else {
            let hold = Hold::all().find(|it| it.front() == at).unwrap_or_default();
            return Self::Write { hold, mark: None, nudge: text!(digit_hint_unseen, face) };
        };
        let nudge = match cube[at].zip(solution[at]) {
            Some((has, needs)) if has.has_digit_of(needs, rules) => text!(digit_hint_way_up, face),
            Some(_) => text!(digit_hint_other_digit, face),
            None => {
                let place = LookPlace::of(riddle, first.line, step);
                let [digit, number] = [place.digit, place.number].map(words::ordinal);
                let both_ways = own.any(|it| it.1.hold.tilt() == (first.hold.tilt() + 2) % 4);
                let more = both_ways.then(|| text!(digit_hint_both_ways));
                Text::sentences(
                    [text!(digit_hint_gives, face, digit, number)].into_iter().chain(more),
                )
            }
        };
        Self::Write { hold: first.hold, mark: solution[at], nudge }
    }

    pub fn face(&self) -> Option<usize> {
        if let Self::Write { hold, .. } = self { Some(hold.front()) } else { None }
    }

    pub fn caption(&self, strongest: bool) -> Text {
        match self {
            Self::Write { hold, mark, .. } if strongest => {
                let face = words::face(hold.front());
                if let Some(mark) = mark {
                    text!(digit_hint_write, face, mark = words::mark(mark.seen(*hold)))
                } else {
                    text!(digit_hint_erase, face)
                }
            }
            Self::Write { nudge, .. } => nudge.clone(),
            Self::Fits => text!(digit_hint_fits),
            Self::Impossible => text!(digit_hint_impossible),
            Self::Unknown => text!(digit_hint_unknown),
        }
    }
}

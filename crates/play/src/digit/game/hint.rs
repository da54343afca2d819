//! The next thing to do, on the way to the nearest solution.

use tantalizer::digit::{Cube, FACES, Hold, Mark, Riddle, Step, Trial};
use tantalizer_words::{Text, digit as words, text};

use crate::Review;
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
        /// The cube that it aims at.
        solution: Cube,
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
    /// Mends a wrong face before it fills a blank one, and goes in the order of the script. It is
    /// `None` if no face is wrong or, if one is `chosen`, if that is not.
    pub fn towards(
        riddle: &Riddle,
        cube: &Cube,
        solution: Cube,
        chosen: Option<usize>,
    ) -> Option<Self> {
        let (trial, rules) = (Trial::new(riddle, &solution), riddle.rules());
        let looks: Vec<_> =
            trial.steps.iter().enumerate().filter(|it| it.1.step == Step::Look).collect();
        let differs = |face: &usize| cube[*face].map(|it| it.plain(rules)) != solution[*face];
        let faces = looks.iter().map(|it| it.1.hold.front()).chain(0..FACES).filter(differs);
        let faces = faces.filter(|&face| chosen.is_none_or(|it| it == face));
        let at = faces.min_by_key(|&face| cube[face].is_none())?;

        let (face, mut own) = (words::face(at), looks.iter().filter(|it| it.1.hold.front() == at));
        let Some(&(step, first)) = own.next() else {
            let hold = Hold::all().find(|it| it.front() == at).unwrap_or_default();
            let nudge = text!(digit_hint_unseen, face);
            return Some(Self::Write { hold, mark: None, nudge, solution });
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
        Some(Self::Write { hold: first.hold, mark: solution[at], nudge, solution })
    }

    /// Writing and turning the face's own digit are steps on the way, unless the cube then fits.
    pub fn review(&self, riddle: &Riddle, [before, now]: [&Cube; 2]) -> Review<Self> {
        let &Self::Write { solution, .. } = self else { return Review::Ended };
        let is_spared = |face: usize| Some(face) == self.face() || before[face] == now[face];
        match Self::towards(riddle, now, solution, self.face()) {
            None => Review::Ended,
            Some(_) if Trial::new(riddle, now).fault.is_none() => Review::Ended,
            Some(advice) if (0..FACES).all(is_spared) => Review::Stands(advice),
            Some(advice) => Review::Doubtful(advice),
        }
    }

    /// Turns to the `nearest` solution only if that keeps more of the cube's other faces.
    pub fn renewed(self, riddle: &Riddle, cube: &Cube, nearest: Cube) -> Option<Self> {
        let Self::Write { solution, .. } = self else { return None };
        let kept = |target: Cube| {
            let others = (0..FACES).filter(|&it| Some(it) != self.face() && cube[it].is_some());
            others
                .filter(|&it| cube[it].map(|mark| mark.plain(riddle.rules())) == target[it])
                .count()
        };
        if kept(nearest) > kept(solution) {
            Self::towards(riddle, cube, nearest, self.face())
        } else {
            Some(self)
        }
    }

    pub fn face(&self) -> Option<usize> {
        if let Self::Write { hold, .. } = self { Some(hold.front()) } else { None }
    }

    /// What it says to someone whose cube is `held` so.
    pub fn caption(&self, strongest: bool, held: Hold) -> Text {
        match self {
            Self::Write { hold, mark, .. } if strongest => {
                let face = words::face(hold.front());
                match mark {
                    None => text!(digit_hint_erase, face),
                    Some(mark) if held.front() == hold.front() => {
                        text!(digit_hint_write, face, mark = words::mark(mark.seen(held)))
                    }
                    Some(mark) => text!(digit_hint_bring, face, digit = words::digit(mark.digit)),
                }
            }
            Self::Write { nudge, .. } => nudge.clone(),
            Self::Fits => text!(digit_hint_fits),
            Self::Impossible => text!(digit_hint_impossible),
            Self::Unknown => text!(digit_hint_unknown),
        }
    }
}

//! The next thing to do, on the way to the nearest solution.

use tantalizer::digit::{Cube, FACES, Hold, Mark, Riddle, Step, Trial};
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name};

use crate::Sentence;
use crate::digit::prose::ordinal;
use crate::digit::staging::place_of_step;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A face needs this mark, or none.
    Write {
        /// A hold in which the script looks at that face.
        hold: Hold,
        mark: Option<Mark>,
        nudge: Sentence,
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
            trial.beats.iter().enumerate().filter(|it| it.1.step == Step::Look).collect();
        let differs = |face: &usize| cube[*face].map(|it| it.plain(rules)) != solution[*face];
        let faces = looks.iter().map(|it| it.1.hold.front()).chain(0..FACES).filter(differs);
        let Some(face) = faces.min_by_key(|&face| cube[face].is_none()) else { return Self::Fits };

        let name = Sentence::new("The ").stress(format!("{} face", FACE_NAMES[face]));
        let mut own = looks.iter().filter(|it| it.1.hold.front() == face);
        let Some(&(step, first)) = own.next() else {
            let hold = Hold::all().find(|it| it.front() == face).unwrap_or_default();
            return Self::Write {
                hold,
                mark: None,
                nudge: name.say(" is never looked at, so it can stay blank."),
            };
        };
        let [number, digit] = place_of_step(riddle, first.line, step).map(ordinal);
        let nudge = match cube[face].zip(solution[face]) {
            Some((has, needs)) if has.clashes(needs, rules) => {
                name.say(" has the right digit, but the wrong way up.")
            }
            Some(_) => name.say(" needs another digit, if the others are to stay."),
            None => {
                let both_ways = own.any(|it| it.1.hold.tilt() == (first.hold.tilt() + 2) % 4);
                let more = if both_ways {
                    " It is read both ways up, so it is not 3, 4 or 7."
                } else {
                    ""
                };
                name.say(format!(" gives the {digit} digit of the {number} number.{more}"))
            }
        };
        Self::Write { hold: first.hold, mark: solution[face], nudge }
    }

    pub fn face(&self) -> Option<usize> {
        if let Self::Write { hold, .. } = self { Some(hold.front()) } else { None }
    }

    pub fn caption(&self, strongest: bool) -> Sentence {
        match self {
            Self::Write { hold, mark, .. } if strongest => {
                let what = mark.map_or("nothing".into(), |it| mark_name(it.seen(*hold)));
                Sentence::new(format!(
                    "Held like this, the {} face needs ",
                    FACE_NAMES[hold.front()]
                ))
                .stress(what)
                .say(".")
            }
            Self::Write { nudge, .. } => nudge.clone(),
            Self::Fits => Sentence::headed("You need no hint.").say(" Press Check."),
            Self::Impossible => Sentence::headed("No cube fits this riddle.")
                .say(" Learn shows where the last one is lost."),
            Self::Unknown => {
                Sentence::headed("No hint:").say(" this riddle takes too long to search.")
            }
        }
    }
}

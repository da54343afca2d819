//! The Play mode: writing on the cube, twisting it, and having it checked.

mod hand;
mod hint;

use tantalizer::digit::{Cube, FACES, Hold, Mark, Riddle, Trial, Twist};
use tantalizer_api::Status;
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name};

use super::performance::unreadable;
use super::{Performance, Staging};
use crate::hints::Hints;
use crate::{Animation, Cue, History, Sentence};
use hand::Hand;
use hint::Advice;

/// How much faster than other animations a check plays.
const CHECK_PACE: f32 = 7.0;
const SPIN_SECONDS: f32 = 0.2;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    /// Writes a digit on the face in front, upright.
    Write(u8),
    /// Turns that digit a quarter clockwise.
    Turn,
    /// Rubs it out.
    Erase,
    /// Twists the cube.
    Twist(Twist),
    /// Lets go after dragging it through this part of a twist.
    Release(Twist, f32),
    /// Brings a face to the front.
    Show(usize),
    /// Holds the cube as at the start.
    Home,
    /// Runs the script on the cube or, while that plays, skips to its end.
    Check,
    /// Works that animation.
    Cue(Cue),
    /// Asks for the next hint.
    Hint,
    /// Takes back a move.
    Undo,
    /// Makes it again.
    Redo,
    /// Rubs out every digit.
    Reset,
}

/// The state of the Play mode.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The cube and the count of moves, and those before them.
    history: History<(Cube, usize)>,
    hand: Hand,
    spin: Animation,
    hints: Hints<Advice>,
    /// The run of the script on this cube, until the player does something else.
    pub check: Option<Performance>,
    /// The celebration.
    pub cheer: Animation,
}

impl Game {
    pub(super) fn new(cube: Cube, hold: Hold, moves: usize) -> Self {
        let (spin, hints, cheer) = Default::default();
        Self {
            history: History::new((cube, moves)),
            hand: Hand::holding(hold),
            spin,
            hints,
            check: None,
            cheer,
        }
    }

    /// What the player has written.
    pub fn cube(&self) -> &Cube {
        &self.history.now().0
    }

    /// How many times they have changed it.
    pub fn moves(&self) -> usize {
        self.history.now().1
    }

    /// How they hold it. A check moves it too.
    pub fn hold(&self) -> Hold {
        self.check.as_ref().map_or(self.hand.hold, Performance::hold)
    }

    /// Whether there is a move to take back, and one to make again.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        self.history.can_undo_and_redo()
    }

    /// Whether there is anything in it to lose.
    pub(crate) fn is_begun(&self) -> bool {
        self.moves() > 0 || self.can_undo_and_redo() != (false, false)
    }

    /// Whether a check has run to its end without a fault.
    pub(crate) fn is_accepted(&self) -> bool {
        self.check.as_ref().is_some_and(|it| it.has_ended() && it.fault().is_none())
    }

    /// The label for the hint button.
    pub fn hint_label(&self) -> &'static str {
        self.hints.label(|advice| advice.face().is_some())
    }

    pub(super) fn wants_advice(&self) -> bool {
        self.hints.is_asked() && self.hints.advice().is_none()
    }

    /// Takes in the search for the nearest solution.
    pub(super) fn consult(&mut self, riddle: &Riddle, nearest: Option<Cube>, status: Status) {
        let advice = match (nearest, status) {
            (Some(solution), _) => Advice::towards(riddle, self.cube(), &solution),
            (None, Status::Done) => Advice::Impossible,
            (None, Status::GaveUp) => Advice::Unknown,
            (None, Status::Working) => return,
        };
        self.hints.consult(|| advice);
    }

    pub(super) fn apply(&mut self, riddle: &Riddle, play: Play) {
        let accepted = self.is_accepted();
        match (play, &mut self.check) {
            (Play::Cue(cue), Some(check)) => check.timeline.cue(cue),
            (Play::Check, Some(check)) if !check.has_ended() => {
                check.timeline.cue(Cue::Scrub(f32::MAX));
            }
            _ => self.handle(riddle, play),
        }
        self.cheer_unless(accepted);
    }

    fn handle(&mut self, riddle: &Riddle, play: Play) {
        if let Some(check) = self.check.take() {
            self.hand = Hand::holding(check.hold());
        }
        let (hold, before) = (self.hand.hold, *self.cube());
        match play {
            Play::Write(digit @ 0..10) => {
                self.write(hold, Some(Mark { digit, turns: hold.tilt() }));
            }
            Play::Turn => self.write(
                hold,
                before[hold.front()].map(|it| Mark { turns: (it.turns + 1) % 4, ..it }),
            ),
            Play::Erase => self.write(hold, None),
            Play::Twist(twist) => self.hand.turn_to(hold.twisted(twist)),
            Play::Release(twist, part) => self.hand.release(twist, part),
            Play::Show(face @ 0..FACES) => self.hand.show(face),
            Play::Home => self.hand.turn_to(Hold::default()),
            Play::Check => {
                let mut check = Performance::new(riddle, before, Some(0));
                check.timeline.cue(Cue::Toggle);
                self.hand.turn_to(Hold::default());
                self.check = Some(check);
            }
            Play::Hint => self.hint(riddle),
            Play::Undo => self.history.undo(),
            Play::Redo => self.history.redo(),
            Play::Reset => {
                self.history.push((Cube::default(), 0));
                self.hand.turn_to(Hold::default());
            }
            Play::Write(_) | Play::Show(_) | Play::Cue(_) => {}
        }
        let changed: Vec<usize> = (0..FACES).filter(|&it| before[it] != self.cube()[it]).collect();
        if let (&[face], Play::Undo | Play::Redo) = (&changed[..], play) {
            self.hand.show(face);
        }
        if !changed.is_empty() {
            self.hints = Hints::default();
        }
        self.spin = if play == Play::Turn {
            Animation::lasting(SPIN_SECONDS)
        } else {
            Animation::default()
        };
    }

    fn write(&mut self, hold: Hold, mark: Option<Mark>) {
        let (mut cube, moves) = *self.history.now();
        if std::mem::replace(&mut cube[hold.front()], mark) != mark {
            self.history.push((cube, moves + 1));
        }
    }

    fn hint(&mut self, riddle: &Riddle) {
        if let Some(&Advice::Write { hold, mark, .. }) = self.hints.strongest() {
            self.write(hold, mark);
        }
        self.hints.ask();
        if let Some(&Advice::Write { hold, .. }) = self.hints.strongest() {
            self.hand.turn_to(hold);
        } else if Trial::new(riddle, self.cube()).fault.is_none() {
            self.hints.consult(|| Advice::Fits);
        }
    }

    fn cheer_unless(&mut self, was_accepted: bool) {
        if self.is_accepted() != was_accepted {
            self.cheer = Animation::cheer_if(!was_accepted);
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.hand.is_moving()
            || self.spin.progress().or(self.cheer.progress()).is_some()
            || self.check.as_ref().is_some_and(|it| it.timeline.is_moving())
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        let accepted = self.is_accepted();
        match self.check.as_mut().filter(|_| !self.hand.is_moving()) {
            Some(check) if reduced_motion && check.timeline.is_playing() => {
                check.timeline.cue(Cue::Scrub(f32::MAX));
            }
            Some(check) => check.timeline.tick(seconds * CHECK_PACE, reduced_motion),
            None => self.hand.tick(seconds, reduced_motion),
        }
        self.cheer_unless(accepted);
        self.spin.tick(seconds, reduced_motion);
        self.cheer.tick(seconds, reduced_motion);
    }

    pub(super) fn staging(&self) -> Staging {
        match self.check.as_ref().filter(|_| !self.hand.is_moving()) {
            Some(check) => check.staging(),
            None => Staging {
                cube: *self.cube(),
                roll: self.hand.roll(),
                spin: self.spin.progress().map_or(0.0, |t| (1.0 - t) * (1.0 - t)),
                lit: self.hints.advice().and_then(Advice::face).into_iter().collect(),
                ..Staging::default()
            },
        }
    }

    pub(super) fn caption(&self, riddle: &Riddle) -> Sentence {
        match (&self.check, self.hints.advice()) {
            (Some(check), _) if self.is_accepted() => match check.answer(riddle) {
                Some(answer) => Sentence::headed("Solved!")
                    .say(" Your cube fits, and its answer is ")
                    .stress(answer.to_string())
                    .say("."),
                None => Sentence::headed("Solved!").say(" Your cube fits every line."),
            },
            // Its steps come too fast to be read out.
            (Some(check), _) if check.timeline.is_playing() => {
                Sentence::new("Following the riddle with your cube…")
            }
            (Some(check), _) => check.caption(riddle),
            (None, Some(advice)) => {
                let held = matches!(advice, Advice::Write { hold, .. } if *hold == self.hand.hold);
                advice.caption(held && self.hints.strongest().is_some())
            }
            (None, None) if self.wants_advice() => Sentence::new("Thinking…"),
            (None, None) if (*self.cube(), self.hand.hold) == Default::default() => {
                Sentence::headed("Find the cube in the riddle.")
                    .say(" Write a digit on the front face, or twist the cube.")
            }
            (None, None) => self.in_front(riddle),
        }
    }

    fn in_front(&self, riddle: &Riddle) -> Sentence {
        let hold = self.hand.hold;
        let face = Sentence::new("The ").stress(format!("{} face", FACE_NAMES[hold.front()]));
        let Some(mark) = self.cube()[hold.front()].map(|it| it.seen(hold)) else {
            return face.say(" is blank. Write a digit on it, or twist the cube.");
        };
        match mark.read(riddle.rules()) {
            Some(digit) if mark.turns == 0 => {
                face.say(" reads ").stress(digit.to_string()).say(".")
            }
            Some(digit) => face
                .say(format!(" shows {}, which reads ", mark_name(mark)))
                .stress(digit.to_string())
                .say("."),
            None => face.say(format!(" shows {}.", unreadable(mark))),
        }
    }
}

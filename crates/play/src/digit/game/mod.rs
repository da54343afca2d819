//! The Play mode: writing on the cube, twisting it, and having it checked.

mod hand;
mod hint;

use tantalizer::digit::{Cube, FACES, Hold, Mark, Riddle, Trial, Twist};
use tantalizer_api::Status;
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name};

use super::performance::unreadable;
use super::{Performance, Staging};
use crate::{Animation, Command, Cue, Rules, Sentence};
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
}

/// The family of digit riddles.
#[derive(Clone, Copy, Debug)]
pub struct DigitRiddles;

/// A game in progress.
pub type Game = crate::Game<DigitRiddles>;

/// The cube in the player's hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    hand: Hand,
    spin: Animation,
    /// The run of the script on this cube, until the player does something else.
    pub check: Option<Performance>,
    /// Whether the cube is known to fit: a check has passed, or it fitted when it was opened.
    accepted: bool,
}

impl Controls {
    fn end_check(&mut self) {
        if let Some(check) = self.check.take() {
            self.hand = Hand::holding(check.hold());
        }
    }

    fn note_verdict(&mut self) {
        self.accepted |=
            self.check.as_ref().is_some_and(|it| it.has_ended() && it.fault().is_none());
    }
}

impl Rules for DigitRiddles {
    type Puzzle = Puzzle;
    type Position = Cube;
    type Controls = Controls;
    type Play = Play;
    type Advice = Advice;

    fn start(_: &Puzzle) -> Cube {
        Cube::default()
    }

    fn controls(puzzle: &Puzzle, cube: &Cube) -> Controls {
        let accepted = *cube != Cube::default() && Trial::new(&puzzle.riddle, cube).fault.is_none();
        Controls { accepted, ..Controls::default() }
    }

    fn is_solved(game: &Game, _: &Puzzle) -> bool {
        game.accepted
    }

    fn play(game: &mut Game, puzzle: &Puzzle, play: Play) {
        match (play, &mut game.controls.check) {
            (Play::Cue(cue), Some(check)) => check.timeline.cue(cue),
            (Play::Check, Some(check)) if !check.has_ended() => {
                check.timeline.cue(Cue::Scrub(f32::MAX));
            }
            _ => game.handle(&puzzle.riddle, play),
        }
        game.controls.note_verdict();
    }

    fn follow_advice(game: &mut Game, _: &Puzzle, advice: Advice) {
        if let Advice::Write { hold, mark, .. } = advice {
            game.write(hold, mark);
            game.controls.hand.turn_to(hold);
        }
    }

    fn advise(game: &mut Game, puzzle: &Puzzle) {
        if let Some(&Advice::Write { hold, .. }) = game.hints.strongest() {
            game.controls.hand.turn_to(hold);
        } else if Trial::new(&puzzle.riddle, game.position()).fault.is_none() {
            game.hints.consult(|| Advice::Fits);
        }
    }

    fn before_command(controls: &mut Controls, command: Command) {
        controls.end_check();
        if command == Command::Reset {
            controls.hand.turn_to(Hold::default());
        }
    }

    fn after_change(game: &mut Game, _: &Puzzle, before: &Cube) {
        let changed: Vec<usize> =
            (0..FACES).filter(|&it| before[it] != game.position()[it]).collect();
        game.controls.end_check();
        game.controls.accepted = false;
        // Undo shows what it has undone, unless Reset is taking the cube home.
        if let (&[face], false) = (&changed[..], game.moves() == 0 && game.hand.is_moving()) {
            game.controls.hand.show(face);
        }
    }

    fn is_animating(controls: &Controls) -> bool {
        controls.hand.is_moving()
            || controls.spin.progress().is_some()
            || controls.check.as_ref().is_some_and(|it| it.timeline.is_moving())
    }

    fn animate(controls: &mut Controls, seconds: f32, reduced_motion: bool) {
        match controls.check.as_mut().filter(|_| !controls.hand.is_moving()) {
            Some(check) if reduced_motion && check.timeline.is_playing() => {
                check.timeline.cue(Cue::Scrub(f32::MAX));
            }
            Some(check) => check.timeline.tick(seconds * CHECK_PACE, reduced_motion),
            None => controls.hand.tick(seconds, reduced_motion),
        }
        controls.note_verdict();
        controls.spin.tick(seconds, reduced_motion);
    }
}

impl Game {
    /// How they hold it. A check moves it too.
    pub fn hold(&self) -> Hold {
        self.check.as_ref().map_or(self.hand.hold, Performance::hold)
    }

    pub(super) fn set_hold(&mut self, hold: Hold) {
        if hold != self.hold() {
            (self.controls.hand, self.controls.check) = (Hand::holding(hold), None);
        }
    }

    /// Takes in the search for the nearest solution.
    pub(super) fn consult(&mut self, riddle: &Riddle, nearest: Option<Cube>, status: Status) {
        let advice = match (nearest, status) {
            (Some(solution), _) => Advice::towards(riddle, self.position(), &solution),
            (None, Status::Done) => Advice::Impossible,
            (None, Status::GaveUp) => Advice::Unknown,
            (None, Status::Working) => return,
        };
        self.hints.consult(|| advice);
    }

    fn handle(&mut self, riddle: &Riddle, play: Play) {
        self.controls.end_check();
        let (hold, before) = (self.hand.hold, *self.position());
        match play {
            Play::Write(digit @ 0..10) => {
                self.write(hold, Some(Mark { digit, turns: hold.tilt() }));
            }
            Play::Turn => self.write(
                hold,
                before[hold.front()].map(|it| Mark { turns: (it.turns + 1) % 4, ..it }),
            ),
            Play::Erase => self.write(hold, None),
            Play::Twist(twist) => self.controls.hand.turn_to(hold.twisted(twist)),
            Play::Release(twist, part) => self.controls.hand.release(twist, part),
            Play::Show(face @ 0..FACES) => self.controls.hand.show(face),
            Play::Home => self.controls.hand.turn_to(Hold::default()),
            Play::Check => {
                let mut check = Performance::new(riddle, before, Some(0));
                check.timeline.cue(Cue::Toggle);
                self.controls.hand.turn_to(Hold::default());
                self.controls.check = Some(check);
            }
            Play::Write(_) | Play::Show(_) | Play::Cue(_) => {}
        }
        self.controls.spin = if play == Play::Turn {
            Animation::lasting(SPIN_SECONDS)
        } else {
            Animation::default()
        };
    }

    fn write(&mut self, hold: Hold, mark: Option<Mark>) {
        let mut cube = *self.position();
        cube[hold.front()] = mark;
        self.make_move(cube);
    }

    pub(super) fn staging(&self) -> Staging {
        match self.check.as_ref().filter(|_| !self.hand.is_moving()) {
            Some(check) => check.staging(),
            None => Staging {
                cube: *self.position(),
                roll: self.hand.roll(),
                spin: self.spin.progress().map_or(0.0, |t| (1.0 - t) * (1.0 - t)),
                lit: self.hints.advice().and_then(Advice::face).into_iter().collect(),
                ..Staging::default()
            },
        }
    }

    pub(super) fn caption(&self, riddle: &Riddle) -> Sentence {
        match (&self.check, self.hints.advice()) {
            (check, _) if self.is_solved() && check.as_ref().is_none_or(Performance::has_ended) => {
                match Performance::new(riddle, *self.position(), None).answer(riddle) {
                    Some(answer) => Sentence::headed("Solved!")
                        .say(" Your cube fits, and its answer is ")
                        .stress(answer.to_string())
                        .say("."),
                    None => Sentence::headed("Solved!").say(" Your cube fits every line."),
                }
            }
            // Its steps come too fast to be read out.
            (Some(check), _) if check.timeline.is_playing() => {
                Sentence::new("Following the riddle with your cube…")
            }
            (Some(check), _) => check.caption(riddle),
            (None, Some(advice)) => {
                let held = matches!(advice, Advice::Write { hold, .. } if *hold == self.hand.hold);
                advice.caption(held && self.hints.strongest().is_some())
            }
            (None, None) if self.hints.is_waiting() => Sentence::new("Thinking…"),
            (None, None) if (*self.position(), self.hand.hold) == Default::default() => {
                Sentence::headed("Find the cube in the riddle.")
                    .say(" Write a digit on the front face, or twist the cube.")
            }
            (None, None) => self.in_front(riddle),
        }
    }

    fn in_front(&self, riddle: &Riddle) -> Sentence {
        let hold = self.hand.hold;
        let face = Sentence::new("The ").stress(format!("{} face", FACE_NAMES[hold.front()]));
        let Some(mark) = self.position()[hold.front()].map(|it| it.seen(hold)) else {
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

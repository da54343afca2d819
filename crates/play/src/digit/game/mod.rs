//! The Play mode: writing on the cube, twisting it, and having it checked.

mod caption;
mod held_cube;
mod hint;
mod moves;

pub use held_cube::Drag;
use held_cube::HeldCube;
use hint::Advice;
use tantalizer::digit::{Cube, FACES, Hold, Trial, Twist};
use tantalizer_notation::digit::Puzzle;

use super::script_run::ScriptRun;
use crate::{Animation, Command, Cue, Review, Rules};

/// How much faster than other animations a check plays.
const CHECK_PACE: f32 = 7.0;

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
    /// Lets go after dragging it through part of a twist.
    Release(Drag),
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

/// How the cube is held, and what is moving.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    held: HeldCube,
    /// The quarter turn of the digit in front.
    spin: Animation,
    /// The run of the script on this cube, until the player does something else.
    pub check: Option<ScriptRun>,
    /// Whether the cube is known to fit: a check has passed, or it fitted when it was opened.
    accepted: bool,
}

impl Controls {
    fn end_check(&mut self) {
        if let Some(check) = self.check.take() {
            self.held = HeldCube::holding(check.hold());
        }
    }

    fn accept_if_passed(&mut self) {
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
        game.controls.accept_if_passed();
    }

    fn follow_advice(game: &mut Game, _: &Puzzle, advice: Advice) {
        if let Advice::Write { hold, mark, .. } = advice {
            game.write(hold, mark);
            game.controls.held.turn_to(hold);
        }
    }

    fn review_advice(puzzle: &Puzzle, advice: Advice, _: u8, cubes: [&Cube; 2]) -> Review<Advice> {
        advice.review(&puzzle.riddle, cubes)
    }

    fn advise(game: &mut Game, puzzle: &Puzzle) {
        if let Some(&Advice::Write { hold, .. }) = game.hints.strongest() {
            game.controls.held.turn_to(hold);
        } else if Trial::new(&puzzle.riddle, game.position()).fault.is_none() {
            game.hints.consult(|_| Some(Advice::Fits));
        }
    }

    fn before_command(controls: &mut Controls, command: Command) {
        controls.end_check();
        if command == Command::Reset {
            controls.held.turn_to(Hold::default());
        }
    }

    fn after_change(game: &mut Game, _: &Puzzle, before: &Cube) {
        let changed: Vec<usize> =
            (0..FACES).filter(|&it| before[it] != game.position()[it]).collect();
        game.controls.end_check();
        game.controls.accepted = false;
        // Undo shows what it has undone, unless Reset is taking the cube home.
        if let (&[face], false) = (&changed[..], game.moves() == 0 && game.held.is_moving()) {
            game.controls.held.show(face);
        }
    }

    fn is_animating(controls: &Controls) -> bool {
        controls.held.is_moving()
            || controls.spin.progress().is_some()
            || controls.check.as_ref().is_some_and(|it| it.timeline.is_moving())
    }

    fn animate(controls: &mut Controls, seconds: f32, reduced_motion: bool) {
        match controls.check.as_mut().filter(|_| !controls.held.is_moving()) {
            Some(check) if reduced_motion && check.timeline.is_playing() => {
                check.timeline.cue(Cue::Scrub(f32::MAX));
            }
            Some(check) => check.timeline.tick(seconds * CHECK_PACE, reduced_motion),
            None => controls.held.tick(seconds, reduced_motion),
        }
        controls.accept_if_passed();
        controls.spin.tick(seconds, reduced_motion);
    }
}

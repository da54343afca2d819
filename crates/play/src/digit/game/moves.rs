//! What each move does, and what the player then sees.

use tantalizer::digit::{Cube, FACES, Hold, Mark, Riddle};
use tantalizer_api::Status;

use super::held_cube::HeldCube;
use super::hint::Advice;
use super::{Game, Play};
use crate::digit::cube_view::CubeView;
use crate::digit::script_run::ScriptRun;
use crate::{Animation, Cue};

/// How long a digit takes to make a quarter turn.
const SPIN_SECONDS: f32 = 0.2;

impl Game {
    /// How the cube is held. A check moves it too.
    pub fn hold(&self) -> Hold {
        self.check.as_ref().map_or(self.held.hold, ScriptRun::hold)
    }

    pub(in crate::digit) fn set_hold(&mut self, hold: Hold) {
        if hold != self.hold() {
            (self.controls.held, self.controls.check) = (HeldCube::holding(hold), None);
        }
    }

    /// Whether the face in front has a digit, to turn or erase.
    pub fn is_front_written(&self) -> bool {
        self.position()[self.hold().front()].is_some()
    }

    /// Takes in the search for the nearest solution.
    pub(in crate::digit) fn consult(
        &mut self,
        riddle: &Riddle,
        nearest: Option<Cube>,
        status: Status,
    ) {
        if nearest.is_none() && status == Status::Working {
            return;
        }
        let cube = *self.position();
        self.hints.consult(|earlier| match (nearest, earlier) {
            (Some(nearest), Some(advice)) => advice.renewed(riddle, &cube, nearest),
            (Some(nearest), None) => {
                Advice::towards(riddle, &cube, nearest, None).or(Some(Advice::Fits))
            }
            (None, Some(advice)) => Some(advice),
            (None, None) if status == Status::Done => Some(Advice::Impossible),
            (None, None) => Some(Advice::Unknown),
        });
    }

    /// Responds to anything but the controls of a check that is running.
    pub(super) fn handle(&mut self, riddle: &Riddle, play: Play) {
        self.controls.end_check();
        let (hold, before) = (self.held.hold, *self.position());
        match play {
            Play::Write(digit @ 0..10) => {
                self.write(hold, Some(Mark { digit, turns: hold.tilt() }));
            }
            Play::Turn => self.write(
                hold,
                before[hold.front()].map(|it| Mark { turns: (it.turns + 1) % 4, ..it }),
            ),
            Play::Erase => self.write(hold, None),
            Play::Twist(twist) => self.controls.held.turn_to(hold.twisted(twist)),
            Play::Release(drag) => self.controls.held.release(drag),
            Play::Show(face @ 0..FACES) => self.controls.held.show(face),
            Play::Home => self.controls.held.turn_to(Hold::default()),
            Play::Check => {
                let mut check = ScriptRun::new(riddle, before, Some(0));
                check.timeline.cue(Cue::Toggle);
                self.controls.held.turn_to(Hold::default());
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

    pub(super) fn write(&mut self, hold: Hold, mark: Option<Mark>) {
        let mut cube = *self.position();
        cube[hold.front()] = mark;
        self.make_move(cube);
    }

    pub(in crate::digit) fn view(&self) -> CubeView {
        match self.check.as_ref().filter(|_| !self.held.is_moving()) {
            Some(check) => check.view(),
            None => CubeView {
                cube: *self.position(),
                roll: self.held.roll(),
                spin: self.spin.progress().map_or(0.0, |t| (1.0 - t) * (1.0 - t)),
                lit: self.hints.advice().and_then(Advice::face).into_iter().collect(),
                ..CubeView::default()
            },
        }
    }
}

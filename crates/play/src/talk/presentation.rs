//! A talk that is being given.
//!
//! Each scene opens in a new session whose store keeps nothing, so it neither sees nor changes the
//! teacher's work. A place is reached by opening its scene and taking its steps again.

use std::rc::Rc;

use tantalizer_notation::link::Mode;
use tantalizer_notation::talk::{Place, Scene, Talk};

use super::Race;
use crate::store::Store;
use crate::{AnySession, Arrival, Cue, Intent};

/// A scene in Learn ends after so many steps, so that taking them all again is always quick.
const MOST_LESSON_STEPS: usize = 200;

/// A talk, and how far it has got. Its scene's session is the one on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Presentation {
    talk: Rc<Talk>,
    scene: usize,
    /// The steps taken in Learn or in a race. Solve's animation counts its own.
    step: usize,
    /// The step to go to, once the worker has answered.
    awaited: Option<usize>,
    /// Each scene's clock, so that going back to a race finds its time.
    seconds: Vec<usize>,
}

impl Presentation {
    /// Starts a talk, if it has a scene at that place, and gives the session to show.
    pub(crate) fn new(talk: Talk, place: Place) -> Option<(Self, AnySession)> {
        let mut seconds = vec![0; talk.scenes.len()];
        *seconds.get_mut(place.scene)? = place.seconds;
        let mut new = Self { talk: Rc::new(talk), scene: 0, step: 0, awaited: None, seconds };
        let session = new.open(place);
        Some((new, session))
    }

    /// The talk.
    pub fn talk(&self) -> &Talk {
        &self.talk
    }

    /// The scene on show.
    pub fn scene(&self) -> &Scene {
        &self.talk.scenes[self.scene]
    }

    /// Its number, from 1.
    pub fn scene_number(&self) -> usize {
        self.scene + 1
    }

    /// How far it has got, with this session on show.
    pub fn place(&self, session: &AnySession) -> Place {
        let outline = session.outline();
        let taken = if outline.mode == Mode::Solve { outline.timeline.aim() } else { self.step };
        let step = self.awaited.unwrap_or(taken);
        Place { scene: self.scene, step, seconds: self.seconds[self.scene] }
    }

    /// The race, if the scene is one.
    pub fn race(&self) -> Option<Race> {
        let place = Place { scene: self.scene, step: self.step, seconds: self.seconds[self.scene] };
        self.scene().is_race().then(|| Race::at(place))
    }

    /// Whether a lesson's step is waiting for the worker.
    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some() && self.scene().link.view().mode == Mode::Learn
    }

    /// Responds to a clicker. If that opens a scene, this gives the session to show instead.
    pub(crate) fn click(&mut self, session: &mut AnySession, on: bool) -> Option<AnySession> {
        let step = self.place(session).step;
        // A press while one is waiting leaves the scene, so a long search cannot hold up the talk.
        if self.awaited.is_none() && (on || step > 0) {
            if self.take_step(session, on) {
                return None;
            }
            // Work that was done by hand cannot be taken back, so the scene is opened without it.
            if !on {
                return Some(self.open(Place { step: step - 1, ..Place::start_of(self.scene) }));
            }
        }
        let place = match on {
            true => Place::start_of(self.scene + 1),
            false => Place::end_of(self.scene.checked_sub(1)?),
        };
        (place.scene < self.talk.scenes.len()).then(|| self.open(place))
    }

    pub(crate) fn count_second(&mut self) {
        self.seconds[self.scene] += usize::from(self.race().is_some_and(Race::is_timed));
    }

    /// Goes as far towards the awaited step as the worker's answers allow.
    pub(crate) fn catch_up(&mut self, session: &mut AnySession) {
        let Some(awaited) = self.awaited else { return };
        match session.outline().mode {
            _ if self.scene().is_race() => self.step = awaited.min(Race::STEPS),
            Mode::Solve if session.outline().timeline.steps() == 0 => return,
            Mode::Solve => session.apply(Intent::Cue(Cue::Scrub(awaited as f32))),
            Mode::Learn => {
                while self.step < awaited {
                    if session.lesson_waits() {
                        return;
                    }
                    if !self.step_lesson(session, true) {
                        break;
                    }
                    session.pass_time(0.0, true);
                }
            }
            Mode::Play | Mode::Edit => {}
        }
        self.awaited = None;
    }

    fn open(&mut self, Place { scene, step, .. }: Place) -> AnySession {
        (self.scene, self.step, self.awaited) = (scene, 0, Some(step));
        if step == 0 {
            self.seconds[scene] = 0;
        }
        let link = self.scene().link.clone();
        let mut session = AnySession::new(link, &Arrival::Open, Store::forgetful());
        self.catch_up(&mut session);
        session
    }

    /// Takes a step within the scene, and says whether it had one.
    fn take_step(&mut self, session: &mut AnySession, on: bool) -> bool {
        let outline = session.outline();
        match outline.mode {
            _ if self.scene().is_race() => self.step_race(on),
            Mode::Solve if on && outline.timeline.aim() == outline.timeline.steps() => false,
            Mode::Solve => {
                session.apply(Intent::Cue(if on { Cue::Next } else { Cue::Back }));
                true
            }
            Mode::Learn if on && session.lesson_waits() => {
                self.awaited = Some(self.step + 1);
                true
            }
            Mode::Learn => self.step_lesson(session, on),
            Mode::Play | Mode::Edit => false,
        }
    }

    fn step_race(&mut self, on: bool) -> bool {
        let has_step = !on || self.step < Race::STEPS;
        if has_step {
            self.count_step(on);
        }
        if self.step == 0 {
            self.seconds[self.scene] = 0;
        }
        has_step
    }

    fn step_lesson(&mut self, session: &mut AnySession, on: bool) -> bool {
        let has_step = (!on || self.step < MOST_LESSON_STEPS) && session.step_within_part(on);
        if has_step {
            self.count_step(on);
        }
        has_step
    }

    fn count_step(&mut self, on: bool) {
        self.step = if on { self.step + 1 } else { self.step - 1 };
    }
}

//! The whole state of the app, and the one place in this crate that knows every family.

use std::rc::Rc;

use tantalizer_api::{Answer, Status};
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};

use crate::activity::Responsive;
use crate::{Activity, Cue, Spot, digit, happy, nine, tower};

/// How someone came to a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// From outside. All of it is taken up.
    Open,
    /// By Back or Forward. If its puzzle is the one that is open, only the view goes back: the
    /// work done since is kept. If there is none, as after a reload, the link's is taken up.
    Revisit,
    /// From a list, or from text. Only its puzzle is taken up, in the present mode.
    Pick,
}

/// Something that happens on the [`Desk`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Follows a link.
    Follow(Box<Link>, Arrival),
    /// Goes to a family, as it was left.
    Family(Family),
    /// Changes mode.
    Mode(Mode),
    /// Points at something, or at nothing.
    Point(Option<Spot>),
    /// Works the animation that the [`Outline`](crate::Outline) names.
    Cue(Cue),
    /// Takes back a change to the puzzle.
    UndoEdit,
    /// Makes it again.
    RedoEdit,
    /// An answer to one of [`Activity::wanted`].
    Answer(Answer, Status),
    /// Something that only a tower can do.
    Tower(tower::Intent),
    /// Something that only a nine-colour set can do.
    Nine(nine::Intent),
    /// Something that only a Happy Cube can do.
    Happy(happy::Intent),
    /// Something that only a digit riddle can do.
    Digit(digit::Intent),
}

/// A session of any family. It is copied when it changes, so its address tells whether it has.
#[derive(Clone, Debug)]
pub enum Session {
    /// With a tower.
    Tower(Rc<tower::Session>),
    /// With a nine-colour set.
    Nine(Rc<nine::Session>),
    /// With a Happy Cube.
    Happy(Rc<happy::Session>),
    /// With a digit riddle.
    Digit(Rc<digit::Session>),
}

impl Session {
    fn new(link: Link) -> Self {
        match link {
            Link::Tower(link) => Self::Tower(Rc::new(tower::Session::new(link))),
            Link::Nine(link) => Self::Nine(Rc::new(nine::Session::new(link))),
            Link::Happy(link) => Self::Happy(Rc::new(happy::Session::new(link))),
            Link::Digit(link) => Self::Digit(Rc::new(digit::Session::new(link))),
        }
    }

    /// Its family.
    pub fn family(&self) -> Family {
        match self {
            Self::Tower(_) => Family::Tower,
            Self::Nine(_) => Family::Nine,
            Self::Happy(_) => Family::Happy,
            Self::Digit(_) => Family::Digit,
        }
    }

    fn change(&mut self) -> &mut dyn Responsive {
        match self {
            Self::Tower(session) => Rc::<tower::Session>::make_mut(session),
            Self::Nine(session) => Rc::<nine::Session>::make_mut(session),
            Self::Happy(session) => Rc::<happy::Session>::make_mut(session),
            Self::Digit(session) => Rc::<digit::Session>::make_mut(session),
        }
    }
}

impl std::ops::Deref for Session {
    type Target = dyn Activity;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Tower(session) => session.as_ref(),
            Self::Nine(session) => session.as_ref(),
            Self::Happy(session) => session.as_ref(),
            Self::Digit(session) => session.as_ref(),
        }
    }
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(&raw const **self, &raw const **other)
    }
}

/// The session on show, and those of the other families as they were left.
pub struct Desk {
    /// The session on show.
    pub session: Session,
    resting: Vec<Session>,
    switches: u32,
}

impl Desk {
    /// Starts where a link leads.
    pub fn new(link: Link) -> Self {
        Self { session: Session::new(link), resting: Vec::new(), switches: 0 }
    }

    /// Grows with each change that deserves its own entry in the browser's history.
    pub fn visits(&self) -> u32 {
        self.switches
            + self.resting.iter().chain([&self.session]).map(|it| it.outline().visits).sum::<u32>()
    }

    /// Lets time pass, and says whether the link has changed.
    pub fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        self.session.change().pass_time(seconds, reduced_motion)
    }

    /// Responds to an intent.
    pub fn apply(&mut self, intent: Intent) {
        let family = match &intent {
            Intent::Follow(link, _) => link.family(),
            Intent::Family(family) => *family,
            _ => self.session.family(),
        };
        if family != self.session.family() {
            let next = match self.resting.iter().position(|it| it.family() == family) {
                Some(at) => self.resting.remove(at),
                None => Session::new(family.library().swap_remove(0).0),
            };
            self.resting.push(std::mem::replace(&mut self.session, next));
            let in_history = matches!(intent, Intent::Follow(_, Arrival::Open | Arrival::Revisit));
            self.switches += u32::from(!in_history);
        }
        let session = self.session.change();
        if !matches!(intent, Intent::Point(_) | Intent::Answer(..)) {
            session.stance().refusal = None;
        }
        match intent {
            Intent::Follow(link, arrival) => session.follow(*link, arrival),
            Intent::Family(_) => {}
            Intent::Mode(mode) => session.stance().enter(mode),
            Intent::Point(spot) => session.stance().pointed = spot,
            _ => session.respond(intent),
        }
    }
}

//! What the families have in common, and the one place in this crate that knows them all.

use std::rc::Rc;

use tantalizer_api::{Answer, Request, Status};
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};

use crate::{Cue, Spot, Timeline, digit, happy, nine, tower};

/// Something that happens on the [`Desk`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Follows a link.
    Open(Box<Link>),
    /// Goes Back or Forward to a link. If its puzzle is the one that is open, only the view goes
    /// back: the work done since is kept.
    Revisit(Box<Link>),
    /// Takes up a link's puzzle, in the same mode.
    Pick(Box<Link>),
    /// Goes to a family, as it was left.
    Family(Family),
    /// Changes mode.
    Mode(Mode),
    /// Points at something, or at nothing.
    Point(Option<Spot>),
    /// Works Solve's animation.
    Cue(Cue),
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

/// Where a session stands, as far as the header and the browser care.
pub struct Outline<'a> {
    /// What the puzzle is called.
    pub name: &'a str,
    /// The mode.
    pub mode: Mode,
    /// Whether answers are hidden.
    pub restricted: bool,
    /// Solve's animation.
    pub timeline: &'a Timeline,
    /// Whether it needs to be told of passing time.
    pub moving: bool,
    /// What the pointer is on.
    pub pointed: Option<Spot>,
    /// Grows with each change that deserves its own entry in the browser's history.
    pub visits: u32,
}

/// What the shell needs of any family's session.
pub trait Activity {
    /// Where it stands.
    fn outline(&self) -> Outline<'_>;
    /// The puzzle's size and counts, in a line.
    fn summary(&self) -> String;
    /// The link that shows this again.
    fn here(&self) -> Link;
    /// The work that is wanted now. An answer to any other request is stale.
    fn wanted(&self) -> Vec<Request>;
    /// Lets time pass, and says whether the link has changed. `calm` asks for less motion.
    fn pass_time(&mut self, seconds: f32, calm: bool) -> bool;
    /// Responds to an intent, unless it is for another family.
    fn respond(&mut self, intent: Intent);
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

    fn change(&mut self) -> &mut dyn Activity {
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

/// The whole state of the app: the session on show, and those of the other families as they were left.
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
    pub fn pass_time(&mut self, seconds: f32, calm: bool) -> bool {
        self.session.change().pass_time(seconds, calm)
    }

    /// Responds to an intent.
    pub fn apply(&mut self, intent: Intent) {
        let family = match &intent {
            Intent::Open(link) | Intent::Revisit(link) | Intent::Pick(link) => link.family(),
            Intent::Family(family) => *family,
            _ => self.session.family(),
        };
        if family != self.session.family() {
            let next = match self.resting.iter().position(|it| it.family() == family) {
                Some(at) => self.resting.remove(at),
                None => Session::new(family.library().swap_remove(0).0),
            };
            self.resting.push(std::mem::replace(&mut self.session, next));
            self.switches += u32::from(!matches!(intent, Intent::Open(_) | Intent::Revisit(_)));
        }
        self.session.change().respond(intent);
    }
}

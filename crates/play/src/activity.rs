//! What each family's session must do.

use tantalizer_api::Request;
use tantalizer_notation::link::{Link, Mode};

use crate::{Arrival, Intent, Spot, Stance, Timeline};

/// Where a session stands, as far as the header and the browser care.
pub struct Outline<'a> {
    /// What the puzzle is called.
    pub name: &'a str,
    /// The mode.
    pub mode: Mode,
    /// Whether answers are hidden.
    pub restricted: bool,
    /// The animation that a [`Cue`](crate::Cue) works: Solve's, unless the lesson has its own.
    pub timeline: &'a Timeline,
    /// Whether it needs to be told of passing time.
    pub moving: bool,
    /// What the pointer is on.
    pub pointed: Option<Spot>,
    /// Grows with each change that deserves its own entry in the browser's history.
    pub visits: u32,
}

/// What the shell sees of any family's session.
pub trait Activity {
    /// Where it stands.
    fn outline(&self) -> Outline<'_>;
    /// The puzzle's size and counts, in a line. In Play and Learn it gives nothing away.
    fn summary(&self) -> String;
    /// The link that shows this again. A link to Play must not carry the answer with it.
    fn here(&self) -> Link;
    /// The work that is wanted now. An answer to any other request is stale.
    fn wanted(&self) -> Vec<Request>;
}

/// How the [`Desk`](crate::Desk) changes a session. What is for another family is ignored.
pub(crate) trait Responsive {
    fn stance(&mut self) -> &mut Stance;
    fn follow(&mut self, link: Link, arrival: Arrival);
    /// Responds to an intent that needs more than the stance.
    fn respond(&mut self, intent: Intent);
    /// Lets time pass, and says whether the link has changed. `reduced_motion` asks for less motion.
    fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool;
}

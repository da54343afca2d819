//! "Build it": a solution as steps that can be followed with real pieces, which carry no numbers.
//!
//! A step is typed, and says only what can be seen on the table. Its words and its picture are both made from that.

mod building;
pub mod clue;
pub mod digit;
pub mod happy;
pub mod mirror;
pub mod nine;
pub mod tower;

pub use building::Building;
use tantalizer::tower::{Stack, Verdict};
use tantalizer_notation::colour::Colour;
use tantalizer_notation::link::Mode;
use tantalizer_words::Text;

use crate::AnySession;
use crate::tower::Plan;

/// The steps of one solution.
#[derive(Clone, Debug)]
pub enum Leaflet {
    /// Blocks, from the bottom up.
    Tower(tower::Steps),
    /// Pieces of the nine-colour cube.
    Nine(nine::Steps),
    /// Foam pieces.
    Happy(happy::Steps),
    /// Digits to write on a blank cube.
    Digit(digit::Steps),
}

/// What a family's steps say.
trait Instructions {
    fn count(&self) -> usize;
    /// Which piece to take, and then what to do with it.
    fn step_words(&self, step: usize) -> [Text; 2];
    /// How to see that it has worked.
    fn closing_words(&self) -> Text;
}

fn stack_of(plan: &Plan) -> Stack {
    let mut placements = vec![<_>::default(); plan.landings.len()];
    plan.landings.iter().for_each(|it| placements[it.block] = it.placement);
    Stack { order: plan.landings.iter().map(|it| it.block).collect(), placements }
}

impl Leaflet {
    /// Whether a session has a solution on show in Solve.
    pub fn is_offered(session: &AnySession) -> bool {
        session.outline().mode == Mode::Solve
            && match session {
                AnySession::Tower(it) => {
                    it.walkthrough.plan().is_some_and(|it| matches!(it.verdict, Verdict::Stacks(_)))
                }
                AnySession::Nine(it) => it.walkthrough.shown.is_some(),
                AnySession::Happy(it) => it.walkthrough.shown.is_some(),
                AnySession::Build(it) => it.solution().is_some(),
                AnySession::Digit(it) => it.walkthrough.run.is_some(),
            }
    }

    /// That of the solution on show. `foam` is the colour of a foam cube, if its owner has given one.
    fn of(session: &AnySession, foam: Option<&Colour>) -> Option<Self> {
        if !Self::is_offered(session) {
            return None;
        }
        Some(match session {
            AnySession::Tower(it) => {
                Self::Tower(tower::Steps::new(it.puzzle(), &stack_of(it.walkthrough.plan()?)))
            }
            AnySession::Nine(it) => {
                Self::Nine(nine::Steps::new(it.puzzle(), it.walkthrough.shown.as_ref()?))
            }
            AnySession::Happy(it) => Self::Happy(happy::Steps::of_cube(
                it.set.as_ref().ok()?,
                it.walkthrough.shown?,
                foam,
            )),
            AnySession::Build(it) => {
                Self::Happy(happy::Steps::of_build(it.puzzle(), it.solution()?))
            }
            AnySession::Digit(it) => {
                Self::Digit(digit::Steps::new(it.walkthrough.run.as_ref()?.cube))
            }
        })
    }

    fn instructions(&self) -> &dyn Instructions {
        match self {
            Self::Tower(it) => it,
            Self::Nine(it) => it,
            Self::Happy(it) => it,
            Self::Digit(it) => it,
        }
    }

    /// How many steps it has. The page after the last shows the finished puzzle.
    pub fn steps(&self) -> usize {
        self.instructions().count()
    }

    /// The outline of a page's piece, for someone who cannot see it, if that is how it is found.
    pub fn outline_words(&self, page: usize) -> Option<Text> {
        let Self::Happy(it) = self else { return None };
        Some(tantalizer_words::happy::rim(it.steps.get(page)?.outline))
    }

    /// Where a page's piece goes, for someone who cannot see it, if only the picture tells.
    pub fn place_words(&self, page: usize) -> Option<Text> {
        let Self::Happy(it) = self else { return None };
        it.joint_words(page)
    }

    /// A page's headline, and the sentences under it.
    pub fn words(&self, page: usize) -> [Text; 2] {
        match page < self.steps() {
            true => self.instructions().step_words(page),
            false => [tantalizer_words::text!(leaflet_done), self.instructions().closing_words()],
        }
    }
}

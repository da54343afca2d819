//! The digit cube: each face carries a seven-segment digit, any way up. A [`Riddle`]
//! twists the cube, looks at its front, and says what kind of number the digits make.
//!
//! Faces are numbered as on [`Solid::Cube`](crate::Solid::Cube), with the cube as held at the start.
//!
//! ```
//! use tantalizer::Resumable;
//! use tantalizer::digit::{Counter, Kind, Line, Riddle, Rules, Step, Twist};
//!
//! // Three faces in a row make a cube number.
//! let left = Step::Twist(Twist::Left);
//! let run = vec![Step::Look, left, Step::Look, left, Step::Look];
//! let line = Line::Read { property: Kind::Cube.into(), asked: true, run };
//! let counts = Counter::new(&Riddle::new(vec![line], Rules::default())?).finish();
//! assert_eq!(counts.first_answers, [125, 216, 512, 729]);
//! # Ok::<(), tantalizer::digit::RiddleError>(())
//! ```
//!
//! A number may have several properties, and [`Rules`] can let two faces carry one digit:
//!
//! ```
//! # use tantalizer::Resumable;
//! # use tantalizer::digit::{Counter, Kind, Line, Riddle, Rules, Step, Twist};
//! let left = Step::Twist(Twist::Left);
//! let run = vec![Step::Look, left, Step::Look, left, Step::Look];
//! let line = Line::read(vec![Kind::Square.into(), Kind::MultipleOf(7).into()], true, run);
//! let mut rules = Rules::default();
//! rules.repeats_allowed = true;
//! assert_eq!(Counter::new(&Riddle::new(vec![line], rules)?).finish().first_answers, [196, 441, 784]);
//! # Ok::<(), tantalizer::digit::RiddleError>(())
//! ```

mod claim;
mod counter;
mod cube;
mod generate;
mod hold;
mod legs;
mod line;
mod nearest;
mod property;
mod readings;
mod riddle;
mod solutions;
mod trial;

pub use counter::{Counter, Counts};
pub use cube::{Cube, Mark, Rules};
pub use generate::generate;
pub use hold::Twist;
pub use line::{Line, Step};
pub use property::{Kind, Property};
pub use riddle::{Riddle, RiddleError};
pub use solutions::Solutions;

#[doc(hidden)]
pub use {
    claim::{ClaimFault, Verdict},
    cube::FACES,
    hold::Hold,
    nearest::Nearest,
    readings::Readings,
    trial::{Fault, Trial, TrialStep},
};

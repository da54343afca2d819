//! The digit cube: each face carries a different seven-segment digit, any way up. A [`Riddle`]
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

mod claim;
mod counter;
mod cube;
mod generate;
mod hold;
mod legs;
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
pub use property::{Kind, Property};
pub use riddle::{Line, Riddle, RiddleError, Step};
pub use solutions::Solutions;

#[doc(hidden)]
pub use {
    claim::{Slip, Verdict},
    cube::FACES,
    hold::Hold,
    nearest::Nearest,
    readings::Readings,
    trial::{Beat, Fault, Trial},
};

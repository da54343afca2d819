//! The nine-colour cube: build a 3×3×3 cube from a tricube and twelve dicubes, so that every face
//! shows all nine colours. That happens exactly when none of the nine planes repeats a colour.
//!
//! Colours, pieces and cells are numbered from 0. Piece 0 is the tricube, and cell `x + 3y + 9z`
//! lies in column `x` and row `y` of layer `z`.
//!
//! ```
//! use tantalizer::nine::{Classes, Set, Shape};
//!
//! let set = Set::from_name("/:Z[yz", Shape::Straight)?;
//! assert_eq!(set.solutions().len(), 190);
//! assert_eq!(Classes::new().number_of(&set), 10);
//! # Ok::<(), tantalizer::nine::NameError>(())
//! ```

mod board;
mod cells;
mod classes;
mod graph;
mod name;
mod patterns;
mod position;
mod set;
mod solutions;
mod table;
mod transform;

pub use board::Board;
pub use classes::Classes;
pub use name::NameError;
pub use position::Position;
pub use set::{Pieces, RuleError, Set, Shape};
pub use table::generate;

#[doc(hidden)]
pub use {
    board::Repeat,
    cells::{CELLS, coordinates},
    classes::Funnel,
    set::{COLOURS, PIECES},
    table::{Row, table},
    transform::Transformation,
};

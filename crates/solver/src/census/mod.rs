//! Harary's census: how many different games there are with n cubes and n colours.
//!
//! A cube is taken as its three pairs of opposite colours, which is its *kind*. A *game* is n such
//! cubes, up to their order and the names of the colours. It need not use every colour.
//! A [`Formula`] counts the games, and a [`Census`] solves each one.
//!
//! ```
//! use tantalizer::Resumable;
//! use tantalizer::census::{Census, Formula};
//!
//! assert_eq!(Formula::new(4).ok_or("too many")?.games.to_string(), "4207395");
//! let bars = Census::new(2).ok_or("too many")?.finish();
//! assert_eq!(bars.iter().map(|bar| bar.games).sum::<usize>(), 31);
//! # Ok::<(), &str>(())
//! ```

mod formula;
mod kinds;
mod walk;

pub use formula::{Formula, Term};
pub use walk::{Bar, Census};

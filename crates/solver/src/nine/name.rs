//! Farhi's six-character names. Put the dicubes in order, each with its lower colour first. Their
//! second colours, counted from 1 and taken two at a time as a number, plus 23, are ASCII codes.

use alloc::{string::String, vec::Vec};

use super::graph::Graph;
use super::{COLOURS, Set, Shape};

const OFFSET: usize = 23;
const LENGTH: usize = 6;

/// Why some text is not the name of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of the fields say it all")]
pub enum NameError {
    /// It has the wrong number of characters.
    #[error("a name has {LENGTH} characters, and this has {found}")]
    Length { found: usize },
    /// The character at this position, from 1, cannot follow those before it.
    #[error(
        "character {position} of the name, “{found}”, does not give two dicubes that fit the ones before it"
    )]
    Character { position: usize, found: char },
}

/// How many dicubes each colour is on.
pub(super) const DEGREES: [usize; COLOURS] = [2, 2, 2, 3, 3, 3, 3, 3, 3];

impl Set {
    /// Its name, such as `/:Z[yz`. The name does not say which shape the tricube has.
    pub fn name(&self) -> String {
        let seconds: Vec<usize> = self.graph().edges().map(|[_, second]| second + 1).collect();
        seconds.chunks(2).map(|two| char::from((two[0] * 10 + two[1] + OFFSET) as u8)).collect()
    }

    /// The set with a name. Its tricube has colours 0, 1 and 2.
    pub fn from_name(name: &str, shape: Shape) -> Result<Self, NameError> {
        let found = name.chars().count();
        if found != LENGTH {
            return Err(NameError::Length { found });
        }
        let (mut wanted, mut graph, mut last) = (DEGREES, Graph::default(), [0, 0]);
        for (at, found) in name.chars().enumerate() {
            let (code, wrong) = (
                (found as usize).saturating_sub(OFFSET),
                NameError::Character { position: at + 1, found },
            );
            for digit in [code / 10, code % 10] {
                let first = wanted.iter().take_while(|&&left| left == 0).count();
                let second = digit.checked_sub(1).ok_or(wrong)?;
                if second <= first
                    || [first, second] <= last
                    || wanted.get(second).is_none_or(|&left| left == 0)
                {
                    return Err(wrong);
                }
                (wanted[first], wanted[second]) = (wanted[first] - 1, wanted[second] - 1);
                (graph, last) = (graph.with(first, second), [first, second]);
            }
        }
        Ok(Self::from_graph(graph, shape))
    }
}

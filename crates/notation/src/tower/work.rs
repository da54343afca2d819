//! A student's work on a tower's lesson, as a link holds it.

use tantalizer::tower::{Edge, Stack, Tower};

use super::stack::{read_stack, write_stack};
use crate::link::bits::{Reader, Writer};
use crate::link::{LinkError, Part};

/// A part of the lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Why guessing fails.
    #[default]
    Guessing,
    /// Building the graph.
    Graph,
    /// Picking the components.
    Components,
    /// Directing their cycles.
    Directions,
    /// The adjacency test and the twist test, for solids that need them.
    Tests,
    /// Stacking the blocks.
    Stack,
    /// Searching block by block, for a solid that has no graph.
    Search,
    /// The proof by cases, for a set with no solution.
    Proof,
    /// Where the method came from.
    History,
    /// How many games there are, and how many solutions they have.
    Census,
}

impl Stage {
    /// Whether it is no step of the method, so that the lesson is whole without it.
    pub fn is_optional(self) -> bool {
        matches!(self, Self::History | Self::Census)
    }

    /// In the order of their numbers in links.
    const STORED: [Self; 10] = [
        Self::Guessing,
        Self::Graph,
        Self::Components,
        Self::Directions,
        Self::Tests,
        Self::Stack,
        Self::Proof,
        Self::History,
        Self::Search,
        Self::Census,
    ];
}

/// What has been done. Lists are in the order of doing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The stage that is showing.
    pub stage: Stage,
    /// How far it has got, in a stage that is a run of steps.
    pub step: usize,
    /// The edges found, each once.
    pub edges: Vec<Edge>,
    /// The edges picked, each once, with the component that it is for.
    pub picks: Vec<(usize, Edge)>,
    /// The edges whose arrows have been reversed, each once, whether or not they are still picked.
    /// Until then an arrow runs from its lower colour to its higher.
    pub flips: Vec<Edge>,
    /// The tower, once stacking has begun.
    pub stack: Option<Stack>,
}

impl Work {
    pub(super) fn write(&self, writer: &mut Writer, tower: &Tower) {
        writer.number(Stage::STORED.iter().take_while(|&&it| it != self.stage).count());
        writer.number(self.step);
        let picked: Vec<Edge> = self.picks.iter().map(|&(_, edge)| edge).collect();
        for edges in [&self.edges, &picked, &self.flips] {
            writer.number(edges.len());
            for edge in edges {
                writer.below(tower.height(), edge.block);
                writer.below(tower.solid().axes().len(), edge.axis);
            }
        }
        for &(component, _) in &self.picks {
            writer.below(tower.solid().sides() / 2, component);
        }
        writer.optional(self.stack.as_ref(), |writer, stack| write_stack(writer, tower, stack));
    }

    pub(super) fn read(reader: &mut Reader, tower: &Tower) -> Result<Self, LinkError> {
        reader.part = Part::Work;
        let stage = *Stage::STORED.get(reader.number(usize::MAX)?).ok_or(LinkError::Newer)?;
        let step = reader.number(usize::MAX)?;
        let edges = read_edges(reader, tower)?;
        let (picked, flips) = (read_edges(reader, tower)?, read_edges(reader, tower)?);
        let components = reader.list(picked.len(), |it| it.below(tower.solid().sides() / 2))?;
        let picks = components.into_iter().zip(picked).collect();
        let stack = reader.optional(|it| read_stack(it, tower))?;
        Ok(Self { stage, step, edges, picks, flips, stack })
    }
}

fn read_edges(reader: &mut Reader, tower: &Tower) -> Result<Vec<Edge>, LinkError> {
    let mut edges = Vec::new();
    for _ in 0..reader.number(tower.edges().count())? {
        let block = reader.below(tower.height())?;
        let edge = Edge { block, axis: reader.below(tower.solid().axes().len())? };
        if edges.contains(&edge) {
            return Err(reader.invalid());
        }
        edges.push(edge);
    }
    Ok(edges)
}

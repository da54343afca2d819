//! A student's work on a tower's lesson, as a link holds it.

use tantalizer::tower::{Edge, Stack, Tower};

use super::Puzzle;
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
    /// Listing every component, for a student's own proof.
    Cases,
    /// Showing that every two of those share an edge.
    Overlaps,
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
    const STORED: [Self; 12] = [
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
        Self::Cases,
        Self::Overlaps,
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
    /// The graph as the student drew it, where homework asks for that in place of `edges`.
    pub drawn: Vec<DrawnEdge>,
    /// The student's proof that there is no tower.
    pub proof: Proof,
}

/// An edge that a student says that a block has. A block has no more of them than of pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnEdge {
    /// The block.
    pub block: usize,
    /// The colours that it joins.
    pub ends: [usize; 2],
}

/// A student's proof that cubes cannot be stacked: any two components share an edge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The components listed, each once, as the axis that each takes from every block.
    pub components: Vec<Vec<usize>>,
    /// The edges picked so far for the next one.
    pub begun: Vec<Edge>,
    /// The edges that have been pointed out as shared.
    pub shared: Vec<Edge>,
}

impl Work {
    /// Writes all but the drawn graph and the proof, which have tags of their own.
    pub(super) fn write(&self, writer: &mut Writer, tower: &Tower) {
        writer.one_of(&Stage::STORED, &self.stage);
        writer.number(self.step);
        let picked: Vec<Edge> = self.picks.iter().map(|&(_, edge)| edge).collect();
        for edges in [&self.edges, &picked, &self.flips] {
            write_edges(writer, tower, edges);
        }
        for &(component, _) in &self.picks {
            writer.below(tower.solid().sides() / 2, component);
        }
        writer.optional(self.stack.as_ref(), |writer, stack| write_stack(writer, tower, stack));
    }

    pub(super) fn read(&mut self, reader: &mut Reader, tower: &Tower) -> Result<(), LinkError> {
        reader.part = Part::Work;
        self.stage = reader.one_of(&Stage::STORED)?;
        self.step = reader.number(usize::MAX)?;
        self.edges = read_edges(reader, tower)?;
        let picked = read_edges(reader, tower)?;
        self.flips = read_edges(reader, tower)?;
        let components = reader.list(picked.len(), |it| it.below(tower.solid().sides() / 2))?;
        self.picks = components.into_iter().zip(picked).collect();
        self.stack = reader.optional(|it| read_stack(it, tower))?;
        Ok(())
    }
}

impl DrawnEdge {
    pub(super) fn write_all(writer: &mut Writer, puzzle: &Puzzle, edges: &[Self]) {
        writer.number(edges.len());
        for edge in edges {
            writer.below(puzzle.tower.height(), edge.block);
            edge.ends.iter().for_each(|&colour| writer.below(puzzle.colours.len(), colour));
        }
    }

    pub(super) fn read_all(reader: &mut Reader, puzzle: &Puzzle) -> Result<Vec<Self>, LinkError> {
        reader.part = Part::Work;
        let (tower, colours) = (&puzzle.tower, puzzle.colours.len());
        let mut room = vec![tower.solid().axes().len(); tower.height()];
        let count = reader.number(tower.edges().count())?;
        reader.list(count, |it| {
            let block = it.below(tower.height())?;
            room[block] = room[block].checked_sub(1).ok_or(it.invalid())?;
            Ok(Self { block, ends: [it.below(colours)?, it.below(colours)?] })
        })
    }
}

impl Proof {
    /// The most components in a list.
    pub const MAX_COMPONENTS: usize = 40;

    pub(super) fn write(&self, writer: &mut Writer, tower: &Tower) {
        writer.number(self.components.len());
        for &axis in self.components.iter().flatten() {
            writer.below(tower.solid().axes().len(), axis);
        }
        write_edges(writer, tower, &self.begun);
        write_edges(writer, tower, &self.shared);
    }

    pub(super) fn read(reader: &mut Reader, tower: &Tower) -> Result<Self, LinkError> {
        reader.part = Part::Work;
        let (axes, mut components) = (tower.solid().axes().len(), Vec::new());
        for _ in 0..reader.number(Self::MAX_COMPONENTS)? {
            let component = reader.list(tower.height(), |it| it.below(axes))?;
            if components.contains(&component) {
                return Err(reader.invalid());
            }
            components.push(component);
        }
        let (begun, shared) = (read_edges(reader, tower)?, read_edges(reader, tower)?);
        Ok(Self { components, begun, shared })
    }
}

fn write_edges(writer: &mut Writer, tower: &Tower, edges: &[Edge]) {
    writer.number(edges.len());
    for edge in edges {
        writer.below(tower.height(), edge.block);
        writer.below(tower.solid().axes().len(), edge.axis);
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

//! A tower and its view, in a link.

use tantalizer::Solid;
use tantalizer::tower::{Arrows, Component, Stack, Tower};

use super::Puzzle;
use super::stack::{read_stack, write_stack};
use super::work::{DrawnEdge, Proof, Work};
use crate::link::bits::{Reader, Writer};
use crate::link::{Assignment, LinkError, Part, Scheme, View, read_colours, write_colours};

/// Everything that a tower's link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct TowerLink {
    /// The whole puzzle.
    pub puzzle: Puzzle,
    /// How it is shown. A step is a block stacked.
    pub view: View,
    /// Whether the blocks show in stereographic projection.
    pub stereographic: bool,
    /// The player's position, once it differs from the start.
    pub position: Option<Stack>,
    /// What Solve shows.
    pub choice: Option<Choice>,
    /// Whether Solve shows blocks that cannot be stacked together.
    pub obstacle: bool,
    /// Whether Solve shows the whole of a big graph, in place of the chosen cycles.
    pub whole_graph: bool,
    /// What has been done in Learn.
    pub work: Work,
    /// The blocks, in order, that the lesson's proof is about, if it is the proof of an obstacle.
    pub proved_blocks: Option<Vec<usize>>,
    /// How the census is shown, if the lesson is there.
    pub census: Option<CensusView>,
}

/// A part of the graph that someone has chosen to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A map, with the directions of its cycles. For tetrahedra and slices, a solution.
    Map(Arrows),
    /// One component, of a tower that has no maps.
    Component(Component),
}

/// How Harary's census is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CensusView {
    /// Whether every game is plotted, in place of the formula.
    pub plot: bool,
    /// How many cubes a game has.
    pub blocks: usize,
    /// How many solutions the games of the chosen bar have.
    pub solutions: usize,
}

/// The tags of this family's own fields.
mod tag {
    pub const POSITION: usize = 2;
    pub const MAP: usize = 3;
    pub const STEREOGRAPHIC: usize = 7;
    pub const COMPONENT: usize = 8;
    pub const WORK: usize = 9;
    /// Homework of [the first scheme](crate::link::Scheme::PickedGraph).
    pub const FIRST_ASSIGNMENT: usize = 11;
    pub const OBSTACLE: usize = 12;
    pub const WHOLE_GRAPH: usize = 13;
    pub const CENSUS: usize = 14;
    pub const DRAWN: usize = 34;
    pub const PROOF: usize = 35;
    pub const PROVED_BLOCKS: usize = 48;
}

impl TowerLink {
    /// A link to the puzzle in its default view.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            view: View::default(),
            stereographic: false,
            position: None,
            choice: None,
            obstacle: false,
            whole_graph: false,
            work: Work::default(),
            proved_blocks: None,
            census: None,
        }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let Puzzle { title, colours, tower } = &self.puzzle;
        let solid = tower.solid();
        writer.one_of(Solid::ALL, &solid);
        write_colours(writer, colours);
        writer.number(tower.height());
        for &colour in tower.blocks().iter().flatten() {
            writer.below(colours.len(), colour);
        }
        // The tags of a page are taken here.
        let mut view = View { page: [0; 2], ..self.view };
        // Stored work is found by a hash of these bytes, so the first scheme keeps its own tag.
        let first = view.assignment.take_if(|it| it.scheme == Scheme::PickedGraph);
        view.write(writer, title, |writer| self.write_fields(writer, first));
    }

    fn write_fields(&self, writer: &mut Writer, first_assignment: Option<Assignment>) {
        let (tower, solid) = (&self.puzzle.tower, self.puzzle.tower.solid());
        writer.flag_field(tag::STEREOGRAPHIC, self.stereographic);
        writer.flag_field(tag::OBSTACLE, self.obstacle);
        writer.field(tag::FIRST_ASSIGNMENT, first_assignment, Assignment::write_student);
        writer.flag_field(tag::WHOLE_GRAPH, self.whole_graph);
        writer.field(tag::CENSUS, self.census, |writer, census| {
            writer.flag(census.plot);
            writer.number(census.blocks);
            writer.number(census.solutions);
        });
        let work = Some(&self.work).filter(|&it| *it != Work::default());
        writer.field(tag::WORK, work, |writer, work| work.write(writer, tower));
        let drawn = Some(&self.work.drawn).filter(|it| !it.is_empty());
        writer
            .field(tag::DRAWN, drawn, |writer, it| DrawnEdge::write_all(writer, &self.puzzle, it));
        let proof = Some(&self.work.proof).filter(|&it| *it != Proof::default());
        writer.field(tag::PROOF, proof, |writer, proof| proof.write(writer, tower));
        writer.field(tag::PROVED_BLOCKS, self.proved_blocks.as_ref(), |writer, blocks| {
            (0..tower.height()).for_each(|block| writer.flag(blocks.contains(&block)));
        });
        let position = self.position.as_ref();
        writer.field(tag::POSITION, position, |writer, it| write_stack(writer, tower, it));
        match &self.choice {
            Some(Choice::Map(arrows)) => {
                writer.number(tag::MAP);
                arrows.faces.iter().flatten().for_each(|&face| writer.below(solid.faces(), face));
            }
            Some(Choice::Component(component)) => {
                writer.number(tag::COMPONENT);
                component.axes().iter().for_each(|&axis| writer.below(solid.axes().len(), axis));
            }
            None => {}
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        let mut link = Self::new(read_puzzle(reader)?);
        let (title, view) = View::read(reader, &mut |tag, it| link.read_field(tag, it))?;
        let assignment = view.assignment.or(link.view.assignment);
        (link.puzzle.title, link.view) = (title, View { assignment, ..view });
        Ok(link)
    }

    fn read_field(&mut self, tag: usize, reader: &mut Reader) -> Result<bool, LinkError> {
        let tower = &self.puzzle.tower;
        match tag {
            tag::STEREOGRAPHIC => self.stereographic = true,
            tag::OBSTACLE => self.obstacle = true,
            tag::FIRST_ASSIGNMENT => {
                self.view.assignment = Some(Assignment::read_student(Scheme::PickedGraph, reader)?);
            }
            tag::WHOLE_GRAPH => self.whole_graph = true,
            tag::CENSUS => {
                let (plot, blocks) = (reader.flag()?, reader.number(usize::MAX)?);
                let solutions = reader.number(usize::MAX)?;
                self.census = Some(CensusView { plot, blocks, solutions });
            }
            tag::WORK => self.work.read(reader, tower)?,
            tag::DRAWN => self.work.drawn = DrawnEdge::read_all(reader, &self.puzzle)?,
            tag::PROOF => self.work.proof = Proof::read(reader, tower)?,
            tag::PROVED_BLOCKS => self.proved_blocks = Some(read_obstacle(reader, tower)?),
            tag::POSITION => self.position = Some(read_stack(reader, tower)?),
            tag::MAP => self.choice = Some(Choice::Map(read_arrows(reader, tower)?)),
            tag::COMPONENT => self.choice = Some(Choice::Component(read_component(reader, tower)?)),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn read_puzzle(reader: &mut Reader) -> Result<Puzzle, LinkError> {
    let solid = reader.one_of(Solid::ALL)?;
    let colours = read_colours(reader, Tower::MAX_COLOURS)?;
    reader.part = Part::ListOfBlocks;
    let height = reader.number(Tower::MAX_BLOCKS)?;
    let blocks = reader.list(height, |it| it.list(solid.faces(), |it| it.below(colours.len())))?;
    let tower = Tower::new(solid, blocks).map_err(|_| reader.invalid())?;
    Ok(Puzzle { title: String::new(), colours, tower })
}

fn read_arrows(reader: &mut Reader, tower: &Tower) -> Result<Arrows, LinkError> {
    reader.part = Part::Map;
    let solid = tower.solid();
    let component = |it: &mut Reader| it.list(tower.height(), |it| it.below(solid.faces()));
    let paired = solid.has_opposite_faces();
    let rows = if paired { solid.sides() / 2 } else { solid.sides() };
    let arrows = Arrows { faces: reader.list(rows, component)? };
    let solves = || arrows.stack(tower).is_some_and(|stack| tower.faults(&stack).is_empty());
    // Only where every map is listed can one be shown that does not stack.
    let valid = if solid.has_few_maps() { arrows.map(tower).is_some() } else { solves() };
    if valid { Ok(arrows) } else { Err(reader.invalid()) }
}

fn read_component(reader: &mut Reader, tower: &Tower) -> Result<Component, LinkError> {
    reader.part = Part::Component;
    let axes = reader.list(tower.height(), |it| it.below(tower.solid().axes().len()))?;
    Component::new(tower, axes).ok_or(reader.invalid())
}

fn read_obstacle(reader: &mut Reader, tower: &Tower) -> Result<Vec<usize>, LinkError> {
    reader.part = Part::Work;
    let is_in = reader.list(tower.height(), Reader::flag)?;
    let blocks: Vec<usize> = (0..tower.height()).filter(|&block| is_in[block]).collect();
    let valid = tower.solid().has_obstacles() && !blocks.is_empty();
    if valid { Ok(blocks) } else { Err(reader.invalid()) }
}

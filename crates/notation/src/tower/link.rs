//! A tower and its view, in a link.

use tantalizer::Solid;
use tantalizer::tower::{Arrows, Component, Fault, Stack, Tower};

use super::Puzzle;
use super::work::Work;
use crate::MAX_TITLE;
use crate::link::bits::{Reader, Writer};
use crate::link::{Assignment, LinkError, Mode, read_colours, write_colours};

/// Everything that a tower's link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct TowerLink {
    /// The whole puzzle.
    pub puzzle: Puzzle,
    /// The mode that it opens in.
    pub mode: Mode,
    /// Whether the blocks show in stereographic projection.
    pub stereographic: bool,
    /// The player's position, once it differs from the start.
    pub position: Option<Stack>,
    /// How many moves led to that position.
    pub moves: usize,
    /// What Solve shows.
    pub choice: Option<Choice>,
    /// How many steps of the stacking have been played, unless all have.
    pub step: Option<usize>,
    /// Whether Solve shows cubes that cannot be stacked together.
    pub obstacle: bool,
    /// What has been done in Learn.
    pub work: Work,
    /// Whether Solve, hints and "show me" are hidden.
    pub challenge: bool,
    /// Whose homework it is. That hides them too.
    pub assignment: Option<Assignment>,
}

/// A part of the graph that someone has chosen to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A map, with the directions of its cycles. For tetrahedra, a solution.
    Map(Arrows),
    /// One component, of a tower that has no maps.
    Component(Component),
}

/// Each optional field follows its tag. A release may add tags, and never changes one.
mod tag {
    pub const END: usize = 0;
    pub const MODE: usize = 1;
    pub const POSITION: usize = 2;
    pub const MAP: usize = 3;
    pub const STEP: usize = 4;
    pub const TITLE: usize = 5;
    pub const MOVES: usize = 6;
    pub const STEREOGRAPHIC: usize = 7;
    pub const COMPONENT: usize = 8;
    pub const WORK: usize = 9;
    pub const CHALLENGE: usize = 10;
    pub const ASSIGNMENT: usize = 11;
    pub const OBSTACLE: usize = 12;
}

impl TowerLink {
    /// A link to the puzzle in its default view.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            mode: Mode::default(),
            stereographic: false,
            position: None,
            moves: 0,
            choice: None,
            step: None,
            obstacle: false,
            work: Work::default(),
            challenge: false,
            assignment: None,
        }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let Puzzle { title, colours, tower } = &self.puzzle;
        let solid = tower.solid();
        writer.number(Solid::ALL.iter().take_while(|&&it| it != solid).count());
        write_colours(writer, colours);
        writer.number(tower.height());
        for &colour in tower.blocks().iter().flatten() {
            writer.below(colours.len(), colour);
        }
        if !title.is_empty() {
            writer.number(tag::TITLE);
            writer.text(title);
        }
        let mode = Some(self.mode.number()).filter(|&it| it > 0);
        let moves = Some(self.moves).filter(|&moves| moves > 0);
        for (tag, value) in [(tag::MODE, mode), (tag::MOVES, moves), (tag::STEP, self.step)] {
            if let Some(value) = value {
                writer.number(tag);
                writer.number(value);
            }
        }
        if self.stereographic {
            writer.number(tag::STEREOGRAPHIC);
        }
        if self.challenge {
            writer.number(tag::CHALLENGE);
        }
        if self.obstacle {
            writer.number(tag::OBSTACLE);
        }
        if let Some(Assignment { set, student }) = self.assignment {
            writer.number(tag::ASSIGNMENT);
            writer.below(Assignment::SETS as usize, set as usize);
            writer.number(student);
        }
        if self.work != Work::default() {
            writer.number(tag::WORK);
            self.work.write(writer, tower);
        }
        if let Some(stack) = &self.position {
            writer.number(tag::POSITION);
            write_stack(writer, tower, stack);
        }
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
        writer.number(tag::END);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        let mut link = Self::new(read_puzzle(reader)?);
        loop {
            reader.part = "view";
            let tower = &link.puzzle.tower;
            match reader.number(usize::MAX)? {
                tag::END => return Ok(link),
                tag::TITLE => link.puzzle.title = reader.text(MAX_TITLE)?,
                tag::MODE => link.mode = Mode::read(reader)?,
                tag::MOVES => link.moves = reader.number(usize::MAX)?,
                tag::STEP => link.step = Some(reader.number(usize::MAX)?),
                tag::STEREOGRAPHIC => link.stereographic = true,
                tag::CHALLENGE => link.challenge = true,
                tag::OBSTACLE => link.obstacle = true,
                tag::ASSIGNMENT => {
                    let set = reader.below(Assignment::SETS as usize)? as u32;
                    link.assignment = Some(Assignment { set, student: reader.number(usize::MAX)? });
                }
                tag::WORK => link.work = Work::read(reader, tower)?,
                tag::POSITION => link.position = Some(read_stack(reader, tower)?),
                tag::MAP => link.choice = Some(Choice::Map(read_arrows(reader, tower)?)),
                tag::COMPONENT => {
                    link.choice = Some(Choice::Component(read_component(reader, tower)?));
                }
                _ => return Err(LinkError::Newer),
            }
        }
    }
}

fn read_puzzle(reader: &mut Reader) -> Result<Puzzle, LinkError> {
    let solid = *Solid::ALL.get(reader.number(usize::MAX)?).ok_or(LinkError::Newer)?;
    let colours = read_colours(reader, Tower::MAX_COLOURS)?;
    reader.part = "list of blocks";
    let height = reader.number(Tower::MAX_BLOCKS)?;
    let blocks = reader.list(height, |it| it.list(solid.faces(), |it| it.below(colours.len())))?;
    let tower = Tower::new(solid, blocks).map_err(|_| reader.invalid())?;
    Ok(Puzzle { title: String::new(), colours, tower })
}

pub(super) fn write_stack(writer: &mut Writer, tower: &Tower, stack: &Stack) {
    let solid = tower.solid();
    for &block in &stack.order {
        let placement = stack.placements[block];
        writer.below(tower.height(), block);
        writer.below(solid.faces(), solid.top(placement));
        writer.below(solid.faces(), solid.face_on(placement, Solid::FRONT));
    }
}

pub(super) fn read_stack(reader: &mut Reader, tower: &Tower) -> Result<Stack, LinkError> {
    reader.part = "position";
    let solid = tower.solid();
    let mut stack = Stack { order: Vec::new(), ..Stack::as_written(tower) };
    for _ in 0..tower.height() {
        let block = reader.below(tower.height())?;
        let placement = solid.placement(reader.below(solid.faces())?, reader.below(solid.faces())?);
        let unused = !stack.order.contains(&block);
        stack.placements[block] = placement.filter(|_| unused).ok_or(reader.invalid())?;
        stack.order.push(block);
    }
    let stands = !tower.faults(&stack).iter().any(|it| matches!(it, Fault::Crosswise { .. }));
    if stands { Ok(stack) } else { Err(reader.invalid()) }
}

fn read_arrows(reader: &mut Reader, tower: &Tower) -> Result<Arrows, LinkError> {
    reader.part = "map";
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
    reader.part = "component";
    let axes = reader.list(tower.height(), |it| it.below(tower.solid().axes().len()))?;
    Component::new(tower, axes).ok_or(reader.invalid())
}

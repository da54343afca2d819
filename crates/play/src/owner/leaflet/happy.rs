//! The steps of anything that is made of foam pieces. The model stays as it stands on the table,
//! and grows from the bottom up and from the back to the front. A flipped piece is its own mirror image.

use tantalizer::happy::build::{Build, Placement};
use tantalizer::happy::{Assembly, PIECES, Piece, Set};
use tantalizer_notation::build;
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_words::build_names::set_name;
use tantalizer_words::{Text, text};

use super::Instructions;

/// A cell of the model: `x` to the right, `y` up and `z` to the front.
pub type Point = [i32; 3];

/// The foam of a cube whose colour nobody has given.
const USUAL_FOAM: Rgb = Rgb::hex(0x0025_a87e);

/// Where a piece must be seen from, to look as its step shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// It stands, and is seen from the right.
    Right,
    /// It lies flat, and is seen from above, with its top edge at the back.
    Up,
    /// It stands, and is seen from the front.
    Front,
}

impl Facing {
    const ALL: [Self; 3] = [Self::Right, Self::Up, Self::Front];

    /// The steps along one of its rows, and down one of its columns.
    pub fn axes(self) -> [Point; 2] {
        match self {
            Self::Right => [[0, 0, -1], [0, -1, 0]],
            Self::Up => [[1, 0, 0], [0, 0, 1]],
            Self::Front => [[1, 0, 0], [0, -1, 0]],
        }
    }
}

/// A colour of foam.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foam {
    /// How it is drawn.
    pub hue: Rgb,
    /// The set that it belongs to, where there are several to tell apart.
    pub set: Option<Text>,
}

/// One piece in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its colour.
    pub foam: Foam,
    /// Its outline, once it is turned or flipped as it must be.
    pub outline: Piece,
    /// Which way that faces.
    pub facing: Facing,
    /// Where the top left corner of that goes.
    pub corner: Point,
}

impl Step {
    /// A piece whose rows and columns a solver has put at `cell`, whichever side it saw them from.
    fn new(foam: Foam, piece: Piece, cell: impl Fn(usize, usize) -> Point) -> Self {
        let last = piece.side() - 1;
        let ends = [cell(0, 0), cell(last, last)];
        let is_level = |it: &Facing| ends[0][*it as usize] == ends[1][*it as usize];
        let facing = Facing::ALL.into_iter().find(is_level).unwrap_or(Facing::Up);
        let [right, down] = facing.axes();
        let corner = [0, 1, 2].map(|axis| match right[axis] + down[axis] {
            1 => ends[0][axis].min(ends[1][axis]),
            _ => ends[0][axis].max(ends[1][axis]),
        });
        let full = piece.rim_cells().filter(|&(row, column)| piece.has(row, column));
        let full: Vec<Point> = full.map(|(row, column)| cell(row, column)).collect();
        let step = Self { foam, outline: piece, facing, corner };
        let outline =
            Piece::new(piece.side(), |row, column| full.contains(&step.cell(row, column)));
        Self { outline: outline.unwrap_or(piece), ..step }
    }

    /// Where a row and a column of its outline go.
    pub fn cell(&self, row: usize, column: usize) -> Point {
        let [right, down] = self.facing.axes();
        let [row, column] = [row, column].map(|it| i32::from(it as u8));
        [0, 1, 2].map(|axis| self.corner[axis] + column * right[axis] + row * down[axis])
    }

    /// The cells that it fills.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.outline.full_cells().map(|(row, column)| self.cell(row, column))
    }

    /// Where its top left and bottom right corners go, whether it has them or not.
    pub fn corner_cells(&self) -> [Point; 2] {
        let last = self.outline.side() - 1;
        [self.corner, self.cell(last, last)]
    }

    /// The least and the greatest of its coordinates along an axis.
    fn span(&self, axis: usize) -> [i32; 2] {
        let [one, other] = self.corner_cells().map(|it| it[axis]);
        [one.min(other), one.max(other)]
    }

    fn shares_an_edge(&self, other: &Self) -> bool {
        let shared = [0, 1, 2].map(|axis| {
            let ([low, high], [other_low, other_high]) = (self.span(axis), other.span(axis));
            high.min(other_high) - low.max(other_low)
        });
        shared.iter().all(|&it| it >= 0) && shared.iter().any(|&it| it > 0)
    }

    /// Which of its edges another piece shares, as they stand in the model.
    fn edge_towards(&self, other: &Self) -> Option<Text> {
        let names = [["left", "right"], ["bottom", "top"], ["back", "front"]];
        let name = (0..3).filter(|&axis| axis != self.facing as usize).find_map(|axis| {
            let ([low, high], [other_low, other_high]) = (self.span(axis), other.span(axis));
            if other_high == low {
                Some(names[axis][0])
            } else {
                (other_low == high).then_some(names[axis][1])
            }
        });
        name.map(Text::verbatim)
    }

    /// How many of its four corners are full.
    pub fn corners(&self) -> usize {
        let corners = self.outline.rim_cells().step_by(self.outline.side() - 1);
        corners.filter(|&(row, column)| self.outline.has(row, column)).count()
    }
}

/// A model's steps.
#[derive(Clone, Debug)]
pub struct Steps {
    /// Each shares an edge with one before it.
    pub steps: Vec<Step>,
    /// The cells of the frame that the pieces go into, if there is one.
    pub frame: Vec<Point>,
}

impl Steps {
    fn new(mut loose: Vec<Step>, frame: Vec<Point>) -> Self {
        let middle = |it: &Step, axis: usize| it.span(axis).iter().sum::<i32>();
        tiny_sort::stable::sort_by_key(&mut loose, |it| {
            (middle(it, 1), middle(it, 2), middle(it, 0))
        });
        let mut steps: Vec<Step> = Vec::new();
        while !loose.is_empty() {
            let joins = |it: &Step| steps.iter().any(|placed| placed.shares_an_edge(it));
            let next = loose.remove(loose.iter().position(joins).unwrap_or(0));
            steps.push(next);
        }
        Self { steps, frame }
    }

    pub(super) fn of_cube(set: &Set, assembly: Assembly, colour: Option<&Colour>) -> Self {
        let foam = Foam { hue: colour.map_or(USUAL_FOAM, |it| it.hue), set: None };
        let steps = assembly.placed().map(|(face, on)| {
            let cell =
                |row, column| face.cell(set.side(), row, column).map(|it| i32::from(it as u8));
            Step::new(foam.clone(), set.silhouette(on), cell)
        });
        Self::new(steps.collect(), Vec::new())
    }

    /// A flat shape is laid on the table, with its top edge at the back.
    pub(super) fn of_build(puzzle: &build::Puzzle, build: &Build) -> Self {
        let (shape, side) = (&puzzle.shape, puzzle.side());
        let (pieces, sets, outline) =
            (puzzle.pieces(), puzzle.set_of_each_piece(), shape.outline(side));
        let laid = |[x, y, z]: Point| if outline.is_empty() { [x, y, z] } else { [x, 0, y] };
        let step = |on: &Placement| {
            let (set, plate) = (sets[on.piece], shape.plates()[on.plate]);
            let name = (puzzle.sets.len() > 1).then(|| set_name(&puzzle.sets[set], set));
            let foam = Foam { hue: puzzle.sets[set].hue, set: name };
            Step::new(foam, pieces[on.piece].posed(on.pose), |row, column| {
                laid(plate.cell(side, row, column))
            })
        };
        let mut frame = shape.frame_cells(side);
        if shape.frame().is_some() {
            frame.extend(border(&outline));
        }
        Self::new(
            build.placements().iter().map(step).collect(),
            frame.into_iter().map(laid).collect(),
        )
    }

    /// Whether every piece lies on the table.
    pub fn is_flat(&self) -> bool {
        self.steps.iter().all(|it| it.facing == Facing::Up)
    }

    /// The latest piece that a step's piece joins, and by which edges, which leaves it only one place.
    /// The other words do that already for one cube, and for a flat shape.
    pub(super) fn joint_words(&self, at: usize) -> Option<Text> {
        let new = self.steps.get(at).filter(|_| self.steps.len() > PIECES && !self.is_flat())?;
        let earlier = self.steps[..at].iter().rposition(|it| it.shares_an_edge(new))?;
        let old = &self.steps[earlier];
        let (edge, other) = (new.edge_towards(old)?, old.edge_towards(new)?);
        Some(text!(leaflet_foam_joint, edge, other, step = earlier + 1))
    }

    fn placing(&self, step: &Step) -> Text {
        if self.is_flat() {
            let pitch = i32::from(step.outline.side() as u8) - 1;
            let [column, _, row] = step.corner.map(|it| (it / pitch) as usize + 1);
            return text!(leaflet_foam_in_row, row, column);
        }
        match (step.facing, self.end_of(step)) {
            (Facing::Up, Some(false)) => text!(leaflet_foam_bottom),
            (Facing::Up, _) => text!(leaflet_foam_top),
            (Facing::Front, Some(false)) => text!(leaflet_foam_back),
            (Facing::Front, Some(true)) => text!(leaflet_foam_front),
            (Facing::Front, None) => text!(leaflet_foam_facing_you),
            (Facing::Right, Some(false)) => text!(leaflet_foam_left),
            (Facing::Right, Some(true)) => text!(leaflet_foam_right),
            (Facing::Right, None) => text!(leaflet_foam_facing_right),
        }
    }

    /// Whether a piece is the farthest along the axis that it faces, or the nearest.
    fn end_of(&self, step: &Step) -> Option<bool> {
        let axis = step.facing as usize;
        let spans = || self.steps.iter().flat_map(|it| it.span(axis));
        let is_at = |end: Option<i32>| end == Some(step.corner[axis]);
        if is_at(spans().min()) { Some(false) } else { is_at(spans().max()).then_some(true) }
    }
}

/// The cells that lie round the outline of a flat shape.
fn border(outline: &[Point]) -> impl Iterator<Item = Point> {
    let [right, foot, _] = outline.iter().copied().max().unwrap_or_default();
    let across = (-1..=right + 1).flat_map(move |x| [[x, -1, 0], [x, foot + 1, 0]]);
    across.chain((0..=foot).flat_map(move |y| [[-1, y, 0], [right + 1, y, 0]]))
}

impl Instructions for Steps {
    fn count(&self) -> usize {
        self.steps.len()
    }

    fn step_words(&self, at: usize) -> [Text; 2] {
        let step = &self.steps[at];
        let finding = if let Some(set) = &step.foam.set {
            text!(leaflet_find_foam_of, set, corners = step.corners())
        } else {
            text!(leaflet_find_foam, corners = step.corners())
        };
        let framing = (at == 0 && !self.frame.is_empty()).then(|| text!(leaflet_lay_frame));
        let handling = [framing.unwrap_or_default(), text!(leaflet_foam_turn), self.placing(step)];
        [finding, Text::sentences(handling)]
    }

    fn closing_words(&self) -> Text {
        text!(leaflet_foam_done)
    }
}

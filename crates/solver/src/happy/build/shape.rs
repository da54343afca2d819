//! What is to be built.

use alloc::{vec, vec::Vec};

use super::plate::{STEPS, add};
use super::{Plate, Point, cubes};
use crate::happy::Piece;

/// Why pieces cannot make a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the names of the fields say it all")]
#[non_exhaustive]
pub enum ShapeError {
    /// It has no plates.
    #[error("The shape is empty.")]
    Empty,
    /// It has more than [`Shape::MOST_PLATES`].
    #[error("The shape has more than {} plates.", Shape::MOST_PLATES)]
    TooManyPlates,
    /// A cube is past [`Shape::REACH`].
    #[error("The cube at {cube:?} is more than {} from the origin.", Shape::REACH)]
    TooFar { cube: Point },
    /// Two cubes meet only along an edge.
    #[error("The cubes at {:?} and {:?} meet only along an edge.", cubes[0], cubes[1])]
    Edge { cubes: [Point; 2] },
    /// Two cubes meet only at a corner.
    #[error("The cubes at {:?} and {:?} meet only at a corner.", cubes[0], cubes[1])]
    Corner { cubes: [Point; 2] },
    /// Two gaps meet only at a corner.
    #[error("The gaps at {:?} and {:?} meet only at a corner.", gaps[0], gaps[1])]
    GapsAtCorner { gaps: [Point; 2] },
    /// It is in more than one part.
    #[error("Nothing joins the cubes at {:?} and {:?}.", cubes[0], cubes[1])]
    Disconnected { cubes: [Point; 2] },
    /// It has a sealed hollow.
    #[error("The gap at {gap:?} is sealed in.")]
    Hollow { gap: Point },
    /// No side of piece gives an outline with as many cells as the frame has marks.
    #[error("A frame of {found} marks suits no size of piece.")]
    FrameLength { found: usize },
}

/// What a shape is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// Unit cubes, sorted.
    Cubes(Vec<Point>),
    /// Plates side by side.
    Flat {
        /// How many there are along `x`.
        wide: usize,
        /// How many there are along `y`.
        high: usize,
        /// Whether the frame fills each cell of [`Shape::outline`].
        frame: Option<Vec<bool>>,
    },
}

/// The surface of some unit cubes, or a flat rectangle of plates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    form: Form,
    plates: Vec<Plate>,
}

impl Shape {
    /// The most plates that a shape may have.
    pub const MOST_PLATES: usize = 250;
    /// How far from 0 a cube's coordinates may be.
    pub const REACH: i32 = 100;

    /// One cube.
    pub fn cube() -> Self {
        Self::sound(vec![[0; 3]])
    }

    /// The cube at 1,1,1 and its six neighbours.
    pub fn star() -> Self {
        Self::sound(STEPS.into_iter().chain([[0; 3]]).map(|step| add([1; 3], step)).collect())
    }

    fn sound(mut cubes: Vec<Point>) -> Self {
        tiny_sort::unstable::sort(&mut cubes);
        Self { plates: cubes::faces(&cubes).collect(), form: Form::Cubes(cubes) }
    }

    /// A box with this many cubes along `x`, `y` and `z`.
    pub fn cuboid(size: [usize; 3]) -> Result<Self, ShapeError> {
        let [wide, high, deep] = size.map(|it| i32::from(u8::try_from(it).unwrap_or(u8::MAX)));
        if size.contains(&0) {
            return Err(ShapeError::Empty);
        }
        if 2 * (wide * high + high * deep + deep * wide) as usize > Self::MOST_PLATES {
            return Err(ShapeError::TooManyPlates);
        }
        let cube = |at: i32| [at % wide, at / wide % high, at / wide / high];
        Ok(Self::sound((0..wide * high * deep).map(cube).collect()))
    }

    /// These cubes. One that is given twice counts once.
    pub fn from_cubes(cubes: impl IntoIterator<Item = Point>) -> Result<Self, ShapeError> {
        let mut cubes: Vec<Point> = cubes.into_iter().collect();
        tiny_sort::unstable::sort(&mut cubes);
        cubes.dedup();
        Ok(Self { plates: cubes::surface(&cubes)?, form: Form::Cubes(cubes) })
    }

    /// Plates side by side in the plane `z` = 0, row by row. The cells of the outline may stay empty.
    pub fn flat(wide: usize, high: usize) -> Result<Self, ShapeError> {
        match wide.saturating_mul(high) {
            0 => return Err(ShapeError::Empty),
            count if count > Self::MOST_PLATES => return Err(ShapeError::TooManyPlates),
            _ => {}
        }
        let plate = |at: usize| Plate {
            origin: [at % wide, at / wide, 0].map(|it| i32::from(it as u8)),
            right: [1, 0, 0],
            down: [0, 1, 0],
        };
        let plates = (0..wide * high).map(plate).collect();
        Ok(Self { form: Form::Flat { wide, high, frame: None }, plates })
    }

    /// A flat shape in a frame, which says whether it fills each cell of the outline, from 0,0 along
    /// `x` and on round. The pieces must fill the others.
    pub fn framed(wide: usize, high: usize, frame: Vec<bool>) -> Result<Self, ShapeError> {
        let (flat, found) = (Self::flat(wide, high)?, frame.len());
        if !Piece::SIDES.into_iter().any(|side| 2 * (wide + high) * (side - 1) == found) {
            return Err(ShapeError::FrameLength { found });
        }
        Ok(Self { form: Form::Flat { wide, high, frame: Some(frame) }, ..flat })
    }

    /// What it is made of.
    #[doc(hidden)]
    pub fn form(&self) -> &Form {
        &self.form
    }

    /// How many plates wide and high it is, if it is flat.
    #[doc(hidden)]
    pub fn flat_size(&self) -> Option<[usize; 2]> {
        if let Form::Flat { wide, high, .. } = self.form { Some([wide, high]) } else { None }
    }

    /// Its plates. A [`Placement`](super::Placement) names one by its place here.
    pub fn plates(&self) -> &[Plate] {
        &self.plates
    }

    /// The plates in an order that a person can follow: each shares an edge with an earlier one,
    /// and the lowest comes first. A flat shape goes row by row.
    #[doc(hidden)]
    pub fn assembly_order(&self) -> Vec<usize> {
        let (mut order, mut joins) = (Vec::new(), vec![0; self.plates.len()]);
        let mut waiting: Vec<usize> = (0..self.plates.len()).collect();
        let rank = |plate: usize, joins: i32| {
            let [x, y, z] = self.plates[plate].twice_middle();
            (joins == 0, y, -joins, z, x)
        };
        while let Some(next) = waiting.iter().copied().min_by_key(|&it| rank(it, joins[it])) {
            order.push(next);
            waiting.retain(|&it| it != next);
            for &it in &waiting {
                joins[it] += i32::from(self.plates[it].shares_an_edge(self.plates[next]));
            }
        }
        order
    }

    /// The cells round a flat shape, from 0,0 along `x` and on round. Other shapes have none.
    #[doc(hidden)]
    pub fn outline(&self, side: usize) -> Vec<Point> {
        let Some([wide, high]) = self.flat_size() else { return Vec::new() };
        let (mut cell, mut outline) = ([0; 3], Vec::new());
        let sides = [(wide, [1, 0, 0]), (high, [0, 1, 0]), (wide, [-1, 0, 0]), (high, [0, -1, 0])];
        for (plates, step) in sides {
            for _ in 0..plates * side.saturating_sub(1) {
                outline.push(cell);
                cell = add(cell, step);
            }
        }
        outline
    }

    /// Whether the frame fills each cell of the outline, if there is a frame.
    #[doc(hidden)]
    pub fn frame(&self) -> Option<&[bool]> {
        match &self.form {
            Form::Flat { frame, .. } => frame.as_deref(),
            Form::Cubes(_) => None,
        }
    }

    /// The cells that the frame fills, sorted.
    #[doc(hidden)]
    pub fn frame_cells(&self, side: usize) -> Vec<Point> {
        let marked = self.outline(side).into_iter().zip(self.frame().unwrap_or_default());
        let mut cells: Vec<Point> = marked.filter(|it| *it.1).map(|it| it.0).collect();
        tiny_sort::unstable::sort(&mut cells);
        cells
    }

    /// Whether it has an outline whose cells may stay empty.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.form, Form::Flat { frame: None, .. })
    }
}

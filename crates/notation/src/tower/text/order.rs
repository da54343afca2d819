//! The order in which a text lists a block's faces.

use std::fmt;
use std::str::FromStr;

use tantalizer::Solid;

use crate::text::{ReadError, is_one_of, quoted};

/// What people call each face of a cube, starting with what we call it.
const NAMES: [&[&str]; 6] = [
    &["front", "f"],
    &["back", "rear", "b"],
    &["left", "l"],
    &["right", "r"],
    &["top", "up", "upper", "u", "t"],
    &["bottom", "down", "lower", "base", "bot", "d"],
];
pub(super) const CUBE_FACES: usize = NAMES.len();

const COMMON: &[&str] = &[
    "front back left right top bottom",
    "front right back left top bottom",
    "top left front right bottom back",
    "top left front right back bottom",
    "top bottom front right back left",
    "top bottom left right front back",
    "front right top back left bottom",
];

/// How the one order of each other solid is described.
const DESCRIBED: [(Solid, &str); 4] = [
    (Solid::Octahedron, "top, bottom, then the sides clockwise from above"),
    (Solid::Tetrahedron, "base, then the sides clockwise from above"),
    (Solid::Dodecahedron, "top, bottom, then the zigzag of ten clockwise from above"),
    (Solid::Icosahedron, "top five, belt of ten, bottom five, each clockwise from above"),
];

/// The order in which a text lists each block's faces.
///
/// ```
/// use tantalizer_notation::tower::text::FaceOrder;
///
/// let order: FaceOrder = "Up, Down, Left, Right, Front, Back".parse()?;
/// assert_eq!(order.to_string(), "top bottom left right front back");
/// # Ok::<(), tantalizer_notation::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaceOrder {
    solid: Solid,
    /// The solid's number for each face, as they are written.
    faces: Vec<usize>,
}

/// Where a [`FaceOrder`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderSource {
    /// Nothing says, so it is the usual one.
    Assumed,
    /// The text says so, with an `order:` line, with the names of faces, or by drawing nets.
    Stated,
    /// The caller chose it.
    Chosen,
}

impl FaceOrder {
    /// The orders that people use most, the usual one first.
    pub fn common(solid: Solid) -> Vec<Self> {
        let named = COMMON[1..].iter().filter_map(|names| names.parse::<Self>().ok());
        [Self::usual(solid)].into_iter().chain(named.filter(|it| it.solid == solid)).collect()
    }

    /// The solid whose faces it lists.
    pub fn solid(&self) -> Solid {
        self.solid
    }

    pub(super) fn usual(solid: Solid) -> Self {
        Self { solid, faces: (0..solid.faces()).collect() }
    }

    /// An order for cubes, if these are each of the faces once. Otherwise, what is wrong.
    pub(super) fn of_cube(faces: Vec<usize>) -> Result<Self, String> {
        let times = |face: usize| faces.iter().filter(|&&it| it == face).count();
        let wrong = (0..CUBE_FACES).filter(|&face| times(face) != 1);
        match wrong.min_by_key(|&face| times(face)) {
            None => Ok(Self { solid: Solid::Cube, faces }),
            Some(face) => Err(format!(
                "“{}” is {}. Name each of these once: {}.",
                NAMES[face][0],
                if times(face) == 0 { "missing" } else { "named more than once" },
                COMMON[0]
            )),
        }
    }

    /// The order in which a sentence names the faces of a cube, if it names each once.
    pub(super) fn mentioned_in(sentence: &str) -> Option<Self> {
        let faces: Vec<usize> = faces_in(sentence).collect();
        (faces.len() == CUBE_FACES).then(|| Self::of_cube(faces).ok())?
    }

    pub(super) fn faces(&self) -> &[usize] {
        &self.faces
    }

    /// Puts a block's colours, as they are written, in the solid's own order.
    pub(super) fn arrange(&self, written: &[usize]) -> Vec<usize> {
        let mut block = vec![0; self.faces.len()];
        for (&face, &colour) in self.faces.iter().zip(written) {
            block[face] = colour;
        }
        block
    }
}

impl fmt::Display for FaceOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((_, words)) = DESCRIBED.iter().find(|it| it.0 == self.solid) {
            return f.write_str(words);
        }
        f.write_str(&self.faces.iter().map(|&face| NAMES[face][0]).collect::<Vec<_>>().join(" "))
    }
}

/// Reads the names of a cube's faces, or anything that an order prints as.
impl FromStr for FaceOrder {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(&(solid, _)) = DESCRIBED.iter().find(|it| it.1 == text) {
            return Ok(Self::usual(solid));
        }
        let face = |word| {
            face_named(word).ok_or_else(|| {
                format!("{} is not a face. Name each of these once: {}.", quoted(word), COMMON[0])
            })
        };
        words(text)
            .map(face)
            .collect::<Result<_, _>>()
            .and_then(Self::of_cube)
            .map_err(ReadError::new)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The face of a cube that has this name or initial.
pub(super) fn face_named(word: &str) -> Option<usize> {
    NAMES.iter().position(|names| is_one_of(word, names))
}

/// The faces that a text names in full. Initials would be mistaken for colours.
fn faces_in(text: &str) -> impl Iterator<Item = usize> {
    words(text).filter(|word| word.len() > 1).filter_map(face_named)
}

/// The one face that a heading such as "Top face" or `front_colour` names in full.
pub(super) fn face_in(heading: &str) -> Option<usize> {
    let mut faces = faces_in(heading);
    faces.next().filter(|_| faces.next().is_none())
}

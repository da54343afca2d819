//! The kinds of cube with at most four colours, and what renaming the colours does to them.

use alloc::{vec, vec::Vec};

/// The most colours, and so the most cubes.
pub const MOST: usize = 4;
/// Two of three pairs go round the sides, in order, and each can face either way.
const POSES: usize = 24;

/// The colours on the four sides of a cube or a tower: a bit for each side and colour.
pub type Sides = u16;

pub struct Kind {
    /// Front, back, left, right, top and bottom.
    pub faces: [u8; 6],
    /// How many different colours it has.
    pub colours: usize,
    pub poses: [Sides; POSES],
    /// The kind that each renaming makes of it.
    renamed: Vec<u8>,
    /// The least of those, and the renamings that give it.
    least: u8,
    to_least: Vec<usize>,
}

/// Every kind, in rising order of its faces.
pub fn all(colours: usize) -> Vec<Kind> {
    let colours = colours as u8;
    let pairs: Vec<[u8; 2]> =
        (0..colours).flat_map(|a| (a..colours).map(move |b| [a, b])).collect();
    let mut cubes = Vec::new();
    for (at, &first) in pairs.iter().enumerate() {
        for (skip, &second) in pairs[at..].iter().enumerate() {
            cubes.extend(pairs[at + skip..].iter().map(|&third| [first, second, third]));
        }
    }
    let renamings = permutations(colours);
    let kind = |cube: &[[u8; 2]; 3]| {
        let rename = |names: &Vec<u8>| {
            let pairs = cube.map(|pair| sorted(pair.map(|colour| names[usize::from(colour)])));
            cubes.partition_point(|other| *other < sorted(pairs)) as u8
        };
        let renamed: Vec<u8> = renamings.iter().map(rename).collect();
        let least = renamed.iter().copied().min().unwrap_or(0);
        let faces: [u8; 6] = core::array::from_fn(|face| cube[face / 2][face % 2]);
        Kind {
            faces,
            colours: (0..colours).filter(|colour| faces.contains(colour)).count(),
            poses: core::array::from_fn(|pose| sides(*cube, pose)),
            to_least: (0..renamed.len()).filter(|&at| renamed[at] == least).collect(),
            renamed,
            least,
        }
    };
    cubes.iter().map(kind).collect()
}

/// Whether no renaming makes a rising list of kinds come earlier. One list of each game is such.
pub fn is_least(kinds: &[Kind], list: &[u8]) -> bool {
    let members = || list.iter().map(|&kind| &kinds[usize::from(kind)]);
    let padded = |kind: &dyn Fn(usize) -> u8| -> [u8; MOST] {
        core::array::from_fn(|at| if at < list.len() { kind(at) } else { u8::MAX })
    };
    let own = padded(&|at| list[at]);
    let is_no_earlier = |&renaming: &usize| {
        sorted(padded(&|at| kinds[usize::from(list[at])].renamed[renaming])) >= own
    };
    // An earlier list starts no later, so only renamings that give the first kind can matter.
    members().all(|kind| kind.least >= list[0])
        && members().all(|kind| kind.least > list[0] || kind.to_least.iter().all(is_no_earlier))
}

/// How many faces of these cubes have their commonest colour.
pub fn commonest(kinds: &[Kind], list: &[u8]) -> usize {
    let mut faces = [0; MOST];
    for colour in list.iter().flat_map(|&kind| kinds[usize::from(kind)].faces) {
        faces[usize::from(colour)] += 1;
    }
    faces.into_iter().max().unwrap_or(0)
}

fn sides(cube: [[u8; 2]; 3], pose: usize) -> Sides {
    let (first, skip, flips) = (pose / 8, pose / 4 % 2, pose % 4);
    let (ends, others) = (cube[first], cube[(first + 1 + skip) % 3]);
    let (near, left) = (flips / 2, flips % 2);
    let colours = [ends[near], ends[1 - near], others[left], others[1 - left]];
    colours.iter().fold(0, |sides, colour| sides << MOST | 1 << colour)
}

/// For a few items, this is faster than the standard sort, and far smaller.
fn sorted<T: Ord + Copy, const N: usize>(mut items: [T; N]) -> [T; N] {
    for end in 1..N {
        for at in (0..end).rev() {
            (items[at], items[at + 1]) =
                (items[at].min(items[at + 1]), items[at].max(items[at + 1]));
        }
    }
    items
}

fn permutations(count: u8) -> Vec<Vec<u8>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for shorter in permutations(last) {
        all.extend(
            (0..=shorter.len()).map(|at| [&shorter[..at], &[last], &shorter[at..]].concat()),
        );
    }
    all
}

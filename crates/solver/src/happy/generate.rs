//! New sets, made by cutting up a cube at random until the pieces suit.

use alloc::vec::Vec;

use super::{Face, Fraction, Piece, Pose, Set};
use crate::random::Random;

/// How many placings a cube is expected to take, after the first. Five is the least possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Fewer than 7.
    Easy,
    /// From 7, and fewer than 11.
    #[default]
    Medium,
    /// 11 or more.
    Hard,
}

impl Difficulty {
    /// The grade of a cube with these [expected steps](super::Indicators::steps).
    #[doc(hidden)]
    pub fn of(steps: Fraction) -> Self {
        match steps.0.to_integer() {
            ..7 => Self::Easy,
            7..11 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A set of this side and difficulty, with exactly one solution. `None` means that the side is not
/// one of [`Piece::SIDES`].
pub fn generate(side: usize, difficulty: Difficulty, seed: u64) -> Option<Set> {
    let (blank, mut random) = (Piece::new(side, |_, _| false)?, Random::new(seed));
    let suits = |set: &Set| {
        set.solutions().len() == 1 && Difficulty::of(set.analyse().indicators.steps) == difficulty
    };
    core::iter::repeat_with(|| cut(blank, difficulty, &mut random)).flatten().find(suits)
}

/// Shares out the cells on the cube's edges, and shuffles the pieces.
fn cut(blank: Piece, difficulty: Difficulty, random: &mut Random) -> Option<Set> {
    let (side, last, mut pieces) = (blank.side(), blank.side() - 1, [blank; 6]);
    let rim: Vec<(usize, usize)> = blank.rim_cells().collect();
    let give = |piece: &mut Piece, at: usize| *piece = piece.toggled(rim[at].0, rim[at].1);
    let seams = seams(side, difficulty, random);
    for face in Face::ALL {
        for (edge, (other, its_edge)) in face.neighbours().into_iter().enumerate() {
            if other < face {
                continue;
            }
            let (seam, ours, backwards) =
                (seams[random.below(seams.len())], random.below(2), random.below(2) == 1);
            for along in 1..last {
                match seam >> (if backwards { last - along } else { along } - 1) & 1 == ours {
                    true => give(&mut pieces[face as usize], edge * last + along),
                    false => give(&mut pieces[other as usize], its_edge * last + last - along),
                }
            }
        }
    }
    // Each corner goes to the first of its three faces, in random order, that can hold on to it.
    let mut corners: Vec<(Face, usize)> =
        Face::ALL.into_iter().flat_map(|face| [0, 1, 2, 3].map(|at| (face, at * last))).collect();
    random.shuffle(&mut corners);
    let mut taken = Vec::new();
    for (face, at) in corners {
        let (corner, mut piece) = (face.cell(side, rim[at].0, rim[at].1), pieces[face as usize]);
        give(&mut piece, at);
        if !taken.contains(&corner) && piece.detached_corner().is_none() {
            taken.push(corner);
            pieces[face as usize] = piece;
        }
    }
    random.shuffle(&mut pieces);
    Set::new(pieces.map(|piece| piece.posed(Pose::ALL[random.below(8)]))).ok()
}

/// The patterns for the edges to draw on: which of two pieces has each inner cell. Edges that are
/// alike, or that read the same from both ends, fit in more ways, and so make a harder cube.
fn seams(side: usize, difficulty: Difficulty, random: &mut Random) -> Vec<usize> {
    let cells = side - 2;
    let (count, mirrored) = match difficulty {
        Difficulty::Easy => (12, false),
        Difficulty::Medium => (1 + random.below(2), random.below(2) == 1),
        Difficulty::Hard => (1, true),
    };
    // Each piece has some of the cells, so that they grip. With two cells that leaves no variety.
    let gripping = |cells: usize, random: &mut Random| 1 + random.below((1 << cells) - 2);
    let seam = |_| match cells {
        2 if difficulty == Difficulty::Easy => random.below(4),
        3.. if mirrored => {
            let half = gripping(cells.div_ceil(2), random);
            half | half.reverse_bits() >> (usize::BITS as usize - cells)
        }
        _ => gripping(cells, random),
    };
    (0..count).map(seam).collect()
}

//! The turns and mirrorings that leave a shape, and its frame, as they were.

use alloc::vec::Vec;

use super::plate::add;
use super::{Point, Shape};
use crate::happy::Pose;

/// For each plate, where its piece goes and how its pose changes.
pub(super) type Symmetry = Vec<(usize, Pose)>;

pub(super) fn symmetries(shape: &Shape, side: usize) -> Vec<Symmetry> {
    let (plates, frame) = (shape.plates(), shape.frame_cells(side));
    let mut middles: Vec<_> = plates.iter().map(|it| it.twice_middle()).zip(0..).collect();
    tiny_sort::unstable::sort(&mut middles);
    let corners = || plates.iter().flat_map(|it| it.corners());
    let least = [0, 1, 2].map(|axis| corners().map(|it| it[axis]).min().unwrap_or(0));
    let most = [0, 1, 2].map(|axis| corners().map(|it| it[axis]).max().unwrap_or(0));
    let symmetry = |axes: [usize; 3], mirrored: usize| {
        // `scale` is how many of the point's units make a cube.
        let send = |point: Point, scale: i32| {
            [0, 1, 2].map(|to| match (axes[to], mirrored >> to & 1 == 1) {
                (from, false) => scale * (least[to] - least[from]) + point[from],
                (from, true) => scale * (least[to] + most[from]) - point[from],
            })
        };
        let pitch = i32::from(side as u8) - 1;
        frame.iter().try_for_each(|&it| frame.binary_search(&send(it, pitch)).ok().map(drop))?;
        let image = |corners: [Point; 4]| {
            let middle = add(corners[0], corners[2]);
            let to: usize = middles[middles.binary_search_by_key(&middle, |it| it.0).ok()?].1;
            let theirs = plates[to].corners();
            let first = theirs.iter().position(|&it| it == corners[0])?;
            // A flip alone takes the first corner to the second.
            let flipped = theirs[(first + 1) % 4] != corners[1];
            Some((to, Pose::new(flipped, first + if flipped { 3 } else { 0 })))
        };
        plates.iter().map(|it| image(it.corners().map(|corner| send(corner, 1)))).collect()
    };
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let all = orders.into_iter().flat_map(|axes| (0..8).map(move |mirrored| (axes, mirrored)));
    let mut found: Vec<Symmetry> = all.filter_map(|(axes, it)| symmetry(axes, it)).collect();
    // Mirroring a flat shape in its own plane changes nothing.
    tiny_sort::unstable::sort(&mut found);
    found.dedup();
    found
}

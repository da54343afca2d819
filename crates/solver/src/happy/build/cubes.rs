//! The surface of a set of cubes, if pieces can make it.

use alloc::{vec, vec::Vec};

use super::plate::{STEPS, add};
use super::{Plate, Point, Shape, ShapeError};

/// The outside faces of cubes that are sorted, and all different.
pub(super) fn surface(cubes: &[Point]) -> Result<Vec<Plate>, ShapeError> {
    let near = |at: &i32| (-Shape::REACH..=Shape::REACH).contains(at);
    if let Some(&cube) = cubes.iter().find(|cube| !cube.iter().all(near)) {
        return Err(ShapeError::TooFar { cube });
    }
    let plates: Vec<Plate> = faces(cubes).take(Shape::MOST_PLATES + 1).collect();
    match plates.len() {
        0 => return Err(ShapeError::Empty),
        count if count > Shape::MOST_PLATES => return Err(ShapeError::TooManyPlates),
        _ => {}
    }
    let has = |cube: Point| cubes.binary_search(&cube).is_ok();
    let mut corners: Vec<Point> = plates.iter().flat_map(|plate| plate.corners()).collect();
    tiny_sort::unstable::sort(&mut corners);
    corners.dedup();
    corners.iter().try_for_each(|&corner| check_corner(corner, has))?;
    let beside = |one: &Point, other: &Point| STEPS.iter().any(|&it| add(*one, it) == *other);
    if let Some(&apart) = first_unreached(cubes, beside) {
        return Err(ShapeError::Disconnected { cubes: [cubes[0], apart] });
    }
    // The cubes are in one part, so a second part of the surface is the wall of a hollow. The first
    // cube has the least `x`, so the plate on that side of it is on the outside.
    let mut walls = plates.clone();
    tiny_sort::stable::sort_by_key(&mut walls, |plate| plate.twice_middle()[0]);
    match first_unreached(&walls, |one, other| one.shares_an_edge(*other)) {
        Some(wall) => Err(ShapeError::Hollow { gap: add(wall.cube(), wall.normal()) }),
        None => Ok(plates),
    }
}

/// The faces that no other cube covers, cube by cube.
pub(super) fn faces(cubes: &[Point]) -> impl Iterator<Item = Plate> {
    cubes.iter().flat_map(move |&cube| {
        let is_open = move |&out: &Point| cubes.binary_search(&add(cube, out)).is_err();
        STEPS.into_iter().filter(is_open).map(move |out| Plate::of(cube, out))
    })
}

/// Looks at the eight places round a corner. They are numbered with a bit for each axis.
fn check_corner(corner: Point, has: impl Fn(Point) -> bool) -> Result<(), ShapeError> {
    let place = |at: usize| [0, 1, 2].map(|axis| corner[axis] - i32::from(at >> axis & 1 == 0));
    let full: [bool; 8] = core::array::from_fn(|at| has(place(at)));
    let total = full.iter().filter(|&&it| it).count();
    for at in 0..8 {
        for (one, other) in [(1, 2), (1, 4), (2, 4)] {
            if full[at] && full[at ^ one ^ other] && !full[at ^ one] && !full[at ^ other] {
                return Err(ShapeError::Edge { cubes: [at, at ^ one ^ other].map(place) });
            }
        }
        let pair = [at, at ^ 7].map(place);
        match (full[at], full[at ^ 7], total) {
            (true, true, 2) => return Err(ShapeError::Corner { cubes: pair }),
            (false, false, 6) => return Err(ShapeError::GapsAtCorner { gaps: pair }),
            _ => {}
        }
    }
    Ok(())
}

/// An item that no chain of joined items leads to from the first.
fn first_unreached<T>(items: &[T], joined: impl Fn(&T, &T) -> bool) -> Option<&T> {
    let (first, rest) = items.split_first()?;
    let (mut waiting, mut unreached): (_, Vec<&T>) = (vec![first], rest.iter().collect());
    while let Some(item) = waiting.pop() {
        waiting.extend(unreached.extract_if(.., |other| joined(item, other)));
    }
    unreached.first().copied()
}

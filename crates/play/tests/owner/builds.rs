//! Bigger shapes and frames, from foam pieces that are mixed in one heap.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tantalizer::happy::build::{Point, Shape, cut, frame_for};
use tantalizer::happy::{Difficulty, Piece};
use tantalizer_notation::build::Puzzle;
use tantalizer_notation::entry::palette;
use tantalizer_notation::happy;
use tantalizer_notation::link::Mode;
use tantalizer_play::AnySession;
use tantalizer_play::owner::leaflet::happy::Step;
use tantalizer_play::owner::{Intent, Leaflet};

use crate::foam::{build, enter, heap};
use crate::{App, Dice, config};

fn cells_within([low, high]: [Point; 2]) -> impl Iterator<Item = Point> {
    let along = move |axis: usize| low[axis]..=high[axis];
    along(0).flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z])))
}

/// The cells that lie on some of the cubes round them, but not on all.
fn shell(cubes: &[Point], pitch: i32) -> BTreeSet<Point> {
    let solid =
        cubes.iter().flat_map(|it| cells_within([0, 1].map(|end| it.map(|at| (at + end) * pitch))));
    let round =
        |cell: Point| cells_within([1, 0].map(|back| cell.map(|at| (at - back).div_euclid(pitch))));
    solid.filter(|&cell| round(cell).any(|it| !cubes.contains(&it))).collect()
}

/// Cubes that are added one by one, so that some shapes are concave and some overhang.
fn grown(count: usize, dice: &mut Dice) -> (Vec<Point>, Shape) {
    let mut cubes = vec![[0; 3]];
    while cubes.len() < count {
        let mut next = cubes[dice.below(cubes.len())];
        next[dice.below(3)] += [-1, 1][dice.below(2)];
        if !cubes.contains(&next) && Shape::from_cubes(cubes.iter().copied().chain([next])).is_ok()
        {
            cubes.push(next);
        }
    }
    (cubes.clone(), Shape::from_cubes(cubes).unwrap())
}

fn leading_to(shape: &Shape, pieces: &[Piece]) -> App {
    let mut app = App::solving(Puzzle::of_pieces(String::new(), shape.clone(), pieces));
    app.act(Intent::Build);
    app
}

/// The places along the edge of a piece that lies farthest in a direction.
fn edge(step: &Step, name: &str) -> BTreeSet<Point> {
    let names = ["left", "right", "bottom", "top", "back", "front"];
    let at = names.iter().position(|&it| it == name).unwrap();
    let reach = |cell: &Point| cell[at / 2] * [-1, 1][at % 2];
    let cells = || (0..25).map(|it| step.cell(it / 5, it % 5));
    let farthest = cells().map(|it| reach(&it)).max();
    cells().filter(|it| Some(reach(it)) == farthest).collect()
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_steps_alone_close_a_shape_and_leave_the_spare_pieces(seed: u64, count in 2..=5_usize, side in 5..=6_i32, spare in 0..=2_usize) {
        let dice = &mut Dice(seed);
        let (cubes, shape) = grown(count, dice);
        let cut = |shape: &Shape| cut(shape, side as usize, seed).unwrap().pieces().to_vec();
        let pieces = [&cut(&shape)[..], &cut(&Shape::cube())[..spare]].concat();
        let mut heap = heap(&pieces, dice);
        assert_eq!(build(&leading_to(&shape, &pieces), &mut heap), shell(&cubes, side - 1));
        assert_eq!(heap.len(), spare);
    }

    #[test]
    fn the_words_alone_say_where_each_piece_goes(seed: u64, count in 2..=5_usize) {
        let shape = grown(count, &mut Dice(seed)).1;
        let app = leading_to(&shape, cut(&shape, 5, seed).unwrap().pieces());
        let leaflet = app.leaflet();
        let Leaflet::Happy(steps) = &*leaflet else { panic!("another family") };
        for (at, step) in steps.steps.iter().enumerate().skip(1) {
            let said = leaflet.place_words(at).unwrap().to_string();
            let words: Vec<&str> = said.trim_end_matches('.').split(' ').collect();
            let earlier = words.last().unwrap().parse::<usize>().unwrap() - 1;
            assert!(earlier < at, "{said}");
            assert_eq!(edge(step, words[1]), edge(&steps.steps[earlier], words[5]), "{said}");
        }
    }

    #[test]
    fn the_steps_alone_put_a_set_back_in_its_frame(seed: u64) {
        let cube = happy::Puzzle::generate(5, Difficulty::Easy, seed).unwrap();
        let framed = frame_for(&cube.set().unwrap());
        prop_assume!(framed.is_some());
        let shape = framed.unwrap().0.shape().clone();
        let (app, mut heap) = (leading_to(&shape, &cube.pieces), heap(&cube.pieces, &mut Dice(seed)));
        let Leaflet::Happy(steps) = &*app.leaflet() else { panic!("another family") };
        let is_tooth = |&[x, z, _]: &Point| steps.frame.contains(&[x, 0, z]);
        assert!(shape.outline(5).iter().map(is_tooth).eq(shape.frame().unwrap().iter().copied()));

        let filled = build(&app, &mut heap);
        let [wide, _, deep] = *filled.last().unwrap();
        assert!(heap.is_empty() && [(13, 9), (25, 5)].contains(&(wide, deep)));
        assert_eq!(filled, cells_within([[-1, 0, -1], [wide, 0, deep]]).collect());
        assert!(app.leaflet().words(0)[1].to_string().starts_with("Lay the frame down"));
    }
}

#[test]
fn an_entered_cube_goes_into_my_box_in_its_own_colour_and_only_once() {
    let mut app = enter(&heap(&happy::library::all()[0].pieces, &mut Dice(1)));
    let side = happy::library::all()[0].side();
    for _ in 0..2 {
        app.act(Intent::AddToBox);
        let AnySession::Build(session) = &app.0.session else { panic!("not in the box") };
        assert!(app.0.owner.screen.is_none() && session.is_my_box && session.mode() == Mode::Edit);
        let sets = app.0.store.my_box(side);
        assert_eq!((sets.len(), sets[0].pieces.len(), sets[0].hue), (1, 6, palette()[0].hue));
        app.act(Intent::Resume);
    }
}

//! Builds' links, their text and "My box", as version 1 wrote them. Add samples freely, but never change one.
#![cfg(test)]

use tantalizer::happy::build::{Build, Placement, Shape};
use tantalizer::happy::{Piece, Pose};
use tantalizer_notation::Reading;
use tantalizer_notation::build::link::BuildLink;
use tantalizer_notation::build::{FoamSet, KeptSets, Puzzle};
use tantalizer_notation::colour::Rgb;
use tantalizer_notation::link::{Link, Mode, View};

const LINKS: &str = include_str!("samples/build-links-1.txt");
const BOX: &str = include_str!("samples/box-1.txt");
const BOX_REMOVED: &str = include_str!("samples/box-removed-1.txt");

fn sets() -> Vec<FoamSet> {
    let set = |name: &str, hue, side, count: usize| FoamSet {
        name: name.into(),
        hue: Rgb::hex(hue),
        pieces: (0..count)
            .map(|at| Piece::new(side, |row, column| row + column == at + 1).unwrap())
            .collect(),
    };
    vec![set("Grün", 0x25_a87e, 5, 2), set("", 0x10_2030, 5, 1), set("Big", 0xff_0000, 6, 2)]
}

fn links() -> [BuildLink; 3] {
    let link =
        |shape| BuildLink::new(Puzzle { title: String::new(), shape, sets: sets()[..2].into() });
    let mut played = link(Shape::from_cubes([[-1, 0, 0], [0, 0, 0], [0, 1, 0]]).unwrap());
    played.position = Build::from_iter([Placement { piece: 2, plate: 7, pose: Pose::ALL[5] }]);
    (played.puzzle.title, played.view.moves, played.seconds) = ("An L".into(), 3, 41);
    let mut solved = link(Shape::flat(1, 1).unwrap());
    solved.solution =
        Some(Build::from_iter([Placement { piece: 0, plate: 0, pose: Pose::ALL[2] }]));
    (solved.view, solved.exploded) = (View { step: Some(0), ..View::of(Mode::Solve) }, true);
    [played, solved, link(Shape::framed(1, 1, (0..16).map(|at| at % 3 == 0).collect()).unwrap())]
}

#[test]
fn the_links_still_open() {
    let opened: Vec<Link> = LINKS.lines().map(|it| Link::open(it).unwrap()).collect();
    assert_eq!(opened, links().map(Link::Build));
}

#[test]
fn the_texts_still_open() {
    let [played, _, framed] = links();
    for (text, link) in [
        (include_str!("samples/build-cubes-1.txt"), played),
        (include_str!("samples/build-frame-1.txt"), framed),
    ] {
        assert_eq!(Reading::of(text, None).unwrap().link(), link.puzzle.into());
    }
}

#[test]
fn the_box_still_opens_and_keeps_what_it_cannot_read() {
    let mut kept = KeptSets::read(&format!("9later\n{BOX}"));
    assert_eq!(kept.sets().collect::<Vec<_>>(), sets());
    kept.replace(5, &[]);
    assert_eq!(kept.write(), format!("9later\n{}", BOX.lines().last().unwrap()));
}

#[test]
fn a_line_of_the_box_holds_its_sets_frame() {
    let [.., BuildLink { puzzle, .. }] = links();
    let kept = KeptSets::read(LINKS.lines().last().unwrap());
    assert_eq!(kept.frame_of(&sets()[1]), Some(puzzle.shape));
    assert_eq!(KeptSets::read(BOX).frame_of(&sets()[1]), None);
}

#[test]
fn a_removed_sets_line_holds_its_frame_until_it_comes_back() {
    let [.., BuildLink { puzzle, .. }] = links();
    let mut kept = KeptSets::read(BOX_REMOVED);
    assert_eq!(kept.sets().count(), 0);
    kept.replace(5, &sets()[1..2]);
    assert_eq!(kept.frame_of(&sets()[1]), Some(puzzle.shape));
    assert_eq!(kept.write().lines().count(), 1);
}

#[test]
fn only_the_last_fifty_removed_sets_keep_a_line() {
    let mut kept = KeptSets::read(&format!("9later\n-oldest\n{}", BOX_REMOVED.repeat(50)));
    kept.replace(5, &[]);
    assert_eq!(kept.write(), format!("9later\n{}", BOX_REMOVED.repeat(50).trim_end()));
}

#[test]
fn a_frame_for_another_side_is_refused_even_round_a_broken_piece() {
    let detached = Piece::new(5, |row, column| row + column == 0).unwrap();
    let opens = |marks| {
        let shape = Shape::framed(1, 1, vec![false; marks]).unwrap();
        Link::open(&Link::from(Puzzle::of_pieces(String::new(), shape, &[detached])).fragment())
    };
    assert_eq!([12, 16, 20].map(|marks| opens(marks).is_ok()), [false, true, false]);
}

//! A link that ever worked keeps working. These were made by version 1 of the format, and so were
//! the shelf and the texts. Add samples freely, but never change one.
#![cfg(test)]

use tantalizer::Solid;
use tantalizer::tower::{Arrows, Component, Edge, Stack, Tower};
use tantalizer_notation::Reading;
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_notation::link::{Assignment, Link, Mode, Scheme, View};
use tantalizer_notation::shelf::Shelf;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::link::{Choice, TowerLink};
use tantalizer_notation::tower::work::{Stage, Work};

const SHELF: &str = include_str!("samples/shelf-1.txt");

const RED: (&str, &str, u32) = ("R", "red", 0xd2_3a26);
const GREEN: (&str, &str, u32) = ("G", "green", 0x25_a87e);
const BLUE: (&str, &str, u32) = ("B", "blue", 0x20_62cc);
const WHITE: (&str, &str, u32) = ("W", "white", 0xfa_f9f4);
const YELLOW: (&str, &str, u32) = ("Y", "yellow", 0xfb_d530);

/// Blocks are words with a digit for each face.
fn puzzle(title: &str, solid: Solid, colours: &[(&str, &str, u32)], blocks: &str) -> Puzzle {
    let colour = |&(symbol, name, hue): &(&str, &str, u32)| Colour {
        symbol: symbol.into(),
        name: name.into(),
        hue: Rgb::hex(hue),
    };
    let tower = Tower::new(solid, digits(blocks)).unwrap();
    Puzzle { title: title.into(), colours: colours.iter().map(colour).collect(), tower }
}

fn digits(words: &str) -> Vec<Vec<usize>> {
    let word = |word: &str| word.bytes().map(|digit| usize::from(digit - b'0')).collect();
    words.split(' ').map(word).collect()
}

fn cubes() -> TowerLink {
    let blocks = "130200 012231 302310 203123";
    TowerLink::new(puzzle("", Solid::Cube, &[RED, GREEN, BLUE, WHITE], blocks))
}

fn octahedra() -> TowerLink {
    let colours = [RED, WHITE, BLUE, ("E", "ebony", 0x2a_2a30), YELLOW, GREEN];
    let blocks = "10310425 11023512 22434523 40104215 55323412 35540051";
    TowerLink::new(puzzle("Octahedra", Solid::Octahedron, &colours, blocks))
}

fn custom() -> TowerLink {
    let colours = [
        ("♣", "clubs", 0x12_3456),
        ("AB", "grün & <blau>", 0xab_cdef),
        ("7", "colour 7", 0xfb_d530),
    ];
    TowerLink::new(puzzle("Würfel 🎲", Solid::Cube, &colours, "012012 221100"))
}

/// Levels are words, bottom first, of a block, its top face and its front face.
fn stack(link: &TowerLink, levels: &str) -> Stack {
    let tower = &link.puzzle.tower;
    let mut stack = Stack::as_written(tower);
    for (level, word) in digits(levels).into_iter().enumerate() {
        stack.order[level] = word[0];
        stack.placements[word[0]] = tower.solid().placement(word[1], word[2]).unwrap();
    }
    stack
}

#[track_caller]
fn check(fragment: &str, expected: TowerLink) {
    assert_eq!(Link::open(fragment), Ok(Link::Tower(expected)));
}

#[test]
fn a_bare_puzzle() {
    check("1wiaiiqmaiweheannznenwaa3xs2yc", cubes());
}

#[test]
fn positions() {
    let position = Some(stack(&cubes(), "240 003 325 152"));
    let view = View { moves: 17, ..View::default() };
    check("1oqaiiqmaiweheannznenxq2euab5k2qahyfkqba", TowerLink { position, view, ..cubes() });
}

#[test]
fn a_position_of_octahedra() {
    let position = Some(stack(&octahedra(), "367 107 265 050 431 507"));
    let view = View { moves: 300, ..View::default() };
    check(
        "17ibmirmaiedaddbbseksij2kji4vhaeirw22octwyau2gjhwg5dbnbswi4tbzg4oi64r22rirti4ajxst5zq",
        TowerLink { position, view, stereographic: true, ..octahedra() },
    );
}

#[test]
fn a_map_and_a_step() {
    let choice = Some(Choice::Map(Arrows { faces: digits("434646 045555 256464") }));
    check(
        "17ibmirmaiedaddbbseksij2kji4vhaeirw22octwyau2gjhwg5dbnbswi4tbekdgrzuyjnwvotiaazkjglkq",
        TowerLink { view: View { step: Some(3), ..View::of(Mode::Solve) }, choice, ..octahedra() },
    );
}

#[test]
fn a_component() {
    let component = Component::new(&cubes().puzzle.tower, vec![0, 0, 1, 0]).unwrap();
    let choice = Some(Choice::Component(component));
    check(
        "1cqaiiqmaiweheannznenwiqsaqaampmwke",
        TowerLink { view: View::of(Mode::Solve), choice, ..cubes() },
    );
}

#[test]
fn custom_colours_and_a_title() {
    check(
        "1dyagsg4km2huy3movrhhci2fneiqkc5ez3syo6g4ibgea6ge3dbou7nlzxxyiqmguufjev6dxrzgmzlmedyj7dvseqaicjj64u",
        TowerLink { view: View::of(Mode::Edit), ..custom() },
    );
}

#[test]
fn work_on_a_lesson() {
    let edge = |block, axis| Edge { block, axis };
    let work = Work {
        stage: Stage::Stack,
        step: 9,
        edges: vec![edge(3, 2), edge(0, 0), edge(1, 1)],
        picks: vec![(1, edge(1, 1)), (0, edge(3, 2))],
        flips: vec![edge(3, 2)],
        stack: Some(stack(&cubes(), "040 103 225 352")),
        ..Work::default()
    };
    check(
        "1gyaiiqmaiweheannznenwjrsumtoavc6f2saq4v5ia4pp6yx",
        TowerLink { view: View::of(Mode::Learn), work, ..cubes() },
    );
}

#[test]
fn a_homework_assignment() {
    let assignment = Some(Assignment { set: 987_654, student: 31, scheme: Scheme::PickedGraph });
    check(
        "1kqaiiqmaiweheannznenwuts6eqg6yacf5xeo",
        TowerLink { view: View { assignment, challenge: true, ..View::default() }, ..cubes() },
    );
}

#[test]
fn each_later_scheme_of_homework() {
    for (fragment, scheme) in [
        ("1kqaiiqmaiweheannznenwobpcidpmad67dgy4", Scheme::DrawnGraph),
        ("1kqaiiqmaiweheannznenwocpcidpmahhzk5mg", Scheme::SolveOrProve),
        ("1kqaiiqmaiweheannznenwodpcidpmabgbok4o", Scheme::Finished),
    ] {
        let assignment = Some(Assignment { set: 987_654, student: 31, scheme });
        check(fragment, TowerLink { view: View { assignment, ..View::default() }, ..cubes() });
    }
}

#[test]
fn a_shelf_opens_and_keeps_the_lines_that_it_cannot_read() {
    let mut shelf = Shelf::read(SHELF).unwrap();
    let custom = TowerLink { view: View::of(Mode::Edit), ..custom() };
    assert_eq!(shelf.links().collect::<Vec<_>>(), [custom.clone(), cubes()].map(Link::Tower));

    shelf.keep(&Link::Tower(octahedra()));
    shelf.keep(&Link::Tower(cubes()));
    shelf.remove(&Link::Tower(custom));
    let stored = shelf.write();
    assert!(stored.lines().any(|line| line == "2fromalaterrelease"));
    let links: Vec<_> = Shelf::read(&stored).unwrap().links().collect();
    assert_eq!(links, [cubes(), octahedra()].map(Link::Tower));
}

#[test]
fn a_shelf_of_another_version_is_left_alone() {
    assert_eq!(Shelf::read(&SHELF.replace("shelf 1", "shelf 2")), None);
    assert_eq!(Shelf::read(""), Some(Shelf::default()));
}

#[test]
fn the_text_of_each_other_solid() {
    let of = |solid, blocks| TowerLink::new(puzzle("", solid, &[RED, GREEN], blocks));
    for (text, expected) in [
        (include_str!("samples/octahedra-1.txt"), octahedra()),
        (include_str!("samples/tetrahedra-1.txt"), of(Solid::Tetrahedron, "0000 1110")),
        (include_str!("samples/dodecahedra-1.txt"), of(Solid::Dodecahedron, "010101010101")),
        (include_str!("samples/icosahedra-1.txt"), of(Solid::Icosahedron, "00000111111111100000")),
    ] {
        assert_eq!(Reading::of(text, None).unwrap().link(), Link::Tower(expected));
    }
}

#[test]
fn the_other_three_solids() {
    let of = |solid, blocks| TowerLink::new(puzzle("", solid, &[RED, GREEN], blocks));
    check("1yadeiqmckviepzkvgi", of(Solid::Dodecahedron, "010101010101"));

    let choice = Some(Choice::Map(Arrows { faces: digits("21 12 30") }));
    let solved =
        TowerLink { view: View::of(Mode::Solve), choice, ..of(Solid::Tetrahedron, "0000 1110") };
    check("1giceiqmebyrgs3aaeoxyfoy", solved);

    let mut spun = of(Solid::Icosahedron, "00000111111111100000");
    let placements = Vec::from_iter(Solid::Icosahedron.placement(4, 14));
    (spun.position, spun.view.moves) = (Some(Stack { order: vec![0], placements }), 1);
    check("1kieeiqmca77ayjbdqdw4bbi7", spun);
}

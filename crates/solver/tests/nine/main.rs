//! Tests of the nine-colour solver. The CSV files hold the true table, as three programs agree on it.
#![cfg(test)]

mod backtracker;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::nine::{
    Board, Classes, NameError, Pieces, Position, RuleError, Set, Shape, generate, table,
};

fn figure_1(shape: Shape) -> Set {
    Set::from_name("/:Z[yz", shape).unwrap()
}

/// The solutions of Figure 1's set that have the colours of a grid from the paper.
fn with_colours(grid: &str) -> Vec<Board> {
    let set = figure_1(Shape::Straight);
    let colours: Vec<_> =
        grid.bytes().filter(u8::is_ascii_digit).map(|it| Some(usize::from(it - b'1'))).collect();
    let images = set.solutions().into_iter().flat_map(|(_, board)| board.images());
    images.filter(|board| *colours == board.colours(&set)).collect()
}

#[test]
fn every_cell_of_the_table() {
    let rows = table();
    let lines = rows.iter().enumerate().map(|(at, row)| {
        let dicubes =
            row.set.pieces().dicubes.map(|[a, b]| format!("{}{}", a + 1, b + 1)).join(" ");
        let counts = row.solutions.map(|it| it.to_string())[..5].join(",");
        format!(
            "{},{},{dicubes},{},{},{counts}",
            at + 1,
            row.set.name(),
            row.members,
            row.reduced_members
        )
    });
    assert_eq!(
        lines.collect::<Vec<_>>(),
        include_str!("farhi-table.csv").lines().skip(1).collect::<Vec<_>>()
    );
    let totals = rows.iter().enumerate().map(|(at, row)| {
        format!("{},{},{}", at + 1, row.total(Shape::Straight), row.total(Shape::Bent))
    });
    assert_eq!(
        totals.collect::<Vec<_>>(),
        include_str!("farhi-totals.csv").lines().skip(1).collect::<Vec<_>>()
    );
}

#[test]
fn a_plain_backtracker_confirms_a_sample() {
    let rows = table();
    for row in [10, 86, 95, 140].map(|number| &rows[number - 1]) {
        let count = |position: Position| {
            backtracker::completions(&row.set.pieces().dicubes, position.cells())
        };
        let expected: Vec<_> =
            row.solutions.iter().zip([2, 8, 1, 2, 2, 1]).map(|(a, b)| a * b).collect();
        assert_eq!(Position::ALL.map(count).to_vec(), expected, "{}", row.set.name());
    }
}

#[test]
fn the_way_to_148() {
    let funnel = Classes::new().funnel();
    assert_eq!(
        [funnel.selections, funnel.valid, funnel.reduced, funnel.classes],
        [1_251_677_700, 133_105, 10_691, 148]
    );
    assert_eq!(table().iter().map(|row| row.members).sum::<usize>(), 133_105);
}

#[test]
fn figure_4_has_its_identifiers() {
    let set = figure_1(Shape::Straight);
    for (grid, identifier) in
        [("185463792 279518634 346927851", [0, 3, 8]), ("346517892 179628453 285934761", [1, 3, 8])]
    {
        assert_eq!(with_colours(grid)[0].identifier(&set), Some(identifier));
    }
}

#[test]
fn the_transformations_reach_five_more_from_figure_4() {
    let set = figure_1(Shape::Straight);
    let mut reached = vec![with_colours("185463792 279518634 346927851")[0].standard().unwrap()];
    let mut at = 0;
    while let Some(board) = reached.get(at) {
        for (_, next) in board.transformations(&set) {
            assert!(next.is_solved(&set));
            let next = next.standard().unwrap();
            if !reached.contains(&next) {
                reached.push(next);
            }
        }
        at += 1;
    }
    assert_eq!(reached.len(), 6);
}

#[test]
fn two_cubes_of_a_colour_force_the_third() {
    let (set, shape) = (figure_1(Shape::Straight), Shape::Straight);
    let tricube = Board::default().with(shape, 0, &[0, 9, 18]).unwrap();
    // Dicube 1 is colours 0 and 1.
    let apart = tricube.with(shape, 1, &[13, 22]).unwrap();
    assert_eq!((apart.repeats(&set), apart.forced(&set)), (vec![], vec![(26, 0), (8, 1)]));
    assert_eq!(tricube.with(shape, 1, &[4, 5]).unwrap().repeats(&set)[0].cells, [0, 4]);
    for cells in [&[0, 1][..], &[2, 3], &[4, 27], &[4], &[3, 4, 5]] {
        assert_eq!(tricube.with(shape, 1, cells), None);
    }
    let places = |shape, piece| Board::default().places(shape, piece).len();
    assert_eq!([places(shape, 0), places(Shape::Bent, 0), places(shape, 1)], [54, 288, 108]);
}

#[test]
fn each_broken_rule_is_named() {
    let broken = |piece: usize, dicube: [usize; 2]| {
        let mut pieces = *figure_1(Shape::Bent).pieces();
        pieces.dicubes[piece - 1] = dicube;
        Set::new(pieces).unwrap_err()
    };
    assert_eq!(broken(2, [3, 3]), RuleError::OneColour { piece: 2, colour: 3 });
    assert_eq!(broken(2, [1, 0]), RuleError::GivenTwice { first: 1, second: 2 });
    assert_eq!(broken(2, [0, 8]), RuleError::NotThree { colour: 3, cubes: 2 });
    assert_eq!(broken(2, [0, 9]), RuleError::NoSuchColour { piece: 2 });
    assert_eq!(Set::from_name("/:Z", Shape::Bent), Err(NameError::Length { found: 3 }));
    assert_eq!(
        Set::from_name("/:Zlyz", Shape::Bent),
        Err(NameError::Character { position: 4, found: 'l' })
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1973),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn renaming_changes_neither_class_nor_count(
        number in 1..=148_usize,
        names in Just((0..9_usize).collect::<Vec<_>>()).prop_shuffle(),
        turned: bool,
        shape in prop::sample::select(vec![Shape::Straight, Shape::Bent]),
    ) {
        let row = &table()[number - 1];
        let tricube = if turned { [2, 1, 0] } else { [0, 1, 2] }.map(|it| names[it]);
        let dicubes = row.set.pieces().dicubes.map(|dicube| dicube.map(|it| names[it]));
        let set = Set::new(Pieces { shape, tricube, dicubes }).unwrap();
        let classes = Classes::new();
        prop_assert_eq!(classes.number_of(&set), number);
        prop_assert_eq!(classes.number_of(&Set::from_name(&set.name(), shape).unwrap()), number);
        let solutions = set.solutions();
        prop_assert_eq!(solutions.len(), row.total(shape));
        for (_, board) in solutions {
            prop_assert!(board.is_solved(&set));
            prop_assert_eq!(board.images()[29].standard(), Some(board));
        }
    }

    #[test]
    fn generated_sets_can_be_solved(seed: u64) {
        prop_assert!(!generate(seed).solutions().is_empty());
    }

    #[test]
    fn any_name_is_refused_or_comes_back(names in prop::collection::vec("[./9DZ][:CDOZ][ZOeb][\\[peQ][ypex][zp]|\\PC{0,7}", 200)) {
        for name in names {
            if let Ok(set) = Set::from_name(&name, Shape::Straight) {
                prop_assert_eq!(Set::new(*set.pieces()).map(|set| set.name()), Ok(name));
            }
        }
    }
}

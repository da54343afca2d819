//! Happy Cubes in links, and the ready ones.

use proptest::prelude::*;
use tantalizer::happy::{Face, Piece, Placement, Pose};
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::{Position, Puzzle, library};
use tantalizer_notation::link::{Link, LinkError, Mode, Part, View};

fn amber() -> Puzzle {
    library::all().swap_remove(0)
}

#[test]
fn a_version_1_link_opens_whole() {
    let lying = Placement::new(2, Pose::FLIP.then(Pose::TURN)).unwrap();
    let expected = Link::Happy(HappyLink {
        view: View { mode: Mode::Learn, moves: 4, step: Some(3), page: [4, 0], ..View::default() },
        position: Position::default().with(Some(Face::Left), lying),
        seconds: 75,
        ..HappyLink::new(amber())
    });
    assert_eq!(
        Link::open("16zfblurcdirfexpc3uwt2uvkifwwezlse3ebfcdeac4aadsomqagwqzgl4"),
        Ok(expected.clone()),
        "{}",
        expected.fragment()
    );
}

#[test]
fn a_solution_that_solves_nothing_is_refused() {
    let solution = amber().set().unwrap().solutions()[0];
    let link =
        |solution| Link::Happy(HappyLink { solution: Some(solution), ..HappyLink::new(amber()) });
    assert_eq!(Link::open(&link(solution).fragment()), Ok(link(solution)));
    assert_eq!(
        Link::open(&link(solution.without(3)).fragment()),
        Err(LinkError::Invalid { part: Part::Position })
    );
}

#[test]
fn a_wrong_total_names_the_piece_to_check() {
    let mut puzzle = amber();
    let (row, column) = puzzle.pieces[3]
        .rim_cells()
        .skip(2)
        .step_by(4)
        .find(|it| puzzle.pieces[3].has(it.0, it.1))
        .unwrap();
    puzzle.pieces[3] = puzzle.pieces[3].toggled(row, column);
    let message = tantalizer_words::happy::checked_set(&puzzle).unwrap_err().to_string();
    assert!(message.starts_with("The pieces have 97 cells, not 98: 1 too few."), "{message}");
    assert!(message.ends_with("Check piece 2 (row 5, column 3), or piece 4."), "{message}");
    // The first suspect is as good a mend as the piece that was really changed.
    puzzle.pieces[1] = puzzle.pieces[1].toggled(4, 2);
    assert!(!puzzle.set().unwrap().solutions().is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn any_pieces_and_position_survive_a_link(side in 4..=8_usize, cells: [u64; 6], moves in prop::collection::vec((0..7_usize, 0..48_usize), 0..9)) {
        let pieces = cells.map(|bits| Piece::new(side, |row, column| bits >> (8 * row + column) & 1 == 1).unwrap());
        let position = moves.into_iter().fold(Position::default(), |position, (face, matrix)| {
            position.with(Face::ALL.get(face).copied(), Placement::all().nth(matrix).unwrap())
        });
        let link = Link::Happy(HappyLink { position, ..HappyLink::new(Puzzle { title: "Ünï <b>".into(), pieces }) });
        prop_assert_eq!(Link::open(&link.fragment()), Ok(link));
    }
}

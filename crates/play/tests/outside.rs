//! The commercial Happy Cubes, which are not ours to ship. To run these tests:
//!
//! `TANTALIZER_OUTSIDE_DATA=FOLDER cargo test -p tantalizer-play --test outside -- --ignored`

use tantalizer::happy::{Piece, Pose};
use tantalizer_notation::happy::{Puzzle, library, text};
use tantalizer_play::happy::study::paper_cubes;

fn read(file: &str) -> String {
    let folder = std::env::var("TANTALIZER_OUTSIDE_DATA").expect("TANTALIZER_OUTSIDE_DATA is set");
    std::fs::read_to_string(format!("{folder}/{file}")).expect("the file is there")
}

/// Each follows a comment with its name.
fn commercial_cubes() -> Vec<(String, Puzzle)> {
    let cube = |block: &str| {
        let (name, drawing) = block.split_once('\n')?;
        Some((name.trim().to_owned(), text::read(drawing).ok()?.puzzle))
    };
    read("happy-cubes.txt").split("// ").filter_map(cube).collect()
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn the_shapes_give_every_value_in_the_table() {
    let cubes = commercial_cubes();
    assert_eq!(paper_cubes().len(), 12);
    for (name, indicators) in paper_cubes() {
        let (_, puzzle) = cubes.iter().find(|cube| cube.0 == name).expect(name);
        assert_eq!(puzzle.set().unwrap().analyse().indicators, indicators, "{name}");
    }
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn no_ready_cube_is_a_commercial_one() {
    let shapes = |puzzle: &Puzzle| {
        let mut shapes = puzzle
            .pieces
            .map(|piece: Piece| Pose::ALL.map(|pose| piece.posed(pose)).into_iter().min());
        shapes.sort();
        shapes
    };
    let typed = ["6x6.json", "brackets.txt", "frame.txt", "no-gaps.txt", "x-and-o.txt"];
    let typed = typed.map(|file| text::read(&read(&format!("typed/happy-{file}"))).unwrap().puzzle);
    for theirs in commercial_cubes().into_iter().map(|cube| cube.1).chain(typed) {
        assert!(library::all().iter().all(|ours| shapes(ours) != shapes(&theirs)));
    }
}

//! Happy Cubes that other people saved, which are not ours to ship. To run these tests:
//!
//! `TANTALIZER_OUTSIDE_DATA=FOLDER cargo test -p tantalizer-notation --test outside -- --ignored`

use tantalizer_notation::happy::Puzzle;
use tantalizer_notation::happy::text::{claims, read};
use tantalizer_notation::text::decode;

fn text(file: &str) -> String {
    let folder = std::env::var("TANTALIZER_OUTSIDE_DATA").expect("TANTALIZER_OUTSIDE_DATA is set");
    decode(&std::fs::read(format!("{folder}/typed/{file}")).expect(file)).expect(file)
}

fn puzzle(file: &str) -> Puzzle {
    assert!(claims(&text(file)), "{file}");
    read(&text(file)).expect(file).puzzle
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn drawings_frames_and_lists() {
    for (file, solutions) in [
        ("happy-brackets.txt", 3),
        ("happy-no-gaps.txt", 3),
        ("happy-frame.txt", 3),
        ("happy-x-and-o.txt", 4),
        ("happy-6x6.json", 2),
    ] {
        assert_eq!(puzzle(file).set().map(|set| set.solutions().len()), Ok(solutions), "{file}");
    }
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn one_cell_short() {
    let fault = puzzle("happy-one-cell-short.txt").set().unwrap_err().to_string();
    assert!(fault.contains("97") && fault.contains("98"), "{fault}");
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn towers_are_not_claimed() {
    for form in [
        "40-tuples",
        "colour-words",
        "count-then-pairs",
        "nested-pairs",
        "palette-line",
        "pasted-nets",
    ] {
        assert!(!claims(&text(&format!("cubes-{form}.txt"))), "{form}");
    }
}

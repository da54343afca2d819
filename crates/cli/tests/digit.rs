//! The built command, on digit riddles.

mod common;

use common::run;
use serde_json::json;

const ENIGMA: &str = include_str!("../../notation/library/digit/enigma-362.txt");

#[test]
fn enigma_362_is_solved_from_its_text() {
    for (switch, solutions) in [("", "2"), ("six-nine: same", "1"), ("zero: sideways", "2")] {
        let counted = run(&["count", "-", "--json"], format!("{ENIGMA}{switch}")).json();
        assert_eq!(counted["readings"], json!([[7921, 5625, 1568, 5189]]));
        assert_eq!((&counted["solutions"], &counted["answer"]), (&json!(solutions), &json!(5189)));
    }
    let solved = run(&["solve", "-", "--json"], ENIGMA).json();
    assert_eq!(solved["solvable"], true);
    assert_eq!(solved["cube"][4], json!({ "face": "top", "digit": 6, "turns": 2 }));
    assert!(run(&["count", "-"], ENIGMA).stdout.contains("The answer is unique: 5189."));
}

#[test]
fn a_face_order_is_said_to_be_unused() {
    let ran = run(&["count", "-", "--order", "top left front right bottom back"], ENIGMA);
    assert!(ran.stderr.contains("The face order was not used"));
}

#[test]
fn no_solution_is_an_answer() {
    let ran = run(&["solve", "-", "--json"], ENIGMA.replacen("square", "equals-1521", 1));
    assert_eq!((ran.status, &ran.json()["solvable"]), (Some(0), &json!(false)));
}

#[test]
fn a_long_count_stops_with_lower_bounds() {
    let ran = run(&["count", "-", "--json", "--timeout", "0"], "fresh\nread any: look\n".repeat(6));
    assert_eq!(ran.status, Some(3));
    assert_eq!(ran.json()["at_least"], json!(["solutions", "readings"]));
    assert!(ran.json()["answers"].is_null(), "no number is asked for");
    assert_ne!(ran.json()["solutions"], "0");
}

#[test]
fn a_generated_riddle_has_a_unique_answer() {
    let text = run(&["generate", "digits", "--seed", "3"], "").stdout;
    let counted = run(&["count", "-", "--json"], text).json();
    assert!(counted["solutions"] == "1" && counted["answer"].is_number());
}

#[test]
fn an_unknown_word_is_bad_input() {
    let refused = run(&["count", "-"], ENIGMA.replace("top top", "top tip"));
    assert!(refused.status == Some(2) && refused.stderr.contains("Line 9: “tip” is not a twist"));
}

#[test]
fn the_output_for_people_keeps_its_layout() {
    let cube = "front: a 7; back: a 2; left: an 8 with its top to the right; \
        right: a 5 with its top to the right; top: a 6 upside down; bottom: a 1";
    let ways_up = "Digits are as on a net, with the top and the bottom joined to the front.";
    let (heading, numbers) = ("Enigma 362: 4 numbers in 33 steps", "7921, 5625, 1568, 5189");
    assert_eq!(
        run(&["solve", "-"], ENIGMA).stdout,
        format!("{heading}\n\nNumbers: {numbers}\nCube: {cube}\n\n{ways_up}\n")
    );
    let found = "Found 1 solution. The answer is unique: 5189.";
    assert_eq!(
        run(&["count", "-"], format!("{ENIGMA}six-nine: same")).stdout,
        format!("{heading}\n\n{found}\n\nNumbers:\n  {numbers}\n\nCubes:\n  {cube}\n\n{ways_up}\n")
    );
}

#[test]
fn several_properties_home_and_repeats_are_counted() {
    let text =
        "read square multiple-of-7: look left look left look\nhome\nask any: look left look\n";
    let readings = |text: &str| run(&["count", "-", "--json"], text).json()["readings"].clone();
    assert_eq!(readings(text), json!([[196, 19], [784, 78]]));
    assert_eq!(
        readings(&format!("{text}repeats: allowed")),
        json!([[196, 19], [441, 44], [784, 78]])
    );
}

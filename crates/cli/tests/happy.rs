//! The commands, on Happy Cubes.

mod common;

use common::run;

const AGATE: &str = include_str!("../../notation/library/happy/agate.txt");

#[test]
fn a_cube_is_counted_and_measured() {
    let counts = run(&["count", "--json", "-"], AGATE).json();
    assert_eq!(
        (&counts["solutions"], &counts["c1"], &counts["cs1"]),
        (&"3".into(), &8.into(), &3.into())
    );
    assert!(run(&["count", "-"], AGATE).stdout.contains("19/2  expected steps"));
}

#[test]
fn a_solution_is_a_net_of_all_98_cells() {
    let net = run(&["solve", "-"], AGATE).stdout;
    assert_eq!(net.rsplit("\n\n").next().unwrap().chars().filter(char::is_ascii_digit).count(), 98);
    assert_eq!(run(&["solve", "--json", "-"], AGATE).json()["faces"].as_array().unwrap().len(), 6);
}

#[test]
fn a_generated_cube_has_one_solution() {
    let text =
        run(&["generate", "happy", "--seed", "4", "--side", "6", "--difficulty", "hard"], "")
            .stdout;
    assert!(text.contains("Hard 6×6, no. 4"), "{text}");
    assert_eq!(run(&["count", "--json", "-"], text).json()["solutions"], "1");
    assert_eq!(run(&["generate", "happy", "--seed", "4", "--side", "9"], "").status, Some(2));
}

#[test]
fn a_wrong_total_is_bad_input() {
    let ran = run(&["solve", "-"], AGATE.replacen(".#.", "...", 1));
    assert_eq!(ran.status, Some(2));
    assert!(
        ran.stderr.contains("97 cells") && ran.stderr.contains("Check piece"),
        "{}",
        ran.stderr
    );
}

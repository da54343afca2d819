//! The `census` command.

mod common;

use common::run;

#[test]
fn four_cubes_are_counted_and_solved() {
    let census = run(&["census", "--blocks", "4", "--json"], "").json();
    assert_eq!(
        [&census["games"], &census["solvable"], &census["unique"]],
        ["4207395", "499618", "1907"]
    );
    let bar = &census["bars"][5];
    let example = format!("cubes\n{}", bar["example"].as_str().unwrap().replace(' ', "\n"));
    assert_eq!(run(&["count", "--json", "-"], example).json()["solutions"], bar["solutions"]);
}

#[test]
fn more_cubes_are_only_counted() {
    let census = run(&["census", "--blocks", "5", "--json"], "").json();
    assert_eq!(census, serde_json::json!({ "blocks": 5, "games": "10265825788" }));
    assert!(
        run(&["census", "--blocks", "3"], "").stdout.contains("Different games: 5,306\nSolvable:")
    );
}

#[test]
fn a_size_past_the_limit_is_refused() {
    for blocks in ["0", "13"] {
        let ran = run(&["census", "--blocks", blocks], "");
        assert_eq!(ran.status, Some(2));
        assert!(ran.stderr.contains("1 to 12 cubes"), "{}", ran.stderr);
    }
}

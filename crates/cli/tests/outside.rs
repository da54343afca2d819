//! Cube files that other people saved, which are not ours to ship. To run these tests:
//!
//! `TANTALIZER_OUTSIDE_DATA=FOLDER cargo test -p tantalizer-cli --test outside -- --ignored`

mod common;

use serde_json::Value;

fn count(file: &str, options: &[&str]) -> Value {
    let folder = std::env::var("TANTALIZER_OUTSIDE_DATA").expect("TANTALIZER_OUTSIDE_DATA is set");
    let path = format!("{folder}/typed/{file}");
    let ran = common::run(&[&["count", "--json", &path], options].concat(), "");
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    ran.json()
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn forty_tuples() {
    let counts = count("cubes-40-tuples.txt", &[]);
    assert_eq!([&counts["solutions"], &counts["distinct"], &counts["maps"]], ["1600", "44", "6"]);
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn pairs_and_nets() {
    assert_eq!(count("cubes-nested-pairs.txt", &[])["solutions"], "0");
    assert_eq!(count("cubes-count-then-pairs.txt", &[])["solutions"], "1");
    assert_eq!(count("cubes-pasted-nets.txt", &[])["solutions"], "1");
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn other_face_orders() {
    for (file, order) in [
        ("cubes-palette-line.txt", "top left front right bottom back"),
        ("cubes-colour-words.txt", "front right back left top bottom"),
    ] {
        assert_eq!(count(file, &["--order", order])["solutions"], "1", "{file}");
    }
}

//! `tantalizer figure`.
#![cfg(test)]

#[expect(dead_code, reason = "figures are not JSON")]
mod common;

use common::Ran;

const CUBES: &str = include_str!("../../notation/library/towers/instant-insanity.txt");
const OCTAHEDRA: &str = include_str!("../../notation/library/towers/simoson-octahedra.txt");
const IMPOSSIBLE: &str = include_str!("../../notation/library/towers/fools-errand.txt");
const TETRAHEDRA: &str = include_str!("../../notation/library/towers/six-pyramids.txt");
const NINE: &str = include_str!("../../notation/library/nine/figure-1.txt");
const NO_NINE: &str = include_str!("../../notation/library/nine/nothing.txt");
const HAPPY: &str = include_str!("../../notation/library/happy/agate.txt");
const RIDDLE: &str = include_str!("../../notation/library/digit/enigma-362.txt");

fn figure(arguments: &str, puzzle: &str) -> Ran {
    common::run(
        &["figure", "-"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(),
        puzzle,
    )
}

#[test]
fn each_subject_prints_one_picture_in_either_format() {
    let all = [
        (OCTAHEDRA, "graph component map components dual tower nets"),
        (TETRAHEDRA, "search tower"),
        (IMPOSSIBLE, "component"),
        (NINE, "cube graph pieces"),
        (HAPPY, "cube nets pieces"),
        (RIDDLE, "cube nets"),
    ];
    for (puzzle, subjects) in all {
        for subject in subjects.split(' ') {
            let [svg, tikz] =
                ["svg", "tikz"].map(|it| figure(&format!("--of {subject} --format {it}"), puzzle));
            assert!(
                svg.stdout.starts_with("<svg ") && svg.stdout.ends_with("</svg>\n"),
                "{}",
                svg.stderr
            );
            assert_eq!(tikz.stdout.matches(r"\begin{tikzpicture}").count(), 1);
            assert!(tikz.stdout.ends_with("\\end{tikzpicture}\n"));
        }
    }
}

#[test]
fn options_choose_the_figure() {
    assert!(figure("--of tower --map 2", OCTAHEDRA).stdout.contains("Twists split 4 and 2"));
    assert!(figure("--of dual --block 5", OCTAHEDRA).stdout.contains("Block 5’s faces"));
    assert!(figure("--of graph --format tikz --overlays", CUBES).stdout.contains(r"\only<5->"));
    let repeats = |arguments| figure(arguments, CUBES).stdout.contains(">!</text>");
    assert_eq!(["--of tower", "--of tower --unsolved"].map(repeats), [false, true]);
    let red = |arguments| figure(arguments, CUBES).stdout.contains("#d23a26");
    assert_eq!(["--of nets", "--of nets --grey"].map(red), [true, false]);
}

#[test]
fn a_figure_that_cannot_be_drawn_is_refused_with_the_reason() {
    let refusals = [
        ("--of graph", TETRAHEDRA, "--of can be search, tower or nets."),
        ("--of tower", HAPPY, "--of can be cube, nets or pieces."),
        ("--of components", IMPOSSIBLE, "No solution."),
        ("--of tower", IMPOSSIBLE, "add --unsolved."),
        ("--of cube", NO_NINE, "This set has no solution. To draw it as Play starts"),
        ("--of map --map 2", CUBES, "There is no map 2: the list ends at 1."),
        ("--of map --map 0", CUBES, "--map"),
        ("--of component --component 37", OCTAHEDRA, "the list ends at 36."),
        ("--of dual --block 7", OCTAHEDRA, "There is no block 7: the tower has 6."),
        ("--of graph --map 1", CUBES, "--map does not apply to --of graph"),
        ("--of graph --overlays", CUBES, "--overlays needs --format tikz"),
        ("--of nets --format tikz --overlays", CUBES, "no steps"),
    ];
    for (arguments, puzzle, reason) in refusals {
        let ran = figure(arguments, puzzle);
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(2), ""), "{arguments}");
        assert!(ran.stderr.contains(reason), "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn a_symbol_that_tex_cannot_set_gets_a_note() {
    let ran = figure("--of graph --format tikz", "colours: Ж=красный, B\nЖ B Ж B Ж B\nB Ж Ж B B Ж");
    assert!(ran.stderr.contains("note: pdfLaTeX has no font for “Ж”"), "{}", ran.stderr);
}

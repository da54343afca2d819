//! Every search, on random scripts, against the brute force.

use std::collections::BTreeSet;

use oorandom::Rand32;
use tantalizer::digit::{
    Cube, Kind, Line, Mark, Nearest, Property, Readings, Riddle, Rules, Solutions, Trial, Twist,
    Verdict,
};
use tantalizer::{Budget, Listing, Resumable};

use crate::{brute_force, read};

/// Each cube that fits, with each sequence of numbers that it gives.
type Expected = BTreeSet<(Cube, Vec<u32>)>;

fn random_property(random: &mut Rand32) -> Property {
    let mut below = |bound: u32| random.rand_range(0..bound);
    let kinds = [
        Kind::Square,
        Kind::TwiceSquare,
        Kind::Cube,
        Kind::Prime,
        Kind::Triangular,
        Kind::Palindrome,
        Kind::MultipleOf(1 + below(30)),
        Kind::Equals(below(100)),
        Kind::Any,
    ];
    Property { kind: kinds[below(9) as usize], negated: below(5) == 0 }
}

fn random_riddle(random: &mut Rand32) -> Option<Riddle> {
    let (mut lines, count) = (Vec::new(), random.rand_range(1..5));
    for at in 0..count {
        for _ in 0..random.rand_range(0..3) {
            lines.push(match random.rand_range(0..3) {
                0 => Line::Fresh,
                1 => Line::Home,
                _ => Line::Twist(vec![Twist::ALL[random.rand_range(0..4) as usize]]),
            });
        }
        let properties = [1, 1, 1, 2, 2, 3][random.rand_range(0..6) as usize];
        let properties = (0..properties).map(|_| random_property(random)).collect();
        let run: String = (0..random.rand_range(1..10))
            .map(|_| char::from(b"ooolrtb"[random.rand_range(0..7) as usize]))
            .collect();
        lines.push(Line::read(properties, at + 1 == count, read(Kind::Any, false, &run).steps()));
    }
    let mut one_in = |odds: u32| random.rand_range(0..odds) == 0;
    let rules = Rules::default().with_six_as_nine(one_in(2)).with_zero_sideways(one_in(3));
    Riddle::new(lines, rules.with_repeats_allowed(one_in(2))).ok()
}

fn check_counts(riddle: &Riddle, expected: &Expected) {
    let cubes: BTreeSet<Cube> = expected.iter().map(|it| it.0).collect();
    let sequences: BTreeSet<&[u32]> = expected.iter().map(|it| &it.1[..]).collect();
    let answers: BTreeSet<u32> = sequences.iter().map(|it| it[it.len() - 1]).collect();

    let mut found: Vec<Cube> = Solutions::new(riddle).items().collect();
    found.sort_unstable();
    assert!(found.iter().eq(&cubes), "{riddle:?}");
    // Small slices, to show that pausing loses nothing.
    let mut readings = Readings::new(riddle, usize::MAX);
    let counts = (0..u32::MAX).find_map(|_| readings.resume(&mut Budget::new(50)));
    let counts = counts.expect("the search ends");
    assert_eq!((counts.solutions, counts.answers), (cubes.len() as u64, answers.len()));
    assert!(counts.first_answers.iter().eq(answers.iter().take(20)));
    assert!(readings.sequences().eq(sequences.iter().copied()), "{riddle:?}");
}

/// Tries a solution and its numbers, and then both with a small change.
fn check_near(
    riddle: &Riddle,
    expected: &Expected,
    (cube, numbers): &(Cube, Vec<u32>),
    random: &mut Rand32,
) {
    let trial = Trial::new(riddle, cube);
    assert!(trial.fault.is_none() && expected.contains(&(*cube, trial.numbers().collect())));

    for claim in [numbers.clone(), numbers.iter().map(|it| it ^ 1).collect()] {
        let is_possible = expected.iter().any(|it| it.1 == claim);
        match riddle.test(&claim) {
            Verdict::Possible { cube, .. } => {
                assert!(expected.contains(&(cube, claim)), "{riddle:?}");
            }
            Verdict::Impossible { .. } => assert!(!is_possible, "{riddle:?}"),
            Verdict::Undecided => {
                assert!(riddle.lines().iter().filter(|&it| *it == Line::Fresh).count() > 2);
            }
        }
    }

    let mark = Mark { digit: random.rand_range(0..10) as u8, turns: random.rand_range(0..4) as u8 };
    let mut attempt = *cube;
    if let Some(face) = attempt.iter_mut().flatten().last() {
        *face = mark.plain(riddle.rules());
    }
    let kept =
        |cube: &Cube| cube.iter().zip(attempt).filter(|(a, b)| a.is_some() && *a == b).count();
    let nearest = Nearest::new(riddle, &attempt).finish().expect("there is a solution");
    assert!(expected.iter().any(|it| it.0 == nearest));
    assert_eq!(Some(kept(&nearest)), expected.iter().map(|it| kept(&it.0)).max(), "{riddle:?}");
    let is_solution = expected.iter().any(|it| it.0 == attempt);
    assert!(!is_solution || Trial::new(riddle, &attempt).fault.is_none(), "{riddle:?}");
}

#[test]
fn random_scripts_agree_with_the_brute_force() {
    let (mut random, mut solvable) = (Rand32::new(362), Vec::new());
    for _ in 0..1500 {
        let Some(riddle) = random_riddle(&mut random) else { continue };
        let Some(expected) = brute_force::solve(&riddle, 4000) else { continue };
        check_counts(&riddle, &expected);
        for solution in expected.iter().step_by(200) {
            check_near(&riddle, &expected, solution, &mut random);
        }
        solvable.extend((!expected.is_empty()).then_some(riddle));
    }
    let with = |test: fn(&Riddle) -> bool| solvable.iter().filter(|it| test(it)).count();
    let covered = [
        with(|it| it.lines().contains(&Line::Fresh)),
        with(|it| it.lines().contains(&Line::Home)),
        with(|it| it.lines().iter().any(|line| line.properties().len() > 1)),
        with(|it| it.rules().repeats_allowed),
    ];
    assert!(solvable.len() >= 80 && covered.iter().all(|&it| it >= 30), "{covered:?}");
}

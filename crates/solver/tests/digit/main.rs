//! The digit cube: Enigma 362, and each rule on a small script.

mod brute_force;
mod random_scripts;

use std::collections::BTreeSet;

use tantalizer::digit::{
    ClaimFault, Counter, Cube, Fault, Hold, Kind, Line, Mark, Nearest, Property, Readings, Riddle,
    RiddleError, Rules, Solutions, Step, Trial, Twist, Verdict, generate,
};
use tantalizer::{Budget, Listing, Resumable};

fn one_pattern() -> Rules {
    Rules::default().with_six_as_nine(true)
}
const ANSWER: [u32; 4] = [7921, 5625, 1568, 5189];

/// A look is `o`, and a twist is its initial.
fn read(property: impl Into<Property>, asked: bool, run: &str) -> Line {
    let step = |it| "lrtb".find(it).map_or(Step::Look, |at| Step::Twist(Twist::ALL[at]));
    Line::Read { property: property.into(), asked, run: run.chars().map(step).collect() }
}

fn riddle(lines: Vec<Line>, rules: Rules) -> Riddle {
    Riddle::new(lines, rules).expect("a script within the limits")
}

fn enigma(rules: Rules) -> Riddle {
    let lines = vec![
        read(Kind::Square, false, "obobobo"),
        Line::Twist(vec![Twist::Left]),
        read(Kind::Square, false, "olototro"),
        Line::Fresh,
        read(Kind::TwiceSquare, false, "olololo"),
        Line::Twist(vec![Twist::Top; 2]),
        read(Property { kind: Kind::Square, negated: true }, true, "olololo"),
    ];
    riddle(lines, rules)
}

fn cube(marks: [(u8, u8); 6]) -> Cube {
    marks.map(|(digit, turns)| Some(Mark { digit, turns }))
}

fn solution() -> Cube {
    Solutions::new(&enigma(one_pattern())).items().next().expect("a solution")
}

#[test]
fn enigma_362_has_one_answer() {
    let sideways = Rules::default().with_zero_sideways(true);
    for (rules, solutions) in [(Rules::default(), 2), (one_pattern(), 1), (sideways, 2)] {
        let mut readings = Readings::new(&enigma(rules), 10);
        let counts = readings.resume(&mut Budget::unlimited()).unwrap();
        assert_eq!((counts.solutions, counts.first_answers), (solutions, vec![5189]));
        assert!(readings.sequences().eq([&ANSWER]));
    }
    assert_eq!(solution().map(|it| it.unwrap().digit), [7, 2, 8, 5, 6, 1]);
    assert!(Trial::new(&enigma(one_pattern()), &solution()).numbers().eq(ANSWER));
}

#[test]
fn the_claim_1521_fails_at_the_fourth_look() {
    let riddle = enigma(Rules::default());
    let Verdict::Impossible { step, fault, .. } = riddle.test(&[1521, 2601, 1568]) else {
        panic!()
    };
    assert_eq!((step, fault), (6, ClaimFault::Used(0)));
    let trial = Trial::new(&riddle, &cube([(1, 0), (2, 0), (6, 0), (8, 0), (5, 0), (1, 0)]));
    assert_eq!((trial.steps.len(), trial.fault), (7, Some(Fault::Twice([0, 5]))));
    assert!(matches!(riddle.test(&ANSWER), Verdict::Possible { .. }));
}

#[test]
fn a_trial_stops_at_each_kind_of_fault() {
    let riddle = riddle(vec![read(Kind::Square, true, "olo")], one_pattern());
    let stop = |front: (u8, u8), right: Option<(u8, u8)>, top: Option<(u8, u8)>| {
        let marks = [Some(front), None, None, right, top, None];
        let trial =
            Trial::new(&riddle, &marks.map(|it| it.map(|(digit, turns)| Mark { digit, turns })));
        (trial.steps.len(), trial.fault)
    };
    assert_eq!(stop((1, 0), None, None), (3, Some(Fault::Blank)));
    assert_eq!(stop((0, 0), None, None), (1, Some(Fault::LeadingZero)));
    assert_eq!(stop((4, 2), None, None), (1, Some(Fault::Unreadable(Mark { digit: 4, turns: 2 }))));
    assert_eq!(stop((1, 0), Some((6, 2)), None), (3, Some(Fault::Property(19))));
    assert_eq!(stop((1, 0), Some((9, 2)), Some((6, 1))), (3, Some(Fault::Twice([3, 4]))));
    assert_eq!(stop((1, 2), Some((9, 2)), Some((3, 1))), (3, None));
}

#[test]
fn a_twist_is_named_for_where_the_front_goes() {
    assert_eq!(Twist::ALL.map(|it| Hold::default().twisted(it).front()), [3, 2, 5, 4]);
    assert!(Hold::all().all(|it| Hold::new(it.top(), it.front()) == Some(it)));
}

#[test]
fn enigma_362_agrees_with_the_brute_force() {
    for (numbers, cubes) in [(1, 69), (2, 2), (4, 2)] {
        let riddle = enigma(Rules::default()).opening(numbers);
        let expected: BTreeSet<Cube> =
            brute_force::solve(&riddle, 50_000).unwrap().into_iter().map(|it| it.0).collect();
        assert_eq!(expected.len(), cubes);
        assert_eq!(Solutions::new(&riddle).items().collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn a_hundred_fresh_starts_still_pause_and_show_progress() {
    let lines = (0..100).flat_map(|at| [Line::Fresh, read(Kind::Any, at == 0, "o")]).collect();
    let mut counter = Counter::new(&riddle(lines, Rules::default()));
    assert_eq!(counter.resume(&mut Budget::new(200_000)), None);
    let counts = counter.so_far();
    assert!(!counts.exact && counts.solutions > 100 && counts.thousandths() < 1000);
    assert_eq!(counts.first_solutions.len(), 20);
}

#[test]
fn a_stretch_that_no_cube_fits_ends_the_search_early() {
    let mut lines = [0; 3].map(|_| [Line::Fresh, read(Kind::Any, false, "ololo")]).concat();
    lines.extend([Line::Fresh, read(Kind::Equals(1521), true, "obobobo")]);
    let counts = Counter::new(&riddle(lines, Rules::default())).resume(&mut Budget::new(200_000));
    assert_eq!(counts.map(|it| it.solutions), Some(0));
}

#[test]
fn scripts_past_a_limit_are_refused() {
    let refusal = |lines| Riddle::new(lines, Rules::default()).err();
    let long = |twists| vec![read(Kind::Any, true, "o"), Line::Twist(vec![Twist::Top; twists])];
    assert_eq!([199, 200].map(long).map(refusal), [None, Some(RiddleError::TooLong { line: 1 })]);
    assert_eq!(
        refusal(vec![read(Kind::Any, true, "ooooooo")]),
        Some(RiddleError::Digits { line: 0, found: 7 })
    );
    assert_eq!(refusal(vec![Line::Fresh]), Some(RiddleError::NothingRead));
}

#[test]
fn the_nearest_solution_keeps_what_it_can() {
    let mut attempt = solution();
    attempt[4] = attempt[4].map(|it| Mark { digit: 9, turns: (it.turns + 2) % 4 });
    let expected = attempt;
    (attempt[0], attempt[1]) = (Some(Mark { digit: 3, turns: 0 }), None);
    assert_eq!(Nearest::new(&enigma(Rules::default()), &attempt).finish(), Some(expected));
    let hopeless = riddle(vec![read(Kind::Equals(11), true, "olo")], one_pattern());
    assert_eq!(Nearest::new(&hopeless, &attempt).finish(), None);
}

#[test]
fn new_riddles_have_one_solution() {
    for seed in 0..4 {
        assert_eq!(brute_force::solve(&generate(seed), 100_000).unwrap().len(), 1);
    }
    assert!(generate(1) == generate(1) && generate(1) != generate(2));
}

#[test]
fn a_number_has_all_its_properties() {
    let run = read(Kind::Any, true, "ololo").steps();
    let answers = |kinds: &[Kind], rules| {
        let line = Line::read(kinds.iter().map(|&it| it.into()).collect(), true, run.clone());
        Riddle::new(vec![line], rules).map(|it| Counter::new(&it).finish().first_answers)
    };
    let (both, repeats) =
        ([Kind::Square, Kind::MultipleOf(7)], Rules::default().with_repeats_allowed(true));
    assert_eq!(answers(&both, Rules::default()), Ok(vec![196, 784]));
    assert_eq!(answers(&both, repeats), Ok(vec![196, 441, 784]));
    assert_eq!(answers(&[Kind::Cube; 10], repeats), answers(&[Kind::Cube], repeats));
    assert_eq!(
        answers(&[Kind::Cube; 11], repeats),
        Err(RiddleError::TooManyProperties { line: 0 })
    );
    assert_eq!(Line::read(vec![], true, run.clone()), read(Kind::Any, true, "ololo"));
}

#[test]
fn home_undoes_twists_and_fresh_starts() {
    let lines = vec![
        read(Kind::Equals(7), false, "olt"),
        Line::Fresh,
        read(Kind::Equals(3), false, "o"),
        Line::Home,
        read(Kind::Any, true, "o"),
    ];
    let counts = Counter::new(&riddle(lines, Rules::default())).finish();
    // The 3 is on any of the other five faces, any way up.
    assert_eq!((counts.solutions, counts.first_answers), (20, vec![7]));
    let within = Line::read(vec![], true, vec![Step::Look, Step::Home, Step::Look]);
    assert_eq!(
        Riddle::new(vec![within], Rules::default()),
        Err(RiddleError::HomeInNumber { line: 0 })
    );
}

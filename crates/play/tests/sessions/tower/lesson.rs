//! The lesson: by hand, by "show me", and on sets that have no solution.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::tower::{Difficulty, Edge, Fit, Map, Maps, Recipe, Verdict};
use tantalizer::{Listing, Solid};
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{Stage, Work};
use tantalizer_notation::tower::{Puzzle, library};
use tantalizer_play::census::Change;
use tantalizer_play::tower::{Edit, Intent, Learn, Play, Turn, marks};
use tantalizer_play::{Command, Intent as Shared, Spot};

use super::{Harness, ready, written};

/// Does some things, and returns what the lesson says then.
pub fn learn(session: &mut Harness, steps: &[Learn]) -> String {
    for &step in steps {
        session.act(Intent::Learn(step));
    }
    session.caption().to_string()
}

pub fn pick(edge: Edge) -> Learn {
    Learn::Pick(Spot::Edge(edge.block, edge.axis))
}

pub fn is_at_end(session: &Harness) -> bool {
    let (lesson, tower) = (&session.lesson, &session.puzzle().tower);
    !lesson.can_go_on(tower, !session.hides_answers()) && !lesson.is_waiting_for_student(tower)
}

/// Presses Next to the end, and returns every stage and caption on the way.
pub fn click_through(session: &mut Harness) -> Vec<(Stage, String)> {
    let mut seen = Vec::new();
    while !is_at_end(session) {
        let caption = learn(session, &[Learn::Next]);
        seen.push((session.lesson.work.stage, caption));
        assert!(seen.len() < 1000, "the lesson does not end");
    }
    seen
}

fn proof_of(puzzle: Puzzle) -> Vec<String> {
    let seen = click_through(&mut Harness::start(puzzle, Mode::Learn));
    seen.into_iter().filter(|it| it.0 == Stage::Proof).map(|it| it.1).collect()
}

pub fn with_map(puzzle: &Puzzle, map: &Map) -> Harness {
    let mut session = Harness::start(puzzle.clone(), Mode::Learn);
    learn(&mut session, &[Learn::Go(Stage::Components)]);
    let edges: Vec<_> = map.components().iter().flat_map(|it| it.edges().map(pick)).collect();
    assert!(learn(&mut session, &edges).contains("treasure map"));
    session
}

#[test]
fn next_solves_every_solvable_set_and_back_undoes_it_all() {
    for puzzle in library::all()[..7].iter().map(|ready| &ready.puzzle) {
        let mut session = Harness::start(puzzle.clone(), Mode::Learn);
        let steps = click_through(&mut session).len();
        assert_eq!(marks(&puzzle.tower, &session.lesson.work), [true; 4], "{}", puzzle.title);
        learn(&mut session, &vec![Learn::Back; steps]);
        assert_eq!(session.lesson.work, Work::default(), "{}", puzzle.title);
    }
}

#[test]
fn next_ends_with_the_method_and_leaves_out_the_optional_stages() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Learn);
    click_through(&mut session);
    assert!(learn(&mut session, &[Learn::Next]).starts_with("Solved"));
    assert_eq!(session.lesson.work.stage, Stage::Stack);
}

#[test]
fn a_link_from_any_step_opens_at_that_step() {
    for title in ["Simoson's octahedra", "Fool's Errand"] {
        let mut session = Harness::start(ready(title), Mode::Learn);
        while !is_at_end(&session) {
            learn(&mut session, &[Learn::Next]);
            assert_eq!(session.reopened().lesson.work, session.lesson.work);
        }
    }
}

#[test]
fn neighbouring_faces_are_not_an_edge() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Learn);
    let face = |face| Learn::Pick(Spot::Face(0, face));
    let said = learn(&mut session, &[Learn::Go(Stage::Graph), face(0), face(2)]);
    assert!(said.starts_with("Those green and red faces share an edge."), "{said}");
    assert!(session.lesson.work.edges.is_empty());
    assert!(learn(&mut session, &[face(1)]).contains("green is opposite white"));
    assert!(learn(&mut session, &[face(1)]).contains("already"));
}

#[test]
fn a_wrong_edge_is_told_its_rule() {
    // The pairs: GW RB RR, RG BB WG, WR BW GR, BR WG BW.
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Learn);
    let edge = |block, axis| pick(Edge { block, axis });
    learn(&mut session, &[Learn::Go(Stage::Components), edge(0, 2)]);
    assert!(learn(&mut session, &[edge(0, 0)]).starts_with("Block 1 has an edge here already."));
    assert!(learn(&mut session, &[edge(1, 0)]).contains("red 3 times, since a loop counts twice"));
    learn(&mut session, &[edge(1, 1), edge(3, 1)]);
    assert!(learn(&mut session, &[Learn::Impossible]).starts_with("This set can be solved."));

    let whole =
        [edge(0, 2), edge(1, 1), edge(3, 1), edge(0, 1), edge(1, 0), edge(2, 1), edge(3, 1)];
    assert!(learn(&mut session, &whole).starts_with("Now another component"));
    assert!(learn(&mut session, &[edge(1, 0)]).starts_with("That edge is in the left component"));
    assert_eq!(session.lesson.work.picks.len(), 4);
}

#[test]
fn every_map_is_accepted_and_leads_to_a_tower() {
    for puzzle in ["Drive Ya Crazy", "Mutando", "Simoson's octahedra"].map(ready) {
        for map in Maps::new(&puzzle.tower).items() {
            let mut session = with_map(&puzzle, &map);
            let seen = click_through(&mut session);
            let stacks = matches!(Fit::new(&puzzle.tower, &map).verdict(), Verdict::Stacks(_));
            let used = session.lesson.arrows(&puzzle.tower).unwrap().map(&puzzle.tower).unwrap();
            assert_eq!(used == map, stacks);
            assert_eq!(seen.iter().any(|it| it.1.starts_with("That map is a false lead")), !stacks);
            assert_eq!(marks(&puzzle.tower, &session.lesson.work), [true; 4]);
        }
    }
}

#[test]
fn undirected_cycles_repeat_a_colour_and_earn_no_mark() {
    let puzzle = ready("Instant Insanity");
    let mut session = Harness::start(puzzle.clone(), Mode::Learn);
    assert!(learn(&mut session, &[Learn::Go(Stage::Directions)]).contains("so it shows twice"));
    assert_eq!(marks(&puzzle.tower, &session.lesson.work), [true, true, false, false]);
}

#[test]
fn a_test_takes_only_the_true_answer() {
    let ready = &library::all()[1];
    let mut session = with_map(&ready.puzzle, &ready.published[0].map);
    while session.lesson.work.stage != Stage::Tests {
        learn(&mut session, &[Learn::Next]);
    }
    assert!(learn(&mut session, &[Learn::Answer(false)]).starts_with("Look again"));
    assert!(learn(&mut session, &[Learn::Answer(true)]).starts_with("Neighbour test, block 2"));
    assert!(learn(&mut session, &[Learn::Answer(true)]).starts_with("Look again"));
    assert!(learn(&mut session, &[Learn::Answer(false)]).starts_with("Block 2 fails."));
}

#[test]
fn an_impossible_set_ends_in_a_proof_by_cases() {
    let proof = proof_of(ready("Fool's Errand"));
    assert_eq!(proof.len(), 5);
    assert_eq!(proof[0], "These are all 4 components of the graph.");
    assert!(proof[1].starts_with("Component 1 cannot go with 2, 3 or 4"));
    assert!(proof[3].starts_with("Component 3 cannot go with 4"));
    assert!(proof[4].ends_with("So no tower exists."));

    assert!(proof_of(written("RRRRRG\nRRRRRG"))[0].contains("only 2 faces"));
    let dead_ends = proof_of(written("RRRRRR\nRGRGRG\nBBBBGB"));
    assert_eq!(dead_ends.iter().filter(|it| it.ends_with("by block 2.")).count(), 3);
}

#[test]
fn an_octahedral_proof_goes_through_every_map() {
    let difficulty = Difficulty::Impossible;
    let puzzle = Puzzle::generate(Recipe::new(Solid::Octahedron, 5, difficulty, 1)).unwrap();
    let maps = Maps::new(&puzzle.tower).items().count();
    assert_eq!(proof_of(puzzle).iter().filter(|it| it.starts_with("Map ")).count(), maps);
}

#[test]
fn a_challenge_shows_nothing() {
    let link = TowerLink {
        view: View { challenge: true, ..View::of(Mode::Solve) },
        ..TowerLink::new(ready("Instant Insanity"))
    };
    let mut session = Harness::at(Link::Tower(link));
    for intent in
        [Shared::Mode(Mode::Solve), Shared::Mode(Mode::Edit), Shared::Command(Command::Hint)]
    {
        session.send(intent);
    }
    assert_eq!((session.mode(), session.wanted()), (Mode::Play, vec![]));
    session.send(Shared::Mode(Mode::Learn));
    learn(&mut session, &[Learn::Go(Stage::Graph), Learn::Next, Learn::Go(Stage::Stack)]);
    assert_eq!(session.lesson.work, Work { stage: Stage::Graph, ..Work::default() });
    assert!(session.reopened().hides_answers());
}

#[test]
fn the_census_is_linked_and_outlasts_playing_an_example() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Learn);
    learn(&mut session, &[Learn::Go(Stage::Census)]);
    for change in [Change::Blocks(2), Change::Plot(true), Change::Bar(4)] {
        session.act(Intent::Census(change));
    }
    let shown = |it: &Harness| it.census().map(|it| (it.caption(), it.example().unwrap()));
    let (link, ours) = (session.entry(), shown(&session).unwrap());
    assert!(ours.0.to_string().contains("with 2 cubes"), "{}", ours.0);
    assert_eq!(shown(&session.reopened()).as_ref(), Some(&ours));

    session.act(Intent::Try(Box::new(ours.1.clone())));
    assert_eq!(shown(&session), None);
    session.revisit(&link);
    assert_eq!(shown(&session), Some(ours));
}

#[test]
fn next_and_back_turn_the_pages_of_the_census() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Learn);
    learn(&mut session, &[Learn::Go(Stage::Census)]);
    session.act(Intent::Census(Change::Blocks(2)));
    let mut plots = |steps: &[Learn]| {
        learn(&mut session, steps);
        session.census().map(|census| census.plot)
    };
    assert_eq!(plots(&[Learn::Next]), Some(true));
    assert_eq!(plots(&[Learn::Next]), Some(true));
    assert_eq!(plots(&[Learn::Back]), Some(false));
    assert_eq!(plots(&[Learn::Next, Learn::Go(Stage::History), Learn::Next]), Some(false));
    assert_eq!(plots(&[Learn::Back]), None);
    assert_eq!(session.lesson.work.stage, Stage::History);
}

fn steps() -> impl Strategy<Value = Learn> {
    use Stage::{Components, Directions, Graph, History, Proof, Stack, Tests};
    let stages = vec![Graph, Components, Directions, Tests, Stack, Proof, History];
    prop_oneof![
        4 => Just(Learn::Next),
        2 => Just(Learn::Back),
        2 => prop::sample::select(stages).prop_map(Learn::Go),
        4 => (0..7_usize, 0..5_usize).prop_map(|(block, axis)| pick(Edge { block, axis })),
        2 => (0..7_usize, 0..9_usize).prop_map(|(block, face)| Learn::Pick(Spot::Face(block, face))),
        1 => any::<bool>().prop_map(Learn::Answer),
        1 => Just(Learn::Impossible),
        1 => Just(Learn::RestartStage),
        1 => Just(Learn::Play(Play::Turn(Turn::Up))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(50),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn from_any_muddle_next_reaches_the_end(at in 0..8_usize, steps in prop::collection::vec(steps(), 0..50)) {
        let puzzle = &library::all()[at].puzzle;
        let mut session = Harness::start(puzzle.clone(), Mode::Learn);
        learn(&mut session, &steps);
        prop_assert_eq!(&session.reopened().lesson.work, &session.lesson.work);
        learn(&mut session, &[Learn::Go(Stage::Graph)]);
        let proved = click_through(&mut session).iter().any(|it| it.0 == Stage::Proof);
        prop_assert_eq!(marks(&puzzle.tower, &session.lesson.work) == [true; 4], !proved);
        prop_assert_eq!(proved, puzzle.title == "Fool's Errand");
    }
}

#[test]
fn the_released_plans_links_open_at_their_stages() {
    let plan = include_str!("../../../../notation/tests/samples/plan-links-1.txt");
    let open = |(name, url): (&'static str, &str)| {
        let session = Harness::idle(Link::open(url).unwrap());
        assert!(library::find(&session.puzzle().tower).is_some(), "{name}");
        (name, session.hides_answers(), session.lesson.work.stage)
    };
    let links = plan.lines().filter_map(|line| line.split_once(' '));
    let expected = [
        ("challenge", true, Stage::Guessing),
        ("guess", false, Stage::Guessing),
        ("graph", false, Stage::Graph),
        ("components", false, Stage::Components),
        ("arrows", false, Stage::Directions),
        ("stack", false, Stage::Stack),
        ("impossible", false, Stage::Components),
        ("history", false, Stage::History),
        ("octahedra", false, Stage::Tests),
        ("census", false, Stage::Census),
    ];
    assert_eq!(links.map(open).collect::<Vec<_>>(), expected);
}

#[test]
fn undoing_a_stray_edit_brings_the_lesson_back() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Learn);
    learn(&mut session, &[Learn::Next; 9]);
    let work = session.lesson.work.clone();
    assert!(!work.edges.is_empty());
    session.send(Shared::Mode(Mode::Edit));
    session.act(Intent::Edit(Edit::AddBlock));
    assert_ne!(session.lesson.work, work);
    session.act(Intent::Edit(Edit::AddBlock));
    session.command(Command::Undo);
    session.command(Command::Undo);
    assert_eq!(session.lesson.work, work);
}

//! The task, the drawn graph and the proof, from the student's side to the teacher's.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::Solid;
use tantalizer::tower::{Difficulty, Edge, Recipe, Tower};
use tantalizer_api::homework::Plan;
use tantalizer_notation::homework::Set;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{Stage, Work};
use tantalizer_play::store::MemoryStorage;
use tantalizer_play::tower::Learn;
use tantalizer_play::{Arrival, Command, Intent, Spot};

use crate::student::Student;
use crate::{Tab, cubes, marks, tower_link, url};

/// Every component, by trying each choice of edges.
pub fn components(tower: &Tower) -> Vec<Vec<usize>> {
    let choice =
        |number: usize| (0..tower.height()).map(|it| number / 3_usize.pow(it as u32) % 3).collect();
    let is_component = |axes: &Vec<usize>| {
        let pairs =
            tower.blocks().iter().zip(axes).map(|(faces, &it)| [faces[2 * it], faces[2 * it + 1]]);
        let ends: Vec<usize> = pairs.flatten().collect();
        tower.colours().all(|colour| ends.iter().filter(|&&it| it == colour).count() == 2)
    };
    (0..3_usize.pow(tower.height() as u32)).map(choice).filter(is_component).collect()
}

fn is_solvable(tower: &Tower) -> bool {
    let all = components(tower);
    all.iter().any(|one| all.iter().any(|other| one.iter().zip(other).all(|(a, b)| a != b)))
}

/// A set in which half cannot be solved, with the index of a student of each kind.
pub fn mixed() -> (Tab, std::rc::Rc<Set>, usize, usize) {
    let (tab, set) = Tab::with_set(4, cubes(4, Difficulty::Medium, 2));
    let with =
        |kind| (0..4).find(|&it| is_solvable(&tower_link(&set, it).puzzle.tower) == kind).unwrap();
    let (solvable, impossible) = (with(true), with(false));
    (tab, set, solvable, impossible)
}

fn marked(tab: &mut Tab, index: usize, student: &Student) -> (String, String) {
    let marking = tab.mark(&student.hand_in());
    (marks(&marking).remove(index), marking.students[index].flags.to_string())
}

#[test]
fn the_teachers_link_opens_on_the_task_each_time_and_a_hand_in_on_the_work() {
    let (storage, (_, set)) =
        (MemoryStorage::default(), Tab::with_set(1, cubes(4, Difficulty::Easy, 0)));
    let mut student = Student::on(set.link(0), &storage);
    assert!(student.0.session.outline().shows_task && !student.brief().has_work);
    student.0.apply(Intent::ShowTask(false));
    student.draw_graph(None);

    let again = Student::on(set.link(0), &storage);
    assert!(again.0.session.outline().shows_task);
    assert!(again.brief().standing().to_string().starts_with("1 of 4 done."));
    assert!(!Student::at(&student.here()).0.session.outline().shows_task);
    let reload = Arrival::Revisit(student.0.session.keys());
    student.0.apply(Intent::Follow(Box::new(set.link(0).clone()), reload));
    assert!(!student.0.session.outline().shows_task);
}

#[test]
fn a_tower_solved_in_play_earns_its_mark() {
    let (mut tab, set) = Tab::with_set(1, cubes(4, Difficulty::Medium, 0));
    let mut student = Student::at(set.link(0));
    student.solve_in_play();
    assert_eq!(marked(&mut tab, 0, &student), ("0001".into(), String::new()));
    assert_eq!(student.brief().done, 1);
    student.0.apply(Intent::Mode(Mode::Learn));
    student.draw_graph(None);
    student.pick_and_direct();
    assert_eq!(marked(&mut tab, 0, &student).0, "1111");
}

#[test]
fn a_wrong_edge_costs_only_the_graph_if_the_map_does_not_use_it() {
    for solid in [Solid::Cube, Solid::Octahedron] {
        let recipe = Recipe::new(solid, 5, Difficulty::Easy, 0);
        let (mut tab, set) = Tab::with_set(1, Plan::Towers { recipe, impossible_quarters: 0 });
        let [mut right, mut wrong] = [(); 2].map(|()| Student::at(set.link(0)));
        let unused = right.tower().edges().find(|it| it.block == 1 && !right.map().contains(it));
        right.draw_graph(None);
        wrong.draw_graph(unused);
        assert_eq!((right.said(), right.brief()), (wrong.said(), wrong.brief()));
        wrong.pick_and_direct();
        let flag = "The graph is wrong for block 2.".into();
        assert_eq!(marked(&mut tab, 0, &wrong), ("0110".into(), flag));
        assert!(wrong.lesson().can_go_on(&wrong.tower(), false));
    }
}

#[test]
fn a_map_of_edges_that_the_blocks_lack_earns_nothing_and_cannot_be_stacked() {
    let (mut tab, set) = Tab::with_set(2, cubes(4, Difficulty::Medium, 0));
    // The whole of another student's work, on this student's screen.
    let (mut copier, other) = (Student::at(set.link(0)), Student::at(set.link(1)));
    let theirs = other.tower();
    theirs.edges().for_each(|edge| copier.draw(theirs.ends(edge)));
    copier.learn(Learn::Next);
    let pairs = tantalizer_play::tower::pairs_of(&copier.tower(), &copier.lesson().work.drawn);
    other.map().into_iter().for_each(|edge| copier.pick(pairs[3 * edge.block + edge.axis]));
    copier.learn(Learn::Next);
    assert_eq!(copier.lesson().work.stage, Stage::Directions);
    // A Gray code tries every way to point the arrows.
    for step in 1..256_u32 {
        if !copier.lesson().is_complete(&copier.tower()) {
            copier.pick(copier.lesson().work.picks[step.trailing_zeros() as usize].1);
        }
    }
    assert!(copier.said().starts_with("The blocks can’t follow these arrows."));
    copier.learn(Learn::Next);
    assert_eq!(copier.lesson().work.stage, Stage::Directions);
    assert_eq!((copier.brief().done, &*marked(&mut tab, 0, &copier).0), (3, "0000"));
}

#[test]
fn mending_an_edge_keeps_the_work_that_did_not_use_it() {
    let (mut tab, set) = Tab::with_set(1, cubes(4, Difficulty::Medium, 0));
    let mut student = Student::at(set.link(0));
    let unused = student.tower().edges().find(|it| !student.map().contains(it)).unwrap();
    student.draw_graph(Some(unused));
    student.pick_and_direct();
    student.learn(Learn::Go(Stage::Graph));
    student.pick(unused);
    assert_eq!(student.drawn(unused), None);
    student.learn(Learn::Go(Stage::Directions));
    assert_eq!(student.lesson().work.stage, Stage::Graph);
    student.draw(student.tower().ends(unused));
    assert_eq!(marked(&mut tab, 0, &student), ("1110".into(), String::new()));
    (0..2).for_each(|_| student.0.apply(Intent::Command(Command::Undo)));
    assert_eq!(marked(&mut tab, 0, &student).0, "0110");
}

#[test]
fn picking_faces_outside_homework_does_not_earn_a_drawn_graphs_mark() {
    let (mut tab, set) = Tab::with_set(1, cubes(4, Difficulty::Medium, 0));
    let puzzle = tower_link(&set, 0).puzzle;
    let work = Work { edges: puzzle.tower.edges().collect(), ..Work::default() };
    assert_eq!(marks(&tab.mark(&url(TowerLink { work, ..TowerLink::new(puzzle) }))), ["0000"]);
}

#[test]
fn a_proof_is_marked_on_its_list_and_on_its_shared_edges() {
    let (mut tab, set, _, index) = mixed();
    let all = components(&tower_link(&set, index).puzzle.tower);
    let mut proving = |listed: &[Vec<usize>], argues: bool| {
        let mut student = Student::at(set.link(index));
        student.draw_graph(None);
        student.prove(listed);
        if !argues {
            student.learn(Learn::RestartStage);
        }
        marked(&mut tab, index, &student)
    };
    let short = "The list of components is wrong, or not whole.";
    assert_eq!(proving(&all, true), ("1111".into(), String::new()));
    let unfinished =
        "The list of components is right, but not every two are shown to share an edge.";
    assert_eq!(proving(&all, false), ("1100".into(), unfinished.into()));
    assert_eq!(proving(&all[1..], true), ("1010".into(), short.into()));
    assert_eq!(proving(&all[..1], true), ("1000".into(), short.into()));
}

#[test]
fn one_component_is_not_called_a_whole_proof() {
    let (_, set, _, index) = mixed();
    let mut student = Student::at(set.link(index));
    student.draw_graph(None);
    student.prove(&components(&tower_link(&set, index).puzzle.tower)[..1]);
    assert_eq!((student.brief().done, student.brief().marks), (2, 4));
}

#[test]
fn a_proof_refuses_a_component_twice_and_an_edge_that_is_not_shared() {
    let (_, set, _, index) = mixed();
    let mut student = Student::at(set.link(index));
    let all = components(&student.tower());
    student.draw_graph(None);
    student.prove(&all[..2]);
    student.learn(Learn::RestartStage);
    let block = (0..4).find(|&it| all[0][it] != all[1][it]).unwrap();
    student.pick(Edge { block, axis: all[0][block] });
    assert!(student.said().starts_with("Component 2 takes another edge"));
    student.learn(Learn::Back);
    all[1].iter().enumerate().for_each(|(block, &axis)| student.pick(Edge { block, axis }));
    assert!(student.said().starts_with("That would be component 2 again."));
    student.learn(Learn::Pick(Spot::Node(0)));
    assert_eq!(student.lesson().work.proof.components, all[1..2]);
}

#[test]
fn a_false_proof_is_told_just_what_a_true_one_is_and_earns_nothing() {
    let (mut tab, set, solvable, impossible) = mixed();
    let told = |index: usize| {
        let mut student = Student::at(set.link(index));
        let first = student.brief();
        let all = components(&student.tower());
        let overlaps = |pair: &[Vec<usize>; 2]| pair[0].iter().zip(&pair[1]).any(|(a, b)| a == b);
        let mut pairs = all[1..].iter().map(|it| [all[0].clone(), it.clone()]);
        student.draw_graph(None);
        student.prove(&pairs.find(overlaps).unwrap());
        assert_eq!(student.0.wanted(), []);
        ((first, student.said(), student.brief()), student)
    };
    let ((one, student), (other, _)) = (told(solvable), told(impossible));
    assert_eq!(one, other);
    let flag = "Tries to prove that it is impossible, but it can be solved.".into();
    assert_eq!(marked(&mut tab, solvable, &student), ("1000".into(), flag));
}

#[test]
fn opening_a_students_work_leaves_the_teachers_own() {
    let (storage, (mut tab, set)) =
        (MemoryStorage::default(), Tab::with_set(1, cubes(4, Difficulty::Easy, 0)));
    let (mut teacher, mut student) = (Student::on(set.link(0), &storage), Student::at(set.link(0)));
    teacher.draw([0, 1]);
    student.draw_graph(None);
    let work = tab.mark(&student.hand_in()).students.remove(0).work.unwrap();
    let opened = Student::on(&Link::open(&work).unwrap(), &storage);
    assert_eq!(opened.lesson().work, student.lesson().work);
    assert!(opened.0.session.outline().has_own_work);
    assert_eq!(Student::on(set.link(0), &storage).lesson().work, teacher.lesson().work);
}

fn steps() -> impl Strategy<Value = Intent> {
    let stages = [
        Stage::Graph,
        Stage::Components,
        Stage::Directions,
        Stage::Stack,
        Stage::Cases,
        Stage::Overlaps,
        Stage::Proof,
    ];
    let learn = prop_oneof![
        6 => (0..5_usize).prop_map(|it| Learn::Pick(Spot::Colour(it))),
        8 => (0..5_usize, 0..4_usize).prop_map(|(block, axis)| Learn::Pick(Spot::Edge(block, axis))),
        1 => (0..5_usize).prop_map(|it| Learn::Pick(Spot::Block(it))),
        1 => (0..5_usize).prop_map(|it| Learn::Pick(Spot::Node(it))),
        2 => prop::sample::select(stages.to_vec()).prop_map(Learn::Go),
        2 => prop::sample::select(&[Learn::Next, Learn::Next, Learn::Back, Learn::Impossible, Learn::RestartStage]),
    ];
    let learn = learn.prop_map(|it| Intent::Tower(tantalizer_play::tower::Intent::Learn(it)));
    prop_oneof![12 => learn, 1 => Just(Intent::Command(Command::Undo))]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), cases: 60, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_pressed_the_link_holds_the_work_and_the_graph_is_marked_as_drawn(
        steps in prop::collection::vec(steps(), 0..60),
    ) {
        let (mut tab, set, _, index) = mixed();
        let mut student = Student::at(set.link(index));
        student.draw_graph(None);
        student.prove(&components(&student.tower())[1..]);
        for step in steps {
            student.0.apply(step);
            prop_assert!(!student.said().is_empty() && student.lesson().work.stage != Stage::Proof);
        }
        let (tower, work, reopened) = (student.tower(), &student.lesson().work, Student::at(&student.here()));
        prop_assert_eq!(&reopened.lesson().work, work);
        let sorted = |mut edges: Vec<(usize, [usize; 2])>| {
            for (_, ends) in &mut edges { ends.sort_unstable(); }
            edges.sort_unstable();
            edges
        };
        let is_right = sorted(work.drawn.iter().map(|it| (it.block, it.ends)).collect())
            == sorted(tower.edges().map(|it| (it.block, tower.ends(it))).collect());
        prop_assert_eq!(marked(&mut tab, index, &student).0.starts_with('1'), is_right);
    }
}

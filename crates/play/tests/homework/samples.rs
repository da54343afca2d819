//! Frozen sets and hand-ins keep their marks. Never change these samples.

use tantalizer_notation::Family;
use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::csv::Dialect;
use tantalizer_notation::link::{Link, Scheme};
use tantalizer_notation::tower::work::Stage;
use tantalizer_play::Spot;
use tantalizer_play::homework::marks_table;
use tantalizer_play::store::MemoryStorage;
use tantalizer_play::tower::Learn;

use crate::student::Student;
use crate::{Tab, marks};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../notation/tests/samples/", $name))
    };
}

fn with_set(file: &str) -> Tab {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.open_file("set.txt", file);
    assert_eq!(tab.open().set.write(), file);
    tab
}

fn lines(set: &str, handed_in: &str) -> Vec<String> {
    let file = marks_table(&with_set(set).mark(handed_in)).file(Dialect::Commas);
    file.trim_start_matches('\u{feff}').lines().map(String::from).collect()
}

#[test]
fn a_student_of_version_1_still_builds_the_graph_by_picking_faces() {
    let mut tab = with_set(sample!("homework-1.txt"));
    let link = tab.open().set.link(0).clone();
    // Their stored work is found by this.
    assert_eq!(link.identity(), "d2bc23e5504885b7");
    let mut student = Student::at(&link);
    student.learn(Learn::Go(Stage::Graph));
    assert_eq!(marks(&tab.mark(&student.hand_in()))[0], "0000");
    (0..24).for_each(|at| student.learn(Learn::Pick(Spot::Face(at / 6, at % 6))));
    student.pick_and_direct();
    assert_eq!(marks(&tab.mark(&student.hand_in()))[0], "1110");
    assert_eq!(student.here().task().scheme(), Some(Scheme::PickedGraph));
}

#[test]
fn version_2_with_a_wrong_graph_and_a_proof() {
    assert_eq!(
        lines(sample!("homework-2.txt"), sample!("handed-in-2.txt")),
        [
            "number,name,graph,components,directions,tower,total,flags,email,id,puzzle",
            "1,Ada Example,0,1,1,1,3,The graph is wrong for block 2.,,017,solvable",
            "2,\"Échantillon, Zoé\",,,,,,Missing.,zoe@example.org,018,solvable",
            "3,Bo Sample,1,1,1,1,4,,,019,impossible",
            "4,Cy Sample,,,,,,Missing.,,020,impossible",
        ]
    );
}

#[test]
fn version_2_with_the_cubes_of_a_study() {
    assert_eq!(
        lines(sample!("homework-study-2.txt"), sample!("handed-in-study-2.txt")),
        [
            "number,name,Pebble,Garnet,Obsidian,total,flags,email,id,Pebble seconds,Garnet seconds,Obsidian seconds",
            "1,Example 1,1,1,1,3,,,,45,95,310",
            "2,Example 2,1,1,0,2,,,,50,120,",
        ]
    );
}

#[test]
fn version_2_in_the_other_families() {
    let files = [sample!("homework-nine-2.txt"), sample!("homework-digit-2.txt")];
    for (file, family) in files.into_iter().zip([Family::Nine, Family::Digit]) {
        let set = with_set(file).open().set.clone();
        assert_eq!((set.id, set.family(), set.scheme()), (7, family, Scheme::Finished));
    }
}

#[test]
fn a_set_whose_links_differ_in_family_or_scheme_is_refused() {
    let file = sample!("homework-2.txt");
    let set = Set::read(file).unwrap();
    let mut drawn = set.link(1).clone();
    drawn.view_mut().assignment.as_mut().unwrap().scheme = Scheme::DrawnGraph;
    let mut riddle: Link = Family::Digit.first_puzzle();
    riddle.set_task(set.link(1).task());
    for other in [drawn, riddle] {
        let error = Set::read(&file.replace(&set.link(1).fragment(), &other.fragment()));
        let error = tantalizer_words::Text::from(&error.unwrap_err()).to_string();
        assert_eq!(error, "Line 5: this is not the link of student 2 of this set.");
    }
}

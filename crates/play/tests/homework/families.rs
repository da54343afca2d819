//! Homework that is marked on the finished puzzle, and the study that Happy Cubes' times can fill.

use tantalizer::Listing;
use tantalizer::digit::Solutions;
use tantalizer::happy::Difficulty;
use tantalizer::nine::PIECES;
use tantalizer_api::Job;
use tantalizer_api::homework::Plan;
use tantalizer_notation::happy::library;
use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::csv::Dialect;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::happy::at_round;
use tantalizer_play::homework::{self, Rubric, marks_table, next_cube, times_table};
use tantalizer_play::store::{MemoryStorage, Storage};
use tantalizer_play::{AnySession, Command, Intent, OpeningFile};

use crate::student::Student;
use crate::{SITE, Tab, marks};

#[test]
fn nine_colours_and_riddles_are_marked_on_the_finished_puzzle() {
    for plan in [Plan::Nine { to_place: 4 }, Plan::Digit] {
        let (mut tab, set) = Tab::with_set(3, plan);
        let mut student = Student::at(set.link(0));
        student.0.apply(Intent::Mode(Mode::Solve));
        let outline = student.0.session.outline();
        assert!(outline.shows_task && outline.mode == Mode::Play && !student.brief().has_work);

        let (mut finished, mut begun) = (set.link(0).clone(), set.link(1).clone());
        match &mut finished {
            Link::Nine(link) => {
                assert_eq!((0..PIECES).filter(|&it| link.position.cells(it).is_empty()).count(), 4);
                link.position = link.puzzle.set().unwrap().solutions().pop().unwrap().1;
            }
            Link::Digit(link) => {
                link.position = Solutions::new(&link.puzzle.riddle).items().next().unwrap();
            }
            _ => panic!("another family"),
        }
        (finished.view_mut().moves, begun.view_mut().moves) = (6, 1);
        let pasted = [&Student::at(&finished).here(), &begun, set.link(2)].map(|it| it.url(SITE));
        assert_eq!(marks(&tab.mark(&pasted.join("\n"))), ["1", "0", ""]);
    }
}

#[test]
fn a_happy_cubes_time_runs_from_its_first_sight_and_through_a_reset() {
    let (mut tab, set) = Tab::with_set(1, Plan::Happy { difficulty: Difficulty::Easy });
    let storage = MemoryStorage::default();
    let mut student = Student::on(set.link(0), &storage);
    student.wait(100);
    student.0.apply(Intent::ShowTask(false));
    student.0.apply(Intent::Mode(Mode::Learn));
    student.wait(8);
    student.0.apply(Intent::Mode(Mode::Play));
    student.wait(12);
    let mut student = Student::on(set.link(0), &storage);
    student.0.apply(Intent::ShowTask(false));
    student.assemble();
    student.wait(100);
    student.0.apply(Intent::Command(Command::Reset));
    student.wait(5);
    student.assemble();
    let file = marks_table(&tab.mark(&student.hand_in())).file(Dialect::Commas);
    assert_eq!(
        file,
        "\u{feff}number,name,solved,total,flags,email,id,seconds\r\n1,Example 1,1,1,,,,25\r\n"
    );
}

/// A student who practises, and then solves so many cubes in their own order. `times` has one for
/// each column of the marks.
pub fn timed(
    set: &Set,
    index: usize,
    storage: &MemoryStorage,
    count: usize,
    times: [usize; 3],
) -> Student {
    let (columns, ready) = (Rubric::of(set).columns, library::all());
    let mut student = Student::on(set.link(index), storage);
    student.0.apply(Intent::ShowTask(false));
    for _ in 0..2 + count {
        if let Some(next) = next_cube(&student.here()) {
            student.follow(next);
        }
        let cube =
            ready.iter().find(|&it| student.here().untouched().has_pieces_of(&it.clone().into()));
        let column = cube.and_then(|cube| columns.iter().position(|it| it.keyword == cube.title));
        student.wait(column.map_or(999, |it| times[it]));
        student.assemble();
    }
    student
}

#[test]
fn everyone_practises_on_the_same_two_cubes_and_then_has_the_same_others_in_their_own_order() {
    let (_, set) = Tab::with_set(10, Plan::Study { cubes: 12 });
    let cubes = |index| {
        let Link::Happy(link) = set.link(index) else { panic!("another family") };
        link.rounds().map(|it| it.pieces).collect::<Vec<_>>()
    };
    let first = cubes(0);
    assert_eq!((first.len(), Rubric::of(&set).columns.len()), (14, 12));
    for other in (1..10).map(cubes) {
        assert!(other != first && other[..2] == first[..2] && other.len() == 14);
        assert!(first.iter().all(|cube| other.iter().filter(|&it| it == cube).count() == 1));
    }
}

#[test]
fn a_series_of_cubes_is_carried_on_from_the_teachers_link_or_on_another_device() {
    let (storage, (_, set)) =
        (MemoryStorage::default(), Tab::with_set(1, Plan::Study { cubes: 3 }));
    let student = timed(&set, 0, &storage, 2, [30; 3]);
    for mut again in [Student::on(set.link(0), &storage), Student::at(&student.here())] {
        assert_eq!((again.brief().done, again.brief().marks), (2, 3));
        again.follow(next_cube(&again.here()).unwrap());
        assert_eq!(again.here().title(), "Cube 3 of 3");
        again.assemble();
        assert_eq!((again.brief().done, next_cube(&again.here())), (3, None));
    }
}

#[test]
fn a_links_solved_cubes_outlast_an_earlier_look_at_its_next_one() {
    let (storage, (_, set)) =
        (MemoryStorage::default(), Tab::with_set(1, Plan::Study { cubes: 3 }));
    let Link::Happy(sent) = set.link(0) else { panic!("another family") };
    let mut looking = Student::on(&at_round(sent, 4), &storage);
    looking.0.apply(Intent::ShowTask(false));
    looking.wait(2);
    let elsewhere = timed(&set, 0, &MemoryStorage::default(), 2, [30; 3]);
    let last_cube = next_cube(&elsewhere.here()).unwrap();
    assert_eq!(Student::on(&last_cube, &storage).brief().done, 2);
}

#[test]
fn a_classs_hand_ins_fill_the_study_and_its_results_can_be_saved() {
    let (mut tab, set) = Tab::with_set(4, Plan::Study { cubes: 3 });
    let work = [(3, [10, 70, 200]), (3, [13, 75, 210]), (0, [1; 3])];
    let hand_in =
        |at: usize| timed(&set, at, &MemoryStorage::default(), work[at].0, work[at].1).hand_in();
    assert_eq!(times_table(&tab.mark(&hand_in(2))), None);
    assert_eq!(marks(&tab.mark(&[0, 1, 2].map(hand_in).join("\n"))), ["111", "111", "000", ""]);

    tab.act(homework::Intent::FillStudy);
    for request in tab.0.wanted() {
        let mut job = Job::new(&request);
        job.run(1);
        tab.0.apply(Intent::Answer(job.report().answer, job.report().status));
    }
    let AnySession::Happy(session) = &tab.0.session else { panic!("another family") };
    let survey = session.study.survey().unwrap();
    assert_eq!(survey.times, [[10.0, 13.0], [70.0, 75.0], [200.0, 210.0]].map(|it| it.map(Some)));
    assert!(session.study.of_class && survey.cubes.iter().all(|it| it.indicators.is_some()));

    let file = session.study.results_in_one_table().file(Dialect::Semicolons);
    let easiest = format!("\r\n{};11,5;11,5;11,5;2\r\n", survey.cubes[0].name);
    assert!(
        file.contains(&easiest) && file.contains("\r\nIndicator;Mean;Trimmed;Median;Clusters\r\n"),
        "{file}"
    );
}

#[test]
fn the_studys_table_is_replaced_only_if_the_teacher_says_so() {
    let storage = MemoryStorage::default();
    let (_, set) = Tab::with_set(1, Plan::Study { cubes: 3 });
    assert!(storage.write("tantalizer.times.1", "Student,Watt,Curie\nAda,50,60"));
    let mut tab = Tab::on(&storage);
    tab.open_file("set.txt", &set.write());
    tab.mark(&timed(&set, 0, &MemoryStorage::default(), 2, [30; 3]).hand_in());
    tab.act(homework::Intent::FillStudy);
    let AnySession::Happy(session) = &tab.0.session else { panic!("another family") };
    assert!(matches!(session.study.times.file, OpeningFile::Offered(_)));
    assert!(session.study.times.text().ends_with("Ada,50,60"));
}

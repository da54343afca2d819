//! "My box": what changes it, and what must not.

use tantalizer::happy::Pose;
use tantalizer::happy::build::Shape;
use tantalizer_api::{Job, Report, Status};
use tantalizer_notation::Family;
use tantalizer_notation::build::{FoamSet, Puzzle, library};
use tantalizer_notation::happy;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::build::{Edit, FrameEdit, Intent};
use tantalizer_play::store::Store;
use tantalizer_play::{AnySession, AppState, Arrival, Command, Spot};

use super::{Harness, two_sets};

impl Harness {
    fn in_empty_box() -> Self {
        let mut app = Self::at(library::ready_box());
        app.act(Intent::OpenBox(5));
        app
    }

    /// Opens this one's link in another tab of the same browser.
    fn second_tab(&self) -> Self {
        let mut tab = Self::idle(two_sets());
        tab.app = AppState::new(self.app.session.here(), &Arrival::Open, self.app.store.clone());
        tab
    }

    /// On a device that has this one's box, and none of its edits.
    fn with_box_alone(&self) -> Self {
        let (mut other, key) = (Self::at(library::ready_box()), "tantalizer.box.1");
        other.app.store.write(key, &self.app.store.read(key).unwrap());
        other.act(Intent::OpenBox(5));
        other
    }

    fn restore(&mut self, other: &Self) {
        self.app.store.restore(other.app.store.backup().as_bytes()).unwrap();
        self.send(tantalizer_play::Intent::StoreChanged);
    }

    fn frame_of(&mut self, set: usize) -> Shape {
        self.act(Intent::OpenBox(5));
        self.edit(Edit::ChooseSet(set));
        self.act(Intent::OpenFrame);
        self.puzzle().shape.clone()
    }

    fn kept(&self) -> Vec<FoamSet> {
        self.app.store.my_box(5)
    }

    fn add(&mut self, link: impl Into<Link>) {
        self.send(tantalizer_play::Intent::AddToBox(Box::new(link.into())));
    }

    /// Presses each full cell of the rims of one of a puzzle's sets.
    fn enter(&mut self, puzzle: &Puzzle, set: usize) {
        for (at, piece) in puzzle.sets[set].pieces.iter().enumerate() {
            for (cell, _) in piece.rim_cells().enumerate().filter(|(_, it)| piece.has(it.0, it.1)) {
                self.edit(Edit::Press(Spot::Face(6 * set + at, cell)));
            }
        }
    }
}

#[test]
fn it_follows_each_edit_and_its_undoing() {
    let (mut app, wanted) = (Harness::in_empty_box(), two_sets());
    assert!(app.is_my_box && app.mode() == Mode::Edit && app.app.store.sides_in_box().is_empty());
    app.enter(&wanted, 0);
    app.edit(Edit::AddSet);
    app.enter(&wanted, 1);
    assert_eq!(app.kept(), wanted.sets);
    app.edit(Edit::Press(Spot::Face(7, 2)));
    assert!(app.says().contains("piece 8"), "{}", app.says());
    app.command(Command::Undo);
    app.edit(Edit::RemoveSet);
    assert_eq!(app.kept(), wanted.sets[..1]);
    app.command(Command::Undo);
    assert_eq!(app.kept(), wanted.sets);
}

#[test]
fn one_set_opens_on_a_cube_and_more_on_a_beam_unless_a_shape_was_chosen() {
    let (mut app, beam) = (Harness::in_empty_box(), two_sets().shape);
    assert_eq!((&app.puzzle().shape, app.in_gallery()), (&Shape::cube(), None));
    app.edit(Edit::AddSet);
    assert_eq!(app.puzzle().shape, beam);
    app.edit(Edit::RemoveSet);
    assert_eq!(app.puzzle().shape, Shape::cube());
    let cubes = happy::library::all().into_iter().filter(|it| it.pieces[0].side() == 5);
    for (cube, shape) in cubes.zip([Shape::cube(), beam]) {
        app.add(cube);
        assert_eq!(app.puzzle().shape, shape);
    }
    let mut app = Harness::start(two_sets().with_shape(Shape::star()), Mode::Edit);
    app.edit(Edit::RemoveSet);
    assert_eq!(app.puzzle().shape, Shape::star());
}

#[test]
fn someone_elses_sets_leave_it_alone_until_they_are_added() {
    let mut app = Harness::in_empty_box();
    app.add(two_sets());
    app.send(tantalizer_play::Intent::Follow(Box::new(library::ready_box().into()), Arrival::Pick));
    app.edit(Edit::RemoveSet);
    assert!(!app.is_my_box);
    assert_eq!(app.kept(), two_sets().sets);
    for _ in 0..2 {
        app.add(happy::library::all()[0].clone());
    }
    let kept = app.kept();
    assert_eq!((kept.len(), kept[2].name.as_str(), app.editor.set), (3, "Amber", 2));
    assert!(app.is_my_box && kept[2].hue != kept[0].hue);
}

#[test]
fn sets_that_are_bare_or_break_a_rule_do_not_suit_it() {
    let mut app = Harness::start(two_sets(), Mode::Edit);
    assert!(app.suits_box());
    app.edit(Edit::AddSet);
    assert!(!app.suits_box());
    // A corner that touches nothing.
    app.edit(Edit::Press(Spot::Face(12, 0)));
    assert!(app.checked.is_err() && !app.suits_box());
}

#[test]
fn a_full_box_refuses_more_and_loses_nothing() {
    let mut app = Harness::in_empty_box();
    let set = two_sets().sets.remove(0);
    app.app
        .apply(tantalizer_play::Intent::AddToBox(Box::new(Puzzle::of_sets(vec![set; 50]).into())));
    app.apply(Intent::Edit(Edit::AddSet));
    assert!(app.says().contains("306 pieces"));
    app.add(happy::library::all()[0].clone());
    assert!(app.says().contains("306 pieces"));
    assert_eq!((app.kept().len(), app.puzzle().sets[0].name.as_str()), (50, "Amber"));
}

#[test]
fn a_backup_joins_two_boxes() {
    let (mut one, mut other) = (Harness::in_empty_box(), Harness::in_empty_box());
    one.add(two_sets());
    other.add(Puzzle::of_sets(library::ready_box().sets.split_off(4)));
    let (store, backup): (&Store, _) = (&one.app.store, other.app.store.backup());
    for _ in 0..2 {
        store.restore(backup.as_bytes()).unwrap();
        assert_eq!(one.kept(), [two_sets().sets, other.kept()].concat());
    }
}

#[test]
fn a_backup_that_lacks_a_set_does_not_remove_it() {
    let (mut one, mut other) = (Harness::in_empty_box(), Harness::at(library::ready_box()));
    one.edit(Edit::Sets(two_sets().sets));
    other.restore(&one);
    other.act(Intent::OpenBox(5));
    other.edit(Edit::RemoveSet);
    assert_eq!(other.kept().len(), 1);
    one.restore(&other);
    assert_eq!(one.kept(), two_sets().sets);
    assert!(one.is_my_box);
}

#[test]
fn two_tabs_both_stay_my_box() {
    let mut one = Harness::in_empty_box();
    let mut other = one.second_tab();
    one.edit(Edit::Name("Blue".into()));
    other.send(tantalizer_play::Intent::StoreChanged);
    assert!(other.is_my_box && other.puzzle().sets[0].name == "Blue");
    other.edit(Edit::AddSet);
    one.edit(Edit::AddSet);
    assert_eq!(one.kept().len(), 3);
}

#[test]
fn an_answer_does_not_land_on_what_another_tab_has_made_of_the_puzzle() {
    let mut one = Harness::start(library::ready_box(), Mode::Edit);
    one.edit(Edit::RemoveSet);
    let mut other = one.second_tab();
    let mut job = Job::new(&other.app.wanted()[0]);
    while job.run(400_000) == Status::Working {}
    one.edit(Edit::Sets(two_sets().sets[..1].into()));
    let Report { answer, status } = job.report();
    other.app.apply(tantalizer_play::Intent::Answer(answer, status));
    assert_eq!((other.puzzle(), other.solution()), (one.puzzle(), None));
    other.answer();
    assert_eq!(other.walkthrough.search, one.walkthrough.search);
}

#[test]
fn adding_spares_a_set_that_has_only_a_name() {
    let mut app = Harness::in_empty_box();
    app.edit(Edit::Name("Blue".into()));
    let named = Puzzle::clone(app.puzzle());
    app.add(two_sets());
    app.add(named);
    let names: Vec<_> = app.kept().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Blue", "", ""]);
}

#[test]
fn a_set_is_added_with_its_frame_and_opens_alone_in_it() {
    let mut app = Harness::in_empty_box();
    app.add(two_sets());
    let frame = Shape::framed(3, 2, (0..40).map(|at| at % 2 == 0).collect()).unwrap();
    app.add(Puzzle::of_sets(library::ready_box().sets.split_off(5)).with_shape(frame.clone()));
    assert_eq!((&app.puzzle().sets[..], &app.puzzle().shape), (&app.kept()[2..], &frame));
    assert_eq!(app.with_box_alone().frame_of(2), frame);
}

#[test]
fn a_removed_set_comes_back_with_its_frame() {
    let frame = Shape::framed(3, 2, (0..40).map(|at| at % 2 == 0).collect()).unwrap();
    for others in [0, 2] {
        let mut app = Harness::in_empty_box();
        if others > 0 {
            app.add(two_sets());
        }
        app.add(Puzzle::of_sets(library::ready_box().sets.split_off(5)).with_shape(frame.clone()));
        app.act(Intent::OpenBox(5));
        app.edit(Edit::ChooseSet(others));
        let whole = app.app.store.read("tantalizer.box.1");
        app.edit(Edit::RemoveSet);
        assert_eq!(app.kept().iter().filter(|it| !it.is_bare()).count(), others);
        app.command(Command::Undo);
        assert_eq!(app.app.store.read("tantalizer.box.1"), whole);
        assert_eq!(app.with_box_alone().frame_of(others), frame);
    }
}

#[test]
fn a_painted_frame_stays_with_its_set_through_edits_and_backups() {
    let mut app = Harness::in_empty_box();
    app.add(two_sets());
    let (mut earlier, bare) = (app.with_box_alone(), app.frame_of(1));
    app.edit(Edit::Frame(FrameEdit::MakeUp));
    let painted = app.puzzle().shape.clone();
    app.restore(&earlier);
    earlier.restore(&app.with_box_alone());
    assert_eq!((earlier.kept().len(), earlier.frame_of(1)), (2, painted.clone()));
    app.act(Intent::OpenBox(5));
    app.edit(Edit::ChooseSet(1));
    app.edit(Edit::Name("Green".into()));
    app.edit(Edit::Press(Spot::Face(7, 2)));
    let mut later = app.with_box_alone();
    assert_eq!((later.kept().len(), later.frame_of(0), later.frame_of(1)), (2, bare, painted));
}

#[test]
fn a_set_is_told_which_of_the_papers_cubes_it_matches() {
    let paper = tantalizer_play::happy::study::paper_cubes();
    let mut matches = 0;
    for mut cube in happy::library::all().into_iter().filter(|it| it.side() == 5) {
        let indicators = cube.set().unwrap().analyse().indicators;
        // An owner enters the pieces in any order, and any way up.
        cube.pieces = [4, 2, 5, 0, 3, 1].map(|at| cube.pieces[at].posed(Pose::ALL[at + 1]));
        assert_eq!(cube.set().unwrap().analyse().indicators, indicators);
        let mut app = Harness::in_empty_box();
        app.add(cube);
        let name = paper.iter().find(|it| it.1 == indicators).map(|it| it.0);
        assert!(app.says().contains(name.unwrap_or("makes")), "{}", app.says());
        matches += usize::from(name.is_some());
    }
    assert!(matches > 0);
}

#[test]
fn the_family_and_its_daily_puzzle_lead_back_to_one_cube() {
    for intent in [tantalizer_play::Intent::Family, tantalizer_play::Intent::Daily] {
        let mut app = Harness::at(two_sets());
        app.app.apply(intent(Family::Happy));
        assert!(matches!(app.app.session, AnySession::Happy(_)));
    }
}

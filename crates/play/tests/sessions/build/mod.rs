//! Bigger shapes: Solve, the gallery, Learn and the shape's editor.

mod frame;
mod heap;
mod my_box;
mod playing;

use std::collections::BTreeMap;

use tantalizer::happy::build::{Build, Shape, generate_sets};
use tantalizer_notation::build::{Puzzle, library};
use tantalizer_notation::link::Mode;
use tantalizer_play::build::{Edit, Intent, Search, Session, Standing, Tool};
use tantalizer_play::{Command, Cue, Spot};

type Harness = crate::harness::Harness<Session>;

/// Two cubes' pieces, which make a beam of two.
fn two_sets() -> Puzzle {
    let beam = Shape::cuboid([1, 1, 2]).unwrap();
    let sets = generate_sets(5, 2, std::slice::from_ref(&beam), 1).unwrap();
    let pieces: Vec<_> = sets.iter().flat_map(|it| *it.pieces()).collect();
    Puzzle::of_pieces(String::new(), beam, &pieces)
}

/// Every cell of every plate is filled once, and no piece is used twice.
fn assert_builds(puzzle: &Puzzle, build: &Build) {
    let (side, pieces, mut filled) = (puzzle.side(), puzzle.pieces(), BTreeMap::new());
    for (at, plate) in puzzle.shape.plates().iter().enumerate() {
        let on = build.on(at).unwrap();
        assert_eq!(build.of(on.piece), Some(on));
        for (row, column) in (0..side * side).map(|it| (it / side, it % side)) {
            let is_full = pieces[on.piece].posed(on.pose).has(row, column);
            *filled.entry(plate.cell(side, row, column)).or_insert(0) += usize::from(is_full);
        }
    }
    assert!(filled.values().all(|&it| it == 1));
}

impl Harness {
    fn edit(&mut self, edit: Edit) {
        self.act(Intent::Edit(edit));
    }

    fn says(&self) -> String {
        self.caption().to_string()
    }

    fn standings(&self) -> Vec<Standing> {
        (0..self.gallery.shapes.len()).map(|at| self.gallery.standing(at)).collect()
    }

    /// Presses the face of a cube that looks a given way.
    fn press(&mut self, cube: [i32; 3], out: [i32; 3]) {
        let plates = self.puzzle().shape.plates();
        let plate = plates.iter().position(|it| (it.cube(), it.normal()) == (cube, out));
        self.edit(Edit::Press(Spot::Cell(plate.unwrap())));
    }
}

#[test]
fn the_ready_box_builds_the_whole_gallery() {
    let mut app = Harness::idle(library::ready_box());
    app.app.apply(tantalizer_play::Intent::Mode(Mode::Solve));
    assert_eq!(app.standings(), [Standing::Searching; 8]);
    app.answer();
    assert_eq!(app.standings(), [Standing::Possible; 8]);
    for (at, plates) in [10, 14, 18, 14, 16, 24, 30, 6].into_iter().enumerate() {
        app.act(Intent::Choose(at));
        assert_eq!((app.in_gallery(), app.walkthrough.steps.len()), (Some(at), plates));
        assert_builds(app.puzzle(), app.solution().unwrap());
    }
    let mut sets: Vec<_> =
        app.solution().unwrap().placements().iter().map(|it| it.piece / 6).collect();
    sets.sort_unstable();
    assert_eq!(sets, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_small_box_is_told_what_it_lacks() {
    let mut app = Harness::start(two_sets(), Mode::Solve);
    let mut expected = [Standing::TooFewPieces; 8];
    (expected[0], expected[7]) = (Standing::Possible, Standing::TooFewSets);
    assert_eq!(app.standings(), expected);
    app.act(Intent::Choose(6));
    assert!(app.says().ends_with("The shape needs 30 pieces, and there are only 12."));
    assert_eq!(app.app.session.print_warning(), Some(app.caption()));
    app.send(tantalizer_play::Intent::Mode(Mode::Play));
    assert!(app.says().ends_with("The shape needs 30 pieces, and there are only 12."));
}

#[test]
fn the_caption_in_edit_is_about_what_is_looked_at() {
    let mut app = Harness::start(two_sets(), Mode::Edit);
    let about_set = app.says();
    app.edit(Edit::LookAtShape(true));
    assert!(app.says().ends_with("Press a face to put a cube on it."), "{}", app.says());
    app.edit(Edit::LookAtShape(false));
    assert_eq!(app.says(), about_set);
}

#[test]
fn a_link_holds_the_build_and_the_step() {
    let mut app = Harness::start(two_sets(), Mode::Solve);
    assert_eq!(app.says(), "It is built, with 2 pieces left over. Drag to turn it.");
    app.act(Intent::Explode);
    app.send(tantalizer_play::Intent::Cue(Cue::Scrub(1.0)));
    assert!(app.says().ends_with("goes on the bottom."), "{}", app.says());
    let again = app.reopened();
    assert_eq!((again.solution(), again.says()), (app.solution(), app.says()));
    assert!(again.walkthrough.explosion.is_on);
}

#[test]
fn the_lesson_counts_faces_edges_and_corners() {
    let mut app = Harness::start(library::ready_box().with_shape(Shape::star()), Mode::Learn);
    for count in ["has 30.", "= 60 edges", "has 32 corners", "exactly 32 corner cells"] {
        assert!(app.reopened().says().contains(count), "{}", app.says());
        app.act(Intent::TurnPage(true));
    }
}

#[test]
fn cubes_are_added_and_removed_until_a_rule_would_break() {
    let mut app = Harness::start(library::ready_box(), Mode::Edit);
    app.press([0, 0, 0], [0, 0, -1]);
    assert_eq!(app.puzzle().shape, Shape::cuboid([1, 1, 3]).unwrap());
    assert!(matches!(app.walkthrough.search, Search::Found(_)));
    app.edit(Edit::Tool(Tool::Remove));
    app.press([0, 0, 1], [0, 1, 0]);
    assert!(app.says().contains("two parts"));
    app.press([0, 0, 0], [0, 1, 0]);
    app.press([0, 0, 0], [0, 1, 0]);
    app.press([0, 0, 0], [0, 1, 0]);
    assert!(app.says().contains("at least one cube"));
    assert_eq!(app.puzzle().shape, Shape::cube());
    app.command(Command::Undo);
    assert_eq!(app.puzzle().shape.plates().len(), 10);
}

#[test]
fn the_keyboard_stays_on_the_end_of_a_growing_beam() {
    let mut app = Harness::start(library::ready_box().with_shape(Shape::cube()), Mode::Edit);
    (0..3).for_each(|_| app.edit(Edit::Use(Tool::Add)));
    assert_eq!(app.puzzle().shape, Shape::cuboid([1, 1, 4]).unwrap());
    (0..2).for_each(|_| app.edit(Edit::Use(Tool::Remove)));
    assert!(app.says().ends_with("Marked: the front of the cube at 0,0,1."), "{}", app.says());
}

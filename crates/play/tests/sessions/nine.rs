use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::nine::{PIECES, Shape};
use tantalizer_api::nine::Column;
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode, Task};
use tantalizer_play::nine::TricubePlace::{Centre, Corner, Edge};
use tantalizer_play::nine::{
    self, Browse, Edit, Filter, Learn, Part, PictureKind, Play, TableOptions,
};
use tantalizer_play::{Arrival, Command, Intent, SessionPicture, Spot};

type Harness = crate::harness::Harness<nine::Session>;

fn ready(index: usize, mode: Mode) -> Harness {
    Harness::start(Family::Nine.library().swap_remove(index), mode)
}

/// Does something, and returns what the app says then.
fn act(harness: &mut Harness, intent: nine::Intent) -> String {
    harness.act(intent);
    harness.caption().to_string()
}

fn play(harness: &mut Harness, plays: &[Play]) -> String {
    plays
        .iter()
        .map(|&play| act(harness, nine::Intent::Play(play)))
        .fold(String::new(), |_, said| said)
}

fn put(piece: usize, cells: &[usize]) -> Vec<Play> {
    [Spot::Block(piece)]
        .into_iter()
        .chain(cells.iter().map(|&it| Spot::Cell(it)))
        .map(Play::Pick)
        .collect()
}

#[test]
fn a_piece_is_placed_by_its_cells_or_by_turning() {
    let mut harness = ready(0, Mode::Play);
    play(&mut harness, &put(0, &[0, 9]));
    assert_eq!(harness.game.position().cells(0), [0, 9, 18]);

    // Dicube 1 is colours 1 and 2, which the tricube has in cells 0 and 9.
    play(&mut harness, &put(1, &[13]));
    let set = harness.set().unwrap();
    assert_eq!(harness.game.offered(&set), [4, 22]);
    play(&mut harness, &[Play::Turn, Play::Place]);
    assert_eq!(harness.game.position().cells(1), [13, 22]);
    assert!(
        play(&mut harness, &put(2, &[1, 2])).starts_with("Two cubes of red\u{a0}(1) share a plane")
    );
    harness.command(Command::Undo);
    play(&mut harness, &[Play::Pick(Spot::Cell(22))]);
    assert_eq!((harness.game.hand, harness.game.position().cells(1)), (Some(1), &[][..]));
}

#[test]
fn hints_tell_a_dead_end_and_lead_to_a_solution() {
    for (index, middle_of_a_face) in [(0, &[1, 10][..]), (1, &[1, 0, 3]), (3, &[1, 10])] {
        let mut harness = ready(index, Mode::Play);
        assert_eq!(harness.hint(1), "This position can still be finished.");
        play(&mut harness, &put(0, middle_of_a_face));
        assert!(harness.hint(1).starts_with("This position cannot be finished."));
        harness.hint(2);
        assert!(harness.hint(3 * PIECES).starts_with("Solved in 15 moves!"));
    }
    assert!(ready(4, Mode::Play).hint(1).starts_with("This set is impossible."));
}

#[test]
fn filters_narrow_the_list() {
    let listed = |index: usize, filter: Filter| {
        let mut harness = ready(index, Mode::Solve);
        act(&mut harness, nine::Intent::Browse(Browse::Filter(filter)));
        harness.walkthrough.entries.clone()
    };
    let at = |place| Filter { place: Some(place), ..Filter::default() };
    assert_eq!([Edge, Centre].map(|it| listed(0, at(it)).len()), [182, 8]);
    assert_eq!([Corner, Edge, Centre].map(|it| listed(1, at(it)).len()), [138, 16, 24]);
    let figure_4 = listed(0, Filter { identifier: "149".into(), ..Filter::default() });
    assert!(!figure_4.is_empty() && figure_4.iter().all(|it| it.identifier == "149"));
}

#[test]
fn every_solution_assembles_from_above_and_its_transformations_stay_joined() {
    for index in [0, 1] {
        let mut harness = ready(index, Mode::Solve);
        for row in (0..178).step_by(3) {
            act(&mut harness, nine::Intent::Browse(Browse::Row(row)));
            let walkthrough = harness.walkthrough.clone();
            let (board, order) =
                (walkthrough.shown.as_ref().unwrap(), walkthrough.assembly_order());
            let turn =
                |cell| order.iter().position(|&it| it == board.occupant(cell).unwrap().0).unwrap();
            assert!((9..27).all(|cell| turn(cell - 9) <= turn(cell)));
            if let Some(neighbour) = walkthrough.neighbours.first() {
                act(&mut harness, nine::Intent::Browse(Browse::Transform(0)));
                let reached = harness.walkthrough.row().unwrap();
                assert!(
                    neighbour.label.to_string().ends_with(&format!("solution {}", reached + 1))
                );
                assert!(walkthrough.entries[reached].joined);
            }
        }
    }
}

#[test]
fn the_lesson_finds_the_papers_positions_and_counts() {
    for (index, places) in
        [(0, "there are 3 places, and only 2"), (1, "there are 6 places, and only 3")]
    {
        let mut harness = ready(index, Mode::Learn);
        let said: String =
            (0..30).map(|_| act(&mut harness, nine::Intent::Learn(Learn::Next))).collect();
        for expected in [places, "1,251,677,700", "133,105", "10,691", ": 148."] {
            assert!(said.contains(expected), "{expected}");
        }
    }
}

#[test]
fn the_table_sorts_and_opens_its_puzzles() {
    let mut harness = ready(0, Mode::Learn);
    let table = harness.table.clone().unwrap();
    let first_by = |column| TableOptions::default().sorted(column).rows(&table)[0].index + 1;
    assert_eq!(first_by(Some(Column::StraightEdge)), 7);
    assert_eq!(first_by(None), 148);
    assert_eq!(
        TableOptions::default().note(&table).to_string(),
        "All 7 classes whose graph falls into parts are impossible. All 141 others have a solution, though 7 need the long piece bent."
    );
    act(&mut harness, nine::Intent::OpenClass(85));
    harness.send(Intent::Mode(Mode::Solve));
    assert!(harness.summary().starts_with("1 solution · class 86 of 148"));
}

#[test]
fn a_broken_set_is_kept_in_the_link_and_a_bad_name_changes_nothing() {
    let mut harness = ready(0, Mode::Edit);
    assert!(
        act(&mut harness, nine::Intent::Edit(Edit::Paint(1, 1)))
            .contains("short piece 1–1 has colour 1 more than once")
    );
    let broken = harness.puzzle().clone();
    assert!(
        act(&mut harness, nine::Intent::Edit(Edit::Name("oops".into())))
            .starts_with("Not changed: a name has 6")
    );
    let reopened = Harness::idle(Link::open(&harness.here().fragment()).unwrap());
    assert_eq!(reopened.puzzle(), &broken);
}

#[test]
fn undoing_a_stray_edit_brings_the_game_back() {
    let mut harness = ready(0, Mode::Play);
    play(&mut harness, &put(3, &[0, 1]));
    harness.send(Intent::Mode(Mode::Edit));
    act(&mut harness, nine::Intent::Edit(Edit::Paint(1, 1)));
    assert_eq!(harness.game.moves(), 0);
    harness.command(Command::Undo);
    assert_eq!(harness.game.position().cells(3), [0, 1]);
}

#[test]
fn the_same_pieces_in_other_colours_keep_the_game() {
    let mut harness = ready(0, Mode::Play);
    play(&mut harness, &put(3, &[0, 1]));
    let mut puzzle = (**harness.puzzle()).clone();
    puzzle.colours[0].name = "ochre".into();
    harness.send(Intent::Follow(Box::new(puzzle.into()), Arrival::Pick));
    assert_eq!(harness.puzzle().colours[0].name, "ochre");
    assert_eq!(harness.game.position().cells(3), [0, 1]);
}

#[test]
fn going_back_after_a_reload_brings_the_game_back() {
    let mut played = ready(0, Mode::Play);
    play(&mut played, &put(3, &[0, 1]));
    let mut reloaded = ready(0, Mode::Play);
    reloaded.revisit(&played.entry());
    assert_eq!(reloaded.game.position().cells(3), [0, 1]);
}

#[test]
fn each_family_is_found_as_it_was_left() {
    let mut harness = ready(1, Mode::Play);
    play(&mut harness, &put(3, &[0, 1]));
    let (left, visits) = (harness.here(), harness.app.visits());
    harness.app.apply(Intent::Family(Family::Tower));
    assert_eq!(harness.app.session.outline().name.to_string(), "Instant Insanity");
    harness.app.apply(Intent::Family(Family::Nine));
    assert_eq!((harness.here(), harness.app.visits()), (left, visits + 2));
}

#[test]
fn the_papers_numbers_show_only_on_request_and_where_they_differ() {
    let table = ready(0, Mode::Learn).table.clone().unwrap();
    let misprints = |compare| -> Vec<usize> {
        let rows = TableOptions { compare, ..TableOptions::default() }.rows(&table);
        rows[9].cells.iter().filter_map(|it| it.misprint).collect()
    };
    assert_eq!((misprints(false), misprints(true)), (vec![], vec![50]));
}

#[test]
fn a_screen_reader_is_told_the_graph_and_only_in_solve_the_cube() {
    let told = |kind: PictureKind, mode| kind.describe(&ready(0, mode)).map(|it| it.to_string());
    let graph = told(PictureKind::Graph, Mode::Edit).unwrap();
    assert!(
        graph
            .starts_with("The colour graph of long piece 1–2–3, short piece 1–2, short piece 1–4,")
    );
    assert_eq!(told(PictureKind::Cube, Mode::Play), None);
    let cube = told(PictureKind::Cube, Mode::Solve).unwrap();
    let digits: Vec<char> = cube.chars().filter(char::is_ascii_digit).collect();
    assert_eq!(digits.len(), 27, "{cube}");
    assert!(digits.chunks(9).all(|layer| ('1'..='9').all(|it| layer.contains(&it))), "{cube}");
}

#[test]
fn a_challenge_has_no_table_and_no_solution_to_print() {
    let at_table = |harness: &Harness| harness.lesson.open.part == Part::Table;
    let mut free = ready(0, Mode::Learn);
    act(&mut free, nine::Intent::Learn(Learn::Go(Part::Table)));
    assert!(at_table(&free) && free.solution_to_print().is_ok());

    let mut link = free.here();
    link.set_task(Task::Challenge);
    let mut challenge = Harness::at(link.clone());
    assert!(challenge.hides_answers() && challenge.mode() == Mode::Learn && !at_table(&challenge));
    for learn in [Learn::Go(Part::Table)].into_iter().chain([Learn::Next; 30]) {
        act(&mut challenge, nine::Intent::Learn(learn));
        assert!(!at_table(&challenge));
    }
    assert!(!challenge.can_turn_page(true) && challenge.solution_to_print().is_err());
    assert!(challenge.table.is_none() && challenge.walkthrough.solutions.is_none());

    free.send(Intent::Follow(Box::new(link.into_challenge()), Arrival::Open));
    free.send(Intent::Mode(Mode::Learn));
    assert!(free.hides_answers() && !at_table(&free));
}

fn intents() -> impl Strategy<Value = Intent> {
    let plays =
        vec![Play::NextPiece, Play::Turn, Play::Place, Play::Cursor(-1, 1), Play::PickAtCursor];
    let own = prop_oneof![
        4 => prop::sample::select(plays).prop_map(nine::Intent::Play),
        5 => (0..28_usize).prop_map(|it| nine::Intent::Play(Play::Pick(Spot::Cell(it)))),
        2 => (0..14_usize).prop_map(|it| nine::Intent::Play(Play::Pick(Spot::Block(it)))),
        1 => (0..200_usize).prop_map(|it| nine::Intent::Browse(Browse::Row(it))),
        1 => (0..3_usize).prop_map(|it| nine::Intent::Browse(Browse::Transform(it))),
        1 => (0..14_usize, 0..3_usize).prop_map(|(piece, cube)| nine::Intent::Edit(Edit::Paint(piece, cube))),
        1 => Just(nine::Intent::Edit(Edit::Shape(Shape::Bent))),
        2 => prop::sample::select(vec![Learn::Next, Learn::Back, Learn::Answer(true), Learn::Go(Part::Table)]).prop_map(nine::Intent::Learn),
    ];
    let modes = prop::sample::select(vec![Mode::Play, Mode::Solve, Mode::Learn, Mode::Edit]);
    prop_oneof![8 => own.prop_map(Intent::Nine), 3 => prop::sample::select(vec![Command::Undo, Command::Redo, Command::Hint]).prop_map(Intent::Command), 1 => modes.prop_map(Intent::Mode)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_anything_the_link_opens_as_it_was(index in 0..5_usize, intents in prop::collection::vec(intents(), 0..60)) {
        let mut harness = ready(index, Mode::Play);
        for intent in intents {
            harness.send(intent);
            prop_assert!(!harness.caption().to_string().is_empty());
        }
        let link = Link::open(&harness.here().fragment()).unwrap();
        prop_assert_eq!(Harness::idle(link).here(), harness.here());
    }
}

fn at_the_table(index: usize) -> Harness {
    let mut harness = ready(index, Mode::Learn);
    harness.act(nine::Intent::Learn(Learn::Go(Part::Table)));
    harness
}

#[test]
fn a_class_opens_with_a_tricube_that_solves_it() {
    for index in [0, 1] {
        let mut harness = at_the_table(index);
        let (table, entry) = (harness.table.clone().unwrap(), harness.entry());
        let totals = [Column::StraightTotal, Column::BentTotal];
        let rows = table.rows.iter().enumerate();
        let one_sided: Vec<_> = rows
            .filter(|(_, it)| it.is_solvable() && totals.map(|total| it.get(total)).contains(&0))
            .collect();
        assert!(one_sided.len() >= 7);
        for (row, _) in one_sided {
            harness.revisit(&entry);
            harness.act(nine::Intent::OpenClass(row));
            assert!(!harness.set().unwrap().solutions().is_empty(), "class {}", row + 1);
        }
    }
}

#[test]
fn back_and_a_link_return_to_the_table_as_it_was() {
    let mut harness = at_the_table(0);
    let sorted_by = Some(Column::BentTotal);
    let options = TableOptions { sorted_by, reversed: true, compare: true, chosen: Some(94) };
    harness.act(nine::Intent::Table(options));
    assert_eq!(harness.reopened().table_options, options);
    let entry = harness.entry();
    harness.act(nine::Intent::OpenClass(94));
    let mut reloaded = harness.reopened();
    reloaded.revisit(&entry);
    assert_eq!((reloaded.lesson.open.part, reloaded.table_options), (Part::Table, options));
}

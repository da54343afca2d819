//! Every picture of every solid, and of towers too big for their panels.

use glam::{Vec2, vec2};
use tantalizer::Solid;
use tantalizer::tower::{Stack, Tower};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::work::Stage;
use tantalizer_notation::tower::{Puzzle, library, text};
use tantalizer_play::Arrival;
use tantalizer_play::store::Store;
use tantalizer_play::tower::{Intent, Learn, Play, Session, written_unsolved};
use tantalizer_play::{AppState, Intent as Shared, Spot};
use tantalizer_words::choose_language;

use super::{GraphView, LessonPicture, TowerView};
use crate::Picture;
use crate::picture::Form;

const SIZE: Vec2 = vec2(480.0, 560.0);

pub(super) fn solved(puzzle: Puzzle, mode: Mode) -> Session {
    let mut app = AppState::new(puzzle.into(), &Arrival::Open, Store::default());
    app.apply(Shared::Mode(mode));
    for request in app.wanted() {
        let mut job = tantalizer_api::Job::new(&request);
        let status = job.run(2_000_000);
        app.apply(Shared::Answer(job.report().answer, status));
    }
    let tantalizer_play::AnySession::Tower(session) = app.session else { panic!("not a tower") };
    Session::clone(&session)
}

/// Cubes whose three pairs each make one long cycle.
fn tall(height: usize) -> Puzzle {
    let cube = |at: usize| [0, 1, 0, 3, 0, 0].map(|step| (at + step) % height).to_vec();
    let tower = Tower::new(Solid::Cube, (0..height).map(cube).collect()).unwrap();
    in_usual_colours(tower)
}

fn blocks_in(picture: &Picture) -> std::collections::BTreeSet<usize> {
    picture.shapes.iter().filter_map(|shape| shape.spot?.block()).collect()
}

#[test]
fn every_ready_tower_shows_all_its_blocks_in_each_mode_and_draws_each_stage() {
    for puzzle in library::all().iter().map(|it| &it.puzzle) {
        for (mode, stereographic) in [(Mode::Play, false), (Mode::Play, true), (Mode::Solve, false)]
        {
            let mut session = solved(puzzle.clone(), mode);
            session.apply(Intent::Stereographic(stereographic));
            // A search's tree ends at the first block that no branch reaches.
            let height = puzzle.tower.height();
            let in_graph = if puzzle.title == "Half-Baked" { 5 } else { height };
            for (picture, blocks) in [
                (TowerView::new(&session, true).draw(&session, SIZE), height),
                (GraphView::of(&session).draw(SIZE), in_graph),
            ] {
                assert_eq!(blocks_in(&picture).len(), blocks, "{}", puzzle.title);
            }
        }
        let mut session = solved(puzzle.clone(), Mode::Learn);
        for stage in
            session.lesson.stages(&puzzle.tower).into_iter().filter(|&it| it < Stage::History)
        {
            session.apply(Intent::Learn(Learn::Go(stage)));
            assert!(
                [LessonPicture::Main, LessonPicture::Method]
                    .iter()
                    .all(|it| !it.draw(&session, SIZE).shapes.is_empty())
            );
        }
    }
}

#[test]
fn a_tall_tower_draws_only_the_blocks_round_the_selected_one() {
    let mut session = solved(tall(250), Mode::Play);
    let mut view = TowerView::new(&session, true);
    for block in [249, 0, 120] {
        session.apply(Intent::Play(Play::Select(block)));
        view.scroll_to_current(&session, SIZE);
        let drawn = blocks_in(&view.draw(&session, SIZE));
        assert!(drawn.contains(&block) && drawn.len() < 20, "{drawn:?}");
    }
}

#[test]
fn every_arrow_of_forty_cubes_has_a_number_that_can_be_read() {
    let session = solved(tall(40), Mode::Solve);
    let picture = GraphView::of(&session).draw(SIZE);
    let legible = |pair: &&[crate::Shape]| matches!((pair[0].spot, &pair[1].form), (Some(Spot::Edge(..)), &Form::Text { size, .. }) if size >= 10.0);
    assert_eq!(picture.shapes.windows(2).filter(legible).count(), 2 * 40);
}

#[test]
fn the_nets_of_a_puzzle_that_is_written_solved_do_not_line_up_into_its_solution() {
    let puzzle = text::read("RRRRGB\nGGGGBW\nBBBBWR\nWWWWRG", None).unwrap().puzzle;
    let is_solved = |it: &Puzzle| it.tower.faults(&Stack::as_written(&it.tower)).is_empty();
    let turned = written_unsolved(&puzzle);
    assert!(is_solved(&puzzle) && !is_solved(&turned));
    assert_eq!(super::nets::all_nets(&puzzle, SIZE), super::nets::all_nets(&turned, SIZE));
    let first_page =
        |it: &Puzzle| super::print::nets(&it.clone().into(), crate::print::Paper::A4)[0]();
    assert_eq!(first_page(&puzzle), first_page(&turned));
}

/// With as many colours as blocks.
pub(super) fn in_usual_colours(tower: Tower) -> Puzzle {
    let mut colours = Vec::new();
    (0..tower.height()).for_each(|_| colours.push(tantalizer_notation::colour::another(&colours)));
    Puzzle { title: String::new(), colours, tower }
}

#[test]
fn the_columns_names_stay_apart_and_in_the_picture_in_every_language() {
    let octahedra = library::all().iter().find(|it| it.puzzle.title == "Simoson's octahedra");
    let session = solved(octahedra.unwrap().puzzle.clone(), Mode::Play);
    for tag in ["en", "de", "es", "fr", "pt", "ro"] {
        let files = std::fs::read_dir(format!("../../locales/{tag}")).unwrap();
        let files =
            files.map(|it| it.unwrap().path()).filter(|it| it.extension() == Some("ftl".as_ref()));
        choose_language(tag, files.map(|it| std::fs::read_to_string(it).unwrap()).collect());
        for size in [vec2(340.0, 370.0), vec2(420.0, 275.0), vec2(560.0, 540.0)] {
            let picture = TowerView::new(&session, true).draw(&session, size);
            let names = picture.shapes.iter().filter_map(|shape| match &shape.form {
                Form::Text { text, at, size, frame, .. } if text.chars().count() > 2 => {
                    Some((*at, text.chars().count() as f32 * size / 4.0, frame.is_some()))
                }
                _ => None,
            });
            let names: Vec<_> = names.collect();
            let is_inside =
                |&(at, half, turned): &(Vec2, f32, bool)| !turned || at.y + half <= size.y;
            assert!(names.iter().all(is_inside), "{tag} at {size}");
            let [first, .., top, bottom] = names[..] else { panic!("no names") };
            assert!(top.2 || !first.2, "{tag} at {size}: only the sides' names are turned");
            let gap = bottom.0.x - top.0.x - top.1 - bottom.1;
            assert!(top.2 || gap >= 4.0, "{tag} at {size}: {gap}");
        }
    }
}

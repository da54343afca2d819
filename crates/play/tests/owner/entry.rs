//! Keeping an entry, and finding its slips.

use tantalizer::Solid;
use tantalizer::tower::{Solver, Tower};
use tantalizer_api::slips::{Known, Verdict};
use tantalizer_notation::entry::{Entry, Form, PartValue};
use tantalizer_notation::link::Guide;
use tantalizer_notation::{Family, happy, nine};
use tantalizer_play::owner::{Intent, Screen, Setup, kinds};
use tantalizer_play::store::Store;

use crate::{App, Dice};

/// Instant Insanity as it is asked for: four sides, the top and the bottom.
const INSANITY: &str = "GBWRRRRBGBWGWWRBGRBGRWBW";

fn cubes(faces: &str) -> App {
    let mut app = App::at(Family::Tower.first_puzzle(), <_>::default());
    app.act(Intent::Open(Family::Tower));
    app.act(kinds(&Family::Tower.first_puzzle())[0].intent.clone());
    app.act(Intent::Begin);
    for symbol in faces.chars().map(String::from) {
        let colours = app.entry().entry.colours();
        app.act(Intent::Answer(colours.iter().position(|it| it.symbol == symbol).unwrap()));
    }
    app
}

#[test]
fn there_is_no_verdict_before_the_last_face_and_a_reload_loses_nothing() {
    let app = cubes(&INSANITY[..23]);
    assert_eq!((&app.entry().verdict, app.entry().progress()), (&Verdict::Unknown, (23, 24)));
    let mut again = app.reloaded();
    assert_eq!(again.entry().entry, app.entry().entry);
    again.act(Intent::Back);
    again.act(Intent::Answer(4));
    assert_eq!(again.entry().progress(), (22, 24));

    let mut first_tab = app;
    first_tab.send(tantalizer_play::Intent::StoreChanged);
    assert_eq!(first_tab.entry().progress(), (22, 24));
    first_tab.act(Intent::Open(Family::Tower));
    assert!(matches!(first_tab.0.owner.screen, Some(Screen::Kinds(_, Some(_)))));
}

#[test]
fn a_whole_set_is_known_by_name_and_is_kept_when_it_is_built() {
    let mut app = cubes(INSANITY);
    assert_eq!(
        app.entry().verdict,
        Verdict::Solvable { known: Some(Known::Ready("Instant Insanity".into())) }
    );
    app.act(Intent::Redo(1));
    assert_eq!(app.entry().question().map(|it| it.piece), Some(1));
    let mut app = cubes(INSANITY);
    app.act(Intent::Build);
    assert_eq!(app.leaflet().steps(), 4);
    assert_eq!(app.0.store.kept_puzzles()[0].link.title(), "My tower");
}

#[test]
fn the_slips_are_every_change_that_helps_with_the_known_puzzle_first() {
    let mut app = cubes(&INSANITY.replacen('G', "R", 1));
    let entry = app.entry().entry.clone();
    let blocks: Vec<Vec<usize>> =
        entry.pieces().iter().map(|it| it.iter().flatten().copied().collect()).collect();
    let mut helps = Vec::new();
    for (block, face) in (0..4).flat_map(|block| (0..6).map(move |face| (block, face))) {
        for change in 0..4_usize + face {
            let mut changed = blocks.clone();
            match change.checked_sub(4) {
                Some(other) => changed[block].swap(face, other),
                None => changed[block][face] = change,
            }
            let tower = Tower::new(Solid::Cube, changed.clone()).unwrap();
            if Solver::new(&tower).decide(&mut tantalizer::Budget::unlimited()) == Some(true) {
                helps.push(changed);
            }
        }
    }
    let slips = app.entry().slips();
    let after = |changes: &[PartValue]| -> Vec<Vec<usize>> {
        entry
            .with(changes)
            .pieces()
            .iter()
            .map(|it| it.iter().flatten().copied().collect())
            .collect()
    };
    let mut listed: Vec<_> = slips.iter().map(|it| after(&it.changes)).collect();
    listed.sort();
    helps.sort();
    assert_eq!(listed, helps);
    assert!(slips.is_sorted_by_key(|it| it.known.is_none()) && slips.len() > 1);
    let words = app.entry().slip_words(&slips[0]).map(|it| it.to_string());
    assert_eq!(
        words,
        ["Does cube 1 have green opposite white, and not red?", "That makes it Instant Insanity."]
    );
    app.act(Intent::Mend(0));
    assert_eq!(app.entry().entry, cubes(INSANITY).entry().entry);
}

#[test]
fn a_wrong_cube_of_nine_colours_and_a_wrong_cell_of_foam_are_found() {
    let puzzle = &nine::library::all()[0];
    let mut heap = crate::nine::heap(puzzle, &mut Dice(1));
    let value = heap[5][1];
    heap[5][1] = (value + 1) % 9;
    let app = crate::nine::enter(puzzle, &heap);
    let is_it =
        |it: &&tantalizer_api::slips::Slip| it.changes == [PartValue { piece: 5, part: 1, value }];
    assert_eq!(
        app.entry().slips().iter().find(is_it).unwrap().known,
        Some(Known::Ready(puzzle.title.clone()))
    );

    let mut heap = crate::foam::heap(&happy::library::all()[0].pieces, &mut Dice(1));
    let value = heap[3][0][2].into();
    heap[3][0][2] ^= true;
    let app = crate::foam::enter(&heap);
    let first = &app.entry().slips()[0];
    assert_eq!(first.changes, [PartValue { piece: 3, part: 2, value }]);
    assert_eq!(app.entry().slip_words(first)[1].to_string(), "That makes it Amber.");
    let advice = app.entry().verdict_words()[1].to_string();
    assert!(advice.starts_with("One small change") && advice.contains("counted clockwise"));
    assert_eq!(app.entry().foam_set(), None);
}

#[test]
fn the_frozen_sample_opens_and_an_unsound_entry_does_not() {
    let sample = include_str!("../../../notation/tests/samples/entry-1.json").trim();
    let entry = Entry::read(sample).unwrap();
    assert_eq!((entry.form(), entry.write().as_str()), (Form::Tower(Solid::Cube), sample));
    assert_eq!(entry, cubes(&INSANITY[..8]).entry().entry);
    for (sound, unsound) in
        [("cube", "sphere"), ("red", "blue"), ("white", "plaid"), ("[2,", "[4,"), ("[2,", "[")]
    {
        assert_eq!(Entry::read(&sample.replacen(sound, unsound, 1)), None, "{unsound}");
    }
}

#[test]
fn the_frozen_samples_of_the_other_families_open() {
    let nine = include_str!("../../../notation/tests/samples/entry-nine-1.json").trim();
    let foam = include_str!("../../../notation/tests/samples/entry-happy-1.json").trim();
    for (key, sample, family, form, progress) in [
        ("nine", nine, Family::Nine, Form::Nine(tantalizer::nine::Shape::Bent), (4, 27)),
        ("happy", foam, Family::Happy, Form::Happy(4), (7, 30)),
    ] {
        let store = Store::default();
        store.write(&format!("tantalizer.entry.1.{key}"), sample);
        let mut link = family.first_puzzle();
        link.view_mut().guide = Some(Guide::Entry);
        let app = App::at(link, store);
        let entry = &app.entry().entry;
        assert_eq!((entry.form(), entry.write().as_str()), (form, sample));
        assert_eq!(app.entry().progress(), progress);
    }
}

#[test]
fn a_piece_that_is_entered_again_is_taken_from_the_row() {
    let (nine, foam) = (&nine::library::all()[0], &happy::library::all()[0].pieces);
    for (mut app, pieces) in [
        (cubes(INSANITY), 0..4),
        (crate::nine::enter(nine, &crate::nine::heap(nine, &mut Dice(1))), 1..13),
        (crate::foam::enter(&crate::foam::heap(foam, &mut Dice(1))), 0..6),
    ] {
        for piece in [pieces.start, pieces.end - 1] {
            app.act(Intent::Redo(piece));
            let said = app.entry().handling().to_string();
            assert!(said.starts_with(&format!("Take piece {} from the row", piece + 1)), "{said}");
            app.act(Intent::Back);
        }
    }
    assert!(cubes(&INSANITY[..18]).entry().handling().to_string().contains("Take another cube"));
}

#[test]
fn back_undoes_entering_a_piece_again_and_a_slip_that_was_chosen() {
    let mut app = cubes(&INSANITY.replacen('G', "R", 1));
    let whole = app.entry().entry.clone();
    let redone = [vec![Intent::Redo(2)], vec![Intent::Answer(0); 6]].concat();
    for changes in [&[Intent::Redo(0)][..], &[Intent::Redo(2)], &[Intent::Mend(1)], &redone] {
        for change in changes {
            app.act(change.clone());
        }
        assert_ne!(app.entry().entry, whole);
        for _ in changes {
            app.act(Intent::Back);
        }
        assert_eq!((&app.entry().entry, &app.reloaded().entry().entry), (&whole, &whole));
    }

    app.act(Intent::Redo(2));
    let mut app = app.reloaded();
    assert!(app.entry().handling().to_string().starts_with("Take piece 3 from the row"));
    app.act(Intent::Back);
    app.act(Intent::Resume);
    assert_eq!(app.entry().progress(), (18, 24));
}

#[test]
fn setting_up_offers_the_unfinished_set_and_says_when_there_are_too_many_pieces() {
    let mut app = cubes(&INSANITY[..8]);
    app.act(Intent::Close);
    app.act(Intent::SetUp(Setup::new(Form::Tower(Solid::Cube), 100)));
    let Some(Screen::Setup(setup, Some(last))) = &app.0.owner.screen else { panic!("no offer") };
    assert_eq!(last.progress(), (8, 24));
    assert!(setup.remark().to_string().starts_with("At most 16 pieces"));
    app.act(Intent::Resume);
    assert_eq!(app.entry().progress(), (8, 24));
}

#[test]
fn the_usual_set_is_offered_only_in_its_own_size_and_colours() {
    let is_offered =
        |app: &App| matches!(&app.0.owner.screen, Some(Screen::Setup(it, _)) if it.ready.is_some());
    let mut app = cubes("");
    for change in [Intent::Resize(5), Intent::Toggle(7)] {
        app.act(kinds(&Family::Tower.first_puzzle())[0].intent.clone());
        assert!(is_offered(&app));
        app.act(change);
        assert!(!is_offered(&app));
    }
}

#[test]
fn a_foam_cube_with_the_indicators_of_a_shops_is_said_to_be_like_it() {
    let shop_name =
        |it: &happy::Puzzle| happy::paper::paper_cube_with(&it.set().ok()?.analyse().indicators);
    let (puzzle, name) = (0..200)
        .filter_map(|seed| happy::Puzzle::generate(5, tantalizer::happy::Difficulty::Easy, seed))
        .filter(|it| happy::library::same_pieces(it).is_none())
        .find_map(|it| shop_name(&it).map(|name| (it, name)))
        .unwrap();
    let mut heap = crate::foam::heap(&puzzle.pieces, &mut Dice(1));
    heap[3][0][2] ^= true;
    let app = crate::foam::enter(&heap);
    let [_, known] = app.entry().slip_words(&app.entry().slips()[0]);
    assert_eq!(known.to_string(), format!("It may be the shop’s “{name}”."));
}

#[test]
fn an_entered_foam_set_is_named_after_its_colour_in_the_readers_language() {
    let app =
        crate::foam::enter(&crate::foam::heap(&happy::library::all()[0].pieces, &mut Dice(1)));
    let colour = &app.entry().entry.colours()[0];
    let puzzle =
        tantalizer_notation::build::Puzzle::try_from(app.entry().foam_set().unwrap()).ok().unwrap();
    assert_eq!(puzzle.sets[0].name, colour.name);
    assert_eq!(tantalizer_words::build_names::set_name(&puzzle.sets[0], 0), colour.into());
}

use std::collections::BTreeSet;

use tantalizer_api::tower::PAGE;
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::library;
use tantalizer_play::tower::{Browse, Intent, MapResult};
use tantalizer_play::{Cue, Intent as Shared};

use super::{Harness, ready, written};

/// No colour is repeated, so every choice of two pairs from each cube is a map.
const MANY_MAPS: &str = "ABCDEF\nGHIJKL\nMNOPQR\nSTUVWX";

fn browse(session: &mut Harness, browse: Browse) {
    session.act(Intent::Browse(browse));
}

#[test]
fn a_link_restores_every_row_of_every_ready_puzzle() {
    for ready in library::all() {
        let mut session = Harness::start(ready.puzzle.clone(), Mode::Solve);
        for row in 0..session.walkthrough.list.rows.len() {
            browse(&mut session, Browse::Row(row));
            browse(&mut session, Browse::Solution(1));
            browse(&mut session, Browse::Apart(row % 2 == 0));
            session.send(Shared::Cue(Cue::Scrub((row % 8) as f32)));
            assert_eq!(session.walkthrough.row, Some(row));
            let theirs = session.reopened().walkthrough.clone();
            assert_eq!(theirs, session.walkthrough, "{}, row {row}", ready.puzzle.title);
        }
    }
}

#[test]
fn the_grids_key_counts_the_maps_by_why_they_fail() {
    let key = |name| {
        let list = Harness::start(ready(name), Mode::Solve).walkthrough.list.clone();
        MapResult::tally(&list).iter().map(|it| it.1.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(
        key("Simoson's octahedra"),
        ["32 fail on neighbours", "1 fails on twists", "1 makes a tower"]
    );
    assert!(key("Mutando").is_empty() && key("Fool's Errand").is_empty());
}

#[test]
fn the_solutions_of_all_maps_are_different_solved_towers() {
    let mut session = Harness::start(ready("Mutando"), Mode::Solve);
    let (tower, mut seen) = (session.puzzle().tower.clone(), BTreeSet::new());
    for row in 0..session.walkthrough.list.rows.len() {
        browse(&mut session, Browse::Row(row));
        for solution in 0..session.walkthrough.plan().unwrap().solutions() {
            browse(&mut session, Browse::Solution(solution));
            let stack = session.walkthrough.plan().unwrap().arrows.stack(&tower).unwrap();
            assert_eq!(tower.faults(&stack), []);
            seen.insert(stack.placements);
        }
    }
    assert_eq!(seen.len(), 32);
}

#[test]
fn paging_lists_each_map_once_and_rows_keep_their_numbers() {
    let mut session = Harness::start(written(MANY_MAPS), Mode::Solve);
    assert_eq!(session.walkthrough.list.rows.len(), PAGE);
    browse(&mut session, Browse::Row(42));
    while session.walkthrough.list.more {
        let before = session.walkthrough.list.clone();
        browse(&mut session, Browse::More);
        let rows = &session.walkthrough.list.rows;
        assert!(rows.len() > before.rows.len() && rows.starts_with(&before.rows));
        assert_eq!(session.walkthrough.row, Some(42));
    }
    let rows = &session.walkthrough.list.rows;
    let maps: BTreeSet<_> = rows.iter().map(|row| BTreeSet::from_iter(&row.axes)).collect();
    assert_eq!([rows.len(), maps.len()], [6_usize.pow(4) / 2; 2]);
}

#[test]
fn a_link_to_a_map_on_a_later_page_lists_it_as_chosen() {
    let mut session = Harness::start(written(MANY_MAPS), Mode::Solve);
    browse(&mut session, Browse::More);
    browse(&mut session, Browse::More);
    browse(&mut session, Browse::Row(2 * PAGE + 7));
    let theirs = session.reopened();
    assert_eq!(theirs.walkthrough, session.walkthrough);
    assert_eq!((theirs.walkthrough.row, theirs.findings().len()), (Some(2 * PAGE + 7), 0));
}

#[test]
fn a_link_to_a_map_far_down_the_list_says_where_it_is() {
    let mut session = Harness::start(written(&format!("{MANY_MAPS}\nYZAGMS")), Mode::Solve);
    (0..10).for_each(|_| browse(&mut session, Browse::More));
    browse(&mut session, Browse::Row(10 * PAGE));
    let mut theirs = session.reopened();
    assert_eq!(theirs.walkthrough.selection, session.walkthrough.selection);
    assert!(theirs.findings()[0].to_string().contains("further down the list"));
    browse(&mut theirs, Browse::More);
    assert_eq!((theirs.walkthrough.row, theirs.findings().len()), (Some(10 * PAGE), 0));
}

#[test]
fn a_list_of_one_map_is_not_shown() {
    let has_list = |title| Harness::start(ready(title), Mode::Solve).has_list();
    assert_eq!(["Instant Insanity", "Mutando", "Fool's Errand"].map(has_list), [false, true, true]);
}

#[test]
fn play_gives_away_nothing_that_solve_has_shown() {
    let fresh = Harness::start(ready("Instant Insanity"), Mode::Play);
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Solve);
    assert_eq!(session.summary(), "4 cubes · 1 solution in 41,472");
    session.send(Shared::Mode(Mode::Play));
    assert_eq!((session.here(), session.summary()), (fresh.here(), fresh.summary()));
}

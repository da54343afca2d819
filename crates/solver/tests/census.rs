//! Harary's census, against plain counting and the towers' own solver.

use std::collections::{BTreeMap, BTreeSet};

use tantalizer::census::{Bar, Census, Formula};
use tantalizer::tower::{Counter, Game, Tower};
use tantalizer::{Budget, Resumable, Solid};

fn games(blocks: usize) -> String {
    Formula::new(blocks).expect("few enough").games.to_string()
}

fn solutions(tower: &Tower) -> usize {
    Counter::new(tower).finish().solutions.value.to_u64().expect("a small count") as usize
}

/// Every list of `size` items in which none comes before an earlier one.
fn choices<T: Clone>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let starting = |at: usize| {
        choices(&items[at..], size - 1)
            .into_iter()
            .map(move |rest| [&items[at..=at], &rest].concat())
    };
    (0..items.len()).flat_map(starting).collect()
}

#[test]
fn the_formula() {
    assert_eq!([1, 2, 3, 4, 5].map(games), ["1", "31", "5306", "4207395", "10265825788"]);
    // Counted apart, from the cycles that each renaming makes of all 82,160 kinds.
    assert_eq!(games(12), "412941105116637945275059791337761663484353");
    let all = Formula::new(4).unwrap();
    assert_eq!((all.pairs, all.kinds, all.terms[0].sets.to_u64()), (10, 220, Some(100_290_905)));
    for formula in Formula::BLOCKS.filter_map(Formula::new) {
        assert_eq!(formula.terms.iter().map(|it| it.renamings).sum::<u32>(), formula.renamings);
    }
}

#[test]
fn limits() {
    assert!([0, 13, usize::MAX].into_iter().all(|blocks| Formula::new(blocks).is_none()));
    assert!([0, 5].into_iter().all(|blocks| Census::new(blocks).is_none()));
}

#[test]
fn up_to_three_cubes_one_game_at_a_time() {
    for blocks in 1..=3 {
        let pairs = choices(&[0, 1, 2][..blocks], 2);
        let kinds: Vec<Vec<usize>> = choices(&pairs, 3).iter().map(|it| it.concat()).collect();
        let (mut seen, mut expected) = (BTreeSet::new(), BTreeMap::new());
        for cubes in choices(&kinds, blocks) {
            let tower = Tower::new(Solid::Cube, cubes).unwrap();
            if seen.insert(Game::of(&tower)) {
                *expected.entry(solutions(&tower)).or_insert(0) += 1;
            }
        }
        let bars = Census::new(blocks).unwrap().finish();
        assert_eq!(
            bars.iter().map(|bar| (bar.solutions, bar.games)).collect::<BTreeMap<_, _>>(),
            expected
        );
    }
}

#[test]
fn four_cubes_in_slices() {
    let (mut census, mut solved) = (Census::new(4).unwrap(), Vec::new());
    let bars = loop {
        match census.resume(&mut Budget::new(400_000)) {
            Some(bars) => break bars,
            None => solved.push(census.games()),
        }
    };
    assert!(solved.len() > 10 && solved.is_sorted());
    let total = |bars: &[Bar], count: fn(&Bar) -> usize| bars.iter().map(count).sum::<usize>();
    assert_eq!(total(&bars, |bar| bar.games).to_string(), games(4));
    let colourful = [&bars[..], &bars[1..], &bars[1..2]].map(|it| total(it, |bar| bar.colourful));
    assert_eq!(colourful, [14_919, 7_052, 222]);
    for bar in &bars {
        assert_eq!(solutions(&bar.example), bar.solutions);
    }
}

//! Towers are the same game exactly when Harary says so.

use std::collections::BTreeSet;

use tantalizer::Solid;
use tantalizer::tower::{Game, Tower};

use crate::tower;

/// Every list of `size` items in which their order is kept, with repeats.
fn multisets<T: Clone>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |at: usize| {
        multisets(&items[at..], size - 1).into_iter().map(move |it| [&items[at..=at], &it].concat())
    };
    (0..items.len()).flat_map(starting_at).collect()
}

#[test]
fn there_are_as_many_games_as_burnsides_lemma_gives() {
    let games = |size: usize| {
        let pairs = multisets(&(0..size).collect::<Vec<_>>(), 2);
        let cubes: Vec<_> = multisets(&pairs, 3).iter().map(|pairs| pairs.concat()).collect();
        let game = |blocks| Game::of(&Tower::new(Solid::Cube, blocks).unwrap());
        multisets(&cubes, size).into_iter().map(game).collect::<BTreeSet<_>>().len()
    };
    assert_eq!([1, 2, 3].map(games), [1, 31, 5306]);
}

#[test]
fn schossows_patent_is_instant_insanity_renamed() {
    let insanity = Game::of(&tower("RGBW", "GWRBRR RGBBWG WRBWGR BRWGBW")).unwrap();
    assert_eq!(Game::of(&tower("HSDC", "HSDCSC DCSDHH CHHSSD SDCHCC")).unwrap(), insanity);
    assert_ne!(Game::of(&tower("ROWG", "ROOWGG GRROWW OWWGGR WGGRRW")).unwrap(), insanity);
}

#[test]
fn too_many_colours_are_refused() {
    assert!(Game::of(&tower("ABCDEFGHI", "ABCDEF GHHHHH")).is_some());
    assert!(Game::of(&tower("ABCDEFGHI", "ABCDEF GHIIII")).is_none());
}

#[test]
fn tetrahedra_are_the_same_game_when_turned_but_not_when_mirrored() {
    let game = |blocks: [[usize; 4]; 2]| {
        Game::of(&Tower::new(Solid::Tetrahedron, blocks.map(Vec::from).into()).unwrap())
    };
    assert_eq!(game([[0, 1, 2, 3], [0, 1, 2, 3]]), game([[1, 0, 2, 3], [1, 2, 3, 0]]));
    assert_ne!(game([[0, 1, 2, 3], [0, 1, 2, 3]]), game([[0, 1, 2, 3], [0, 1, 3, 2]]));
}

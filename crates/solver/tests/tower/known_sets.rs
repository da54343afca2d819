//! Published puzzles, and the values known for them.

use std::collections::BTreeSet;

use tantalizer::tower::{
    Component, Components, Fit, Map, Maps, Reason, Solver, Tower, TowerError, Verdict,
};
use tantalizer::{Listing, Resumable, Solid};

use crate::{counts, tower};

const COLOURS: &str = "RWBEYG";

fn octahedra() -> Tower {
    tower(COLOURS, "WREWRYBG WWRBEGWB BBYEYGBE YRWRYBWG GGEBEYWB EGGYRRGW")
}

/// A map of three cycles through `COLOURS`, each given by its blocks.
#[cfg(test)]
fn straight_map(tower: &Tower, cycles: [&str; 3]) -> Map {
    let component = |cycle: &str| {
        let axis = |block: usize| {
            let at = cycle.find(&(block + 1).to_string()).unwrap();
            let pairs = [[at, (at + 1) % 6], [(at + 1) % 6, at]];
            let mut own = tower.edges().filter(|edge| edge.block == block);
            own.find(|&edge| pairs.contains(&tower.ends(edge))).unwrap().axis
        };
        Component::new(tower, (0..6).map(axis).collect()).unwrap()
    };
    Map::new(tower, cycles.map(component).to_vec()).unwrap()
}

#[test]
fn cube_sets() {
    for (palette, blocks, expected) in [
        ("RGBW", "GWRBRR RGBBWG WRBWGR BRWGBW", [1, 1, 1]),
        ("HSDC", "HSDCSC DCSDHH CHHSSD SDCHCC", [1, 1, 1]),
        ("ROWG", "ROOWGG GRROWW OWWGGR WGGRRW", [5, 5, 2]),
        ("RWGB", "GWBRGG RBRWWW WRGBWB BGWGRB", [3, 2, 2]),
        ("RGBY", "YGRRBY YGGYGB GYBBRR RGGYGY", [32, 1, 4]),
        ("GCORYB", "GCORYB YBRCOG COGYBR BRYOGC OGCBRY RYBGCO", [11, 11, 6]),
    ] {
        assert_eq!(counts(&tower(palette, blocks)), expected, "{blocks}");
    }
}

#[test]
fn like_blocks_are_numbered() {
    assert_eq!(counts(&tower("RGBW", "RGBWRG RGBWRG RGBWRG RGBWRG"))[..2], [192, 12]);
}

#[test]
fn arrangements() {
    let of = |solid: Solid, blocks: usize| {
        Tower::new(solid, vec![vec![0; solid.faces()]; blocks]).unwrap().arrangements().to_string()
    };
    assert_eq!(of(Solid::Cube, 4), "41472");
    assert_eq!(of(Solid::Octahedron, 6), "318504960");
    assert_eq!(of(Solid::Octahedron, 5), (2 * 10 * 24_u64.pow(5) / 12).to_string());
    assert_eq!(of(Solid::Octahedron, 1), "4");
    assert_eq!(of(Solid::Tetrahedron, 4), (12_u64.pow(4) / 3).to_string());
    assert_eq!(of(Solid::Dodecahedron, 4), (6 * 60_u64.pow(4) / 20).to_string());
    assert_eq!(of(Solid::Icosahedron, 4), (120_u64.pow(4) / 20).to_string());
    assert_eq!(of(Solid::Cube, 28), (3 * 24_u128.pow(27)).to_string());
    assert_eq!(of(Solid::Cube, 500).len(), 690);
}

#[test]
fn octahedra_have_36_components_in_8_structures() {
    let tower = octahedra();
    let structure = |component: &Component| {
        let mut pairs: Vec<_> =
            component.edges().map(|edge| BTreeSet::from(tower.ends(edge))).collect();
        pairs.sort_unstable();
        pairs
    };
    let components: Vec<_> = Components::new(&tower).items().collect();
    assert_eq!(components.len(), 36);
    assert_eq!(components.iter().map(structure).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn one_of_the_34_octahedral_maps_stacks() {
    let tower = octahedra();
    assert_eq!(counts(&tower), [1, 1, 34]);
    let mut tally = [0; 3];
    for map in Maps::new(&tower).items() {
        match Fit::new(&tower, &map).verdict() {
            Verdict::Stacks(_) => tally[0] += 1,
            Verdict::UnevenTwists { .. } => tally[1] += 1,
            _ => tally[2] += 1,
        }
    }
    assert_eq!(tally, [1, 1, 32]);
}

#[test]
fn the_starred_map_gives_the_papers_tower() {
    let tower = octahedra();
    let map = straight_map(&tower, ["142536", "425361", "653142"]);
    let stack = Fit::new(&tower, &map).arrows(0).stack(&tower).unwrap();
    assert_eq!(stack.order, [0, 1, 2, 3, 4, 5]);
    let letters = |block: usize| -> String {
        let sides = tower.sides(block, stack.placements[block]);
        sides.into_iter().map(|colour| &COLOURS[colour..=colour]).collect()
    };
    let sides: Vec<_> = (0..6).map(letters).collect();
    assert_eq!(sides.join(" "), "RGEWRY BWGEBR YEBGYE WRYBWG EBWYEB GYRRGW");
}

#[test]
fn the_papers_first_map_fails_at_block_two() {
    let tower = octahedra();
    let map = straight_map(&tower, ["123546", "452361", "645132"]);
    assert!(matches!(Fit::new(&tower, &map).verdict(), Verdict::NotNeighbours { block: 1, .. }));
}

#[test]
fn each_reason_arises() {
    let reason = |blocks| Solver::new(&tower("RGBY", blocks)).finish().unwrap_err();
    assert_eq!(reason("RGRGRG RGRGRG RGRGRG"), Reason::TooFewColours { colours: 2 });
    assert_eq!(reason("RRRRRG RRRRRG"), Reason::RareColour { colour: 1, faces: 2 });
    assert_eq!(reason("RRRRRR RGRGRG BBBBGB"), Reason::NoComponent);
    assert_eq!(reason("RRRGGG RGRGRG"), Reason::ComponentsOverlap { most: 1 });
}

#[test]
fn bad_blocks_are_refused() {
    let cubes = |blocks| Tower::new(Solid::Cube, blocks).unwrap_err();
    assert_eq!(cubes(vec![]), TowerError::Empty);
    assert_eq!(cubes(vec![vec![0; 6]; 501]), TowerError::TooManyBlocks { blocks: 501 });
    assert_eq!(cubes(vec![vec![0; 6], vec![0; 5]]).to_string(), "block 2 has 5 faces, not 6");
    assert!(matches!(cubes(vec![vec![usize::MAX; 6]]), TowerError::ColourTooLarge { .. }));
}

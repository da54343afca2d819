//! Guessing: trying every arrangement in turn.

use std::rc::Rc;

use tantalizer::tower::{Stack, Tower};
use tantalizer::{Placement, Solid};

use super::Outcome;

/// Goes through the arrangements like an odometer. A step is one arrangement.
#[derive(Clone, Debug)]
pub(super) struct Guesser {
    solid: Solid,
    placements: Vec<Placement>,
    /// The first block's rotations: one for each choice of faces to hide.
    cornerstones: Vec<usize>,
    /// The faces on the sides, by twist and rotation.
    shown: Rc<Vec<Vec<usize>>>,
}

impl Guesser {
    pub fn new(tower: &Tower) -> Self {
        let solid = tower.solid();
        let cornerstones: Vec<usize> = solid.cornerstones().iter().map(|it| it.rotation).collect();
        let sides =
            |it: Placement| (0..solid.sides()).map(|side| solid.face_on(it, side)).collect();
        let twisted = if solid.twists() > 1 { tower.height() / 2 } else { 0 };
        let twist = |block: usize| usize::from((1..=twisted).contains(&block));
        let mut placements: Vec<_> =
            (0..tower.height()).map(|at| Placement { rotation: 0, twist: twist(at) }).collect();
        placements[0].rotation = cornerstones[0];
        Self {
            solid,
            placements,
            cornerstones,
            shown: Rc::new(solid.placements().map(sides).collect()),
        }
    }

    pub fn stack(&self) -> Stack {
        Stack::alternating(self.placements.clone())
    }

    pub fn step(&mut self, tower: &Tower) -> Outcome {
        let rotations = self.shown.len() / self.solid.twists();
        let sides = |block: usize| {
            let Placement { rotation, twist } = self.placements[block];
            self.shown[twist * rotations + rotation]
                .iter()
                .map(move |&face| tower.blocks()[block][face])
        };
        let repeats = |block: usize| {
            (0..block).any(|below| sides(block).zip(sides(below)).any(|(a, b)| a == b))
        };
        if !(1..tower.height()).any(repeats) {
            return Outcome::Found;
        }
        for placement in self.placements[1..].iter_mut().rev() {
            placement.rotation = (placement.rotation + 1) % rotations;
            if placement.rotation > 0 {
                return Outcome::Running;
            }
        }
        let next =
            self.cornerstones.iter().skip_while(|&&it| it != self.placements[0].rotation).nth(1);
        self.placements[0].rotation = *next.unwrap_or(&self.cornerstones[0]);
        if next.is_some() || self.next_twists() { Outcome::Running } else { Outcome::NotFound }
    }

    /// Counts in binary to the next even split. The first block keeps its twist.
    fn next_twists(&mut self) -> bool {
        while let Some(zero) =
            self.placements[1..].iter().position(|it| it.twist + 1 < self.solid.twists())
        {
            self.placements[1..=zero].iter_mut().for_each(|it| it.twist = 0);
            self.placements[zero + 1].twist = 1;
            let twisted: usize = self.placements.iter().map(|it| it.twist).sum();
            if twisted.abs_diff(self.placements.len() - twisted) <= 1 {
                return true;
            }
        }
        false
    }
}

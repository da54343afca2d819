//! Guessing against the graph method or, where that does not serve, against backtracking. All are
//! plain searches that a person could follow by hand, not the solver's tuned one.

use std::rc::Rc;

use tantalizer::tower::{Component, Edge, Fit, Map, Stack, Tower, Verdict};
use tantalizer::{Placement, Solid};

use crate::tower::SearchTree;

/// A search is stopped after this many steps, which it reaches in about ten seconds.
const MOST_STEPS: u32 = 2_000_000;
/// The pictures change no more often than this: faster flashes of colour can cause seizures.
const SECONDS_A_PICTURE: f32 = 0.4;

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is still going.
    Running,
    /// It has a solution.
    Found,
    /// It has tried everything.
    Exhausted,
    /// It took too long.
    Stopped,
}

/// The two searches, side by side.
#[derive(Clone, Debug)]
pub struct Race {
    seconds: f32,
    guesser: Guesser,
    rival: Rival,
    scores: [(Outcome, u32); 2],
    /// The arrangement to draw.
    pub guess: Stack,
    /// The edges to draw: every block's for the first component, then for the next.
    pub picks: Vec<Edge>,
}

#[derive(Clone, Debug)]
enum Rival {
    Method(Backtracker),
    /// Block by block. Its [`SearchTree`] says how it ends, and after how many steps.
    Blocks(Outcome, u32),
}

impl Race {
    pub(super) fn new<'a>(tower: &Tower, tree: impl FnOnce() -> &'a SearchTree) -> Self {
        let rival = match (!tower.solid().has_few_maps()).then(tree) {
            None => Rival::Method(Backtracker::new(tower)),
            Some(tree) => match tree.first_solution() {
                Some(at) => Rival::Blocks(Outcome::Found, tree.branches[at].tries),
                None if tree.complete => Rival::Blocks(Outcome::Exhausted, tree.tries),
                None => Rival::Blocks(Outcome::Stopped, tree.tries),
            },
        };
        let guesser = Guesser::new(tower);
        let (guess, scores) = (guesser.stack(), [(Outcome::Running, 0); 2]);
        Self { seconds: 0.0, guesser, rival, scores, guess, picks: Vec::new() }
    }

    /// What guessing is up against.
    pub fn rival(&self) -> &'static str {
        match self.rival {
            Rival::Method(_) => "The graph method",
            Rival::Blocks(..) => "Backtracking",
        }
    }

    /// How guessing stands and how many steps it has taken, and the same for its rival.
    pub fn scores(&self) -> [(Outcome, u32); 2] {
        self.scores
    }

    pub(super) fn is_running(&self) -> bool {
        self.scores.iter().any(|score| score.0 == Outcome::Running)
    }

    pub(super) fn tick(&mut self, tower: &Tower, seconds: f32) {
        let picture = |seconds: f32| (seconds / SECONDS_A_PICTURE) as u32;
        let redraw = picture(self.seconds) != picture(self.seconds + seconds);
        self.seconds += seconds;
        let due = (1.5 * self.seconds + (self.seconds / 3.3).powi(13)) as u32;
        for (runner, (outcome, steps)) in self.scores.iter_mut().enumerate() {
            while *outcome == Outcome::Running && *steps < due {
                *steps += 1;
                *outcome = match (runner, &mut self.rival) {
                    (0, _) => self.guesser.step(tower),
                    (_, Rival::Method(backtracker)) => backtracker.step(tower),
                    (_, &mut Rival::Blocks(end, last)) if *steps == last => end,
                    (_, Rival::Blocks(..)) => Outcome::Running,
                };
                if *outcome == Outcome::Running && *steps == MOST_STEPS {
                    *outcome = Outcome::Stopped;
                }
            }
        }
        // A solution is never drawn: finding it is the rest of the lesson.
        if redraw && self.scores[0].0 == Outcome::Running {
            self.guess = self.guesser.stack();
        }
        if let Rival::Method(backtracker) = &self.rival
            && (redraw || self.scores[1].0 != Outcome::Running)
        {
            self.picks.clone_from(&backtracker.picks);
        }
    }
}

/// Goes through the arrangements like an odometer. A step is one arrangement.
#[derive(Clone, Debug)]
struct Guesser {
    solid: Solid,
    placements: Vec<Placement>,
    /// The first block's rotations: one for each choice of faces to hide.
    cornerstones: Vec<usize>,
    /// The faces on the sides, by twist and rotation.
    shown: Rc<Vec<Vec<usize>>>,
}

impl Guesser {
    fn new(tower: &Tower) -> Self {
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

    fn stack(&self) -> Stack {
        Stack::alternating(self.placements.clone())
    }

    fn step(&mut self, tower: &Tower) -> Outcome {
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
        if next.is_some() || self.next_twists() { Outcome::Running } else { Outcome::Exhausted }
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

/// Picks an edge for each block of each component in turn, and backs up at a dead end.
/// A step is one edge tried.
#[derive(Clone, Debug)]
struct Backtracker {
    picks: Vec<Edge>,
    next_axis: usize,
    /// By component and colour.
    degrees: Vec<Vec<usize>>,
}

impl Backtracker {
    fn new(tower: &Tower) -> Self {
        let colours = tower.colours().last().map_or(0, |last| last + 1);
        Self {
            picks: Vec::new(),
            next_axis: 0,
            degrees: vec![vec![0; colours]; tower.solid().sides() / 2],
        }
    }

    fn step(&mut self, tower: &Tower) -> Outcome {
        let (height, axes) = (tower.height(), tower.solid().axes().len());
        let (component, block) = (self.picks.len() / height, self.picks.len() % height);
        let edge = Edge { block, axis: self.next_axis };
        // The first block's edges must rise, or each map would be met in every order.
        let blocks = |used: &Edge| used.axis == edge.axis || block == 0 && used.axis > edge.axis;
        let free = !self.picks.iter().skip(block).step_by(height).any(blocks);
        self.picks.push(edge);
        tower.ends(edge).into_iter().for_each(|colour| self.degrees[component][colour] += 1);
        if free && tower.ends(edge).into_iter().all(|colour| self.degrees[component][colour] <= 2) {
            if self.picks.len() < self.degrees.len() * height {
                self.next_axis = 0;
                return Outcome::Running;
            }
            if self.stacks(tower) {
                return Outcome::Found;
            }
        }
        while let Some(last) = self.picks.pop() {
            tower
                .ends(last)
                .into_iter()
                .for_each(|colour| self.degrees[self.picks.len() / height][colour] -= 1);
            self.next_axis = last.axis + 1;
            if self.next_axis < axes {
                return Outcome::Running;
            }
        }
        Outcome::Exhausted
    }

    fn stacks(&self, tower: &Tower) -> bool {
        let component =
            |edges: &[Edge]| Component::new(tower, edges.iter().map(|it| it.axis).collect());
        let components = self.picks.chunks(tower.height()).map(component).collect::<Option<_>>();
        let map = components.and_then(|components| Map::new(tower, components));
        map.is_some_and(|map| matches!(Fit::new(tower, &map).verdict(), Verdict::Stacks(_)))
    }
}

#[cfg(test)]
mod tests {
    use tantalizer::tower::{Difficulty, Recipe, generate};

    use super::*;

    /// Guessing at ten-sided towers is stopped long before it ends.
    const GUESSABLE: [Solid; 3] = [Solid::Cube, Solid::Octahedron, Solid::Tetrahedron];

    fn run(solid: Solid, difficulty: Difficulty) -> (Tower, Race) {
        let blocks = *Recipe::sizes(solid).start();
        let tower = generate(Recipe::new(solid, blocks, difficulty, 3)).unwrap();
        let tree = SearchTree::new(&tower);
        let mut race = Race::new(&tower, || &tree);
        while race.is_running() {
            race.tick(&tower, 0.1);
        }
        (tower, race)
    }

    #[test]
    fn both_searches_find_a_solution_and_guessing_is_last() {
        for solid in GUESSABLE {
            let (tower, race) = run(solid, Difficulty::Medium);
            let [guessing, method] = race.scores();
            assert_eq!([guessing.0, method.0], [Outcome::Found; 2]);
            assert!(tower.faults(&race.guesser.stack()).is_empty());
            assert!(!tower.faults(&race.guess).is_empty());
            assert!(method.1 < guessing.1);
        }
    }

    #[test]
    fn on_an_impossible_set_guessing_tries_every_arrangement_once() {
        for solid in GUESSABLE {
            let (tower, race) = run(solid, Difficulty::Impossible);
            let [guessing, method] = race.scores();
            assert_eq!([guessing.0, method.0], [Outcome::Exhausted; 2]);
            assert_eq!(Some(guessing.1.into()), tower.arrangements().to_u64());
        }
    }
}

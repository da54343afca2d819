//! What happens, step by step, when someone follows a map.

use tantalizer::tower::{Arrows, Component, Fit, Map, Stack, Tower, Verdict};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::tower::{all_blocks, on_side, showing};
use tantalizer_words::{Text, text};

/// A block, and how its arrows would have it stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// The block.
    pub block: usize,
    /// How it stands.
    pub placement: Placement,
}

/// A map with its cycles directed. Each landing is a step, and one more step gives the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The map. Tetrahedra have none, and their arrows only say what each side shows.
    pub map: Option<Map>,
    /// The directions of its cycles.
    pub arrows: Arrows,
    /// Whether it stacks.
    pub verdict: Verdict,
    /// Which of the map's solutions this is, from 0.
    pub solution: u64,
    /// The blocks that can be placed, bottom first.
    pub landings: Vec<Landing>,
    /// The block that cannot, turned as near to its arrows as it will go.
    pub stuck: Option<Landing>,
}

impl Plan {
    /// Follows one of a map's solutions, or its best try if it has none.
    pub fn new(tower: &Tower, map: Map, solution: u64) -> Self {
        let fit = Fit::new(tower, &map);
        Self::following(tower, Some(map), fit.arrows(solution), fit.verdict(), solution)
    }

    /// Follows arrows from a link. They are kept if they make a tower, and otherwise directed anew.
    pub(crate) fn from_arrows(tower: &Tower, arrows: Arrows) -> Option<Self> {
        if !tower.solid().has_opposite_faces() {
            return Some(Self::following(tower, None, arrows, Verdict::Stacks(1.into()), 0));
        }
        let map = arrows.map(tower)?;
        if arrows.stack(tower).is_none_or(|stack| !tower.faults(&stack).is_empty()) {
            return Some(Self::new(tower, map, 0));
        }
        let fit = Fit::new(tower, &map);
        let solution = fit.index_of(&arrows).unwrap_or(0);
        Some(Self::following(tower, Some(map), arrows, fit.verdict(), solution))
    }

    fn following(
        tower: &Tower,
        map: Option<Map>,
        arrows: Arrows,
        verdict: Verdict,
        solution: u64,
    ) -> Self {
        let fitting = (0..tower.height()).map_while(|block| arrows.placement(tower, block));
        let Stack { order, placements } = Stack::alternating(fitting.collect());
        let landing = |block: usize| Landing { block, placement: placements[block] };
        let mut landings: Vec<Landing> = order.into_iter().map(landing).collect();
        let stuck = match &verdict {
            &Verdict::NotNeighbours { block, .. } => {
                Some(Landing { block, placement: nearest_fit(tower.solid(), &arrows, block) })
            }
            Verdict::UnevenTwists { classes } => {
                landings.drain(2 * classes[0].len().min(classes[1].len()) + 1..).next()
            }
            _ => None,
        };
        Self { map, arrows, verdict, solution, landings, stuck }
    }

    /// The components of its map.
    pub fn components(&self) -> &[Component] {
        self.map.as_ref().map_or(&[], Map::components)
    }

    /// How many steps its animation has.
    pub fn steps(&self) -> usize {
        self.landings.len() + 1
    }

    /// How many solutions its map has, as far as a `u64` can say.
    pub fn solutions(&self) -> u64 {
        match &self.verdict {
            Verdict::Stacks(count) => count.to_u64().unwrap_or(u64::MAX),
            _ => 0,
        }
    }

    /// The block that a step is about. Steps count from 1.
    pub fn landing_at(&self, step: usize) -> Option<Landing> {
        self.landings.get(step.checked_sub(1)?).copied().or(self.stuck)
    }

    /// The solutions before and after this one, going round, if its map has more than one.
    pub fn neighbouring_solutions(&self) -> Option<[u64; 2]> {
        let count = Some(self.solutions()).filter(|&count| count > 1)?;
        Some([
            self.solution.checked_sub(1).unwrap_or(count - 1),
            self.solution.saturating_add(1) % count,
        ])
    }

    /// Such as "Solution 2 of 4". The stressed part can be left out where room is short.
    pub fn place_among_solutions(&self) -> Text {
        let number = self.solution.saturating_add(1);
        match self.solutions() {
            u64::MAX => text!(tower_stepper_place_in_many, number),
            total => text!(tower_stepper_place, number, total = Text::rounded_count(total)),
        }
    }

    pub(super) fn caption(&self, puzzle: &Puzzle, step: usize) -> Text {
        let Some(level) = step.checked_sub(1) else {
            return if self.map.is_some() {
                text!(tower_solve_arrows)
            } else {
                text!(tower_solve_search)
            };
        };
        let Some(&Landing { block, placement }) = self.landings.get(level) else {
            return self.verdict_caption(puzzle);
        };
        let (showing, block) = (showing(puzzle, block, placement), block + 1);
        let twist_below = level.checked_sub(1).map(|below| self.landings[below].placement.twist);
        if puzzle.tower.solid().twists() > 1 && twist_below == Some(placement.twist) {
            text!(tower_solve_block_crosswise, block, showing)
        } else {
            text!(tower_solve_block, block, showing)
        }
    }

    fn verdict_caption(&self, puzzle: &Puzzle) -> Text {
        let solid = puzzle.tower.solid();
        match &self.verdict {
            &Verdict::NotNeighbours { block, side } => {
                let colour = |side: usize| puzzle.colour_of(block, self.arrows.faces[side][block]);
                text!(
                    tower_solve_not_neighbours,
                    block = block + 1,
                    colour = colour(side),
                    on_side = on_side(solid, side),
                    next_colour = colour(side + 1),
                    on_next_side = on_side(solid, side + 1),
                )
            }
            Verdict::UnevenTwists { classes: [plain, twisted] } => {
                let more = if plain.len() > twisted.len() { plain } else { twisted };
                text!(tower_solve_uneven_twists, blocks = all_blocks(more))
            }
            _ => {
                // Without this, stepping between two solutions that look the same would seem to do nothing.
                let alike = (self.solutions() > 1 && self.has_loop(&puzzle.tower))
                    .then(|| text!(tower_solve_loop));
                Text::sentences(
                    [text!(tower_solve_solved, sides = solid.sides())].into_iter().chain(alike),
                )
            }
        }
    }

    fn has_loop(&self, tower: &Tower) -> bool {
        let edges = self.components().iter().flat_map(Component::edges);
        edges.map(|edge| tower.ends(edge)).any(|[one, other]| one == other)
    }
}

/// The placement that follows a block's front arrow and as many more as it can. Where a map leaves
/// just one pair unused, it hides that.
pub fn nearest_fit(solid: Solid, arrows: &Arrows, block: usize) -> Placement {
    let used =
        |top: usize| arrows.faces.iter().any(|it| solid.axis_of(it[block]) == solid.axis_of(top));
    let follows =
        |it: &Placement, side: usize| solid.face_on(*it, side) == arrows.faces[side][block];
    let hides_unused = |it: &Placement| !solid.has_few_maps() || !used(solid.top(*it));
    let facing = solid.placements().filter(|it| hides_unused(it) && follows(it, Solid::FRONT));
    facing
        .max_by_key(|it| (0..arrows.faces.len()).filter(|&side| follows(it, side)).count())
        .unwrap_or_default()
}

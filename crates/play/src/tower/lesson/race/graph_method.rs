//! The graph method, as a person would do it by hand.

use tantalizer::tower::{Component, Edge, Fit, Map, Tower, Verdict};

use super::Outcome;

/// Picks an edge for each block of each component in turn, and backs up at a dead end.
/// A step is one edge tried.
#[derive(Clone, Debug)]
pub(super) struct GraphMethod {
    pub picks: Vec<Edge>,
    next_axis: usize,
    /// By component and colour.
    degrees: Vec<Vec<usize>>,
}

impl GraphMethod {
    pub fn new(tower: &Tower) -> Self {
        let colours = tower.colours().last().map_or(0, |last| last + 1);
        Self {
            picks: Vec::new(),
            next_axis: 0,
            degrees: vec![vec![0; colours]; tower.solid().sides() / 2],
        }
    }

    pub fn step(&mut self, tower: &Tower) -> Outcome {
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
        Outcome::NotFound
    }

    fn stacks(&self, tower: &Tower) -> bool {
        let component =
            |edges: &[Edge]| Component::new(tower, edges.iter().map(|it| it.axis).collect());
        let components = self.picks.chunks(tower.height()).map(component).collect::<Option<_>>();
        let map = components.and_then(|components| Map::new(tower, components));
        map.is_some_and(|map| matches!(Fit::new(tower, &map).verdict(), Verdict::Stacks(_)))
    }
}

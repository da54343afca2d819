//! The list of maps, a page at a time.

use serde::{Deserialize, Serialize};
use tantalizer::tower::{
    Arrows, Component, Components, Fit, Map, Maps, Reason, Solutions, Solver, Stack, Verdict,
};
use tantalizer::{Budget, Listing, Progress, Resumable};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::library::{self, Published};

use super::wire::percent;
use super::{Answer, Figure, explain};
use crate::job::Work;

/// How many rows are listed at a time.
pub const PAGE: usize = 100;
/// A row has room to name this many hidden faces.
const MOST_BASES: usize = 8;

/// A tower's maps or, if it has none, its components. A map that stacks comes first. Ten-sided
/// towers list only the maps that stack, and tetrahedra their solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapList {
    /// Why the tower has no solution.
    pub reason: Option<String>,
    /// The rows of the pages asked for.
    pub rows: Vec<Row>,
    /// Whether there is another page.
    pub more: bool,
    /// Roughly how much of the search is done, if that can be told.
    pub percent: Option<u8>,
}

/// One map, one component, or one solution of a tower that has no graph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// For each component, the axis that it takes from each block.
    pub axes: Vec<Vec<usize>>,
    /// In place of those, for a tower with no graph: the face that each block shows on each side.
    pub faces: Vec<Vec<usize>>,
    /// Whether it gives a solution.
    pub stacks: bool,
    /// Its verdict in a few words.
    pub summary: String,
    /// What the puzzle's source says of it.
    pub mark: Mark,
}

/// Whether a paper prints a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// It does not.
    Unprinted,
    /// It does.
    Printed,
    /// It does, as the solution.
    Starred,
}

pub(super) struct Lister {
    puzzle: Puzzle,
    published: &'static [Published],
    phase: Phase,
    limit: usize,
    /// The rows found, each with its place in the order of its page.
    rows: Vec<(Rank, Row)>,
    reason: Option<String>,
}

/// How far the map gets, and then where the paper prints it.
type Rank = (u8, usize);

enum Phase {
    Solving(Solver),
    /// The map of the solution is listed first, wherever the search would have met it.
    Maps {
        maps: Maps,
        listed: Option<Map>,
    },
    Components(Components),
    /// With the maps that are listed already, since one map may have many solutions.
    Solutions(Solutions, Vec<Map>),
}

impl Lister {
    pub fn new(puzzle: Puzzle, pages: usize) -> Self {
        Self {
            published: library::find(&puzzle.tower).map_or(&[], |ready| &ready.published),
            phase: Phase::Solving(Solver::new(&puzzle.tower)),
            limit: pages.saturating_mul(PAGE),
            rows: Vec::new(),
            reason: None,
            puzzle,
        }
    }

    fn add_map(&mut self, map: &Map) {
        let printed = self.published.iter().position(|it| it.map == *map);
        let (map, mark) = match printed.map(|at| &self.published[at]) {
            Some(Published { map, starred: true }) => (map, Mark::Starred),
            Some(Published { map, starred: false }) => (map, Mark::Printed),
            None => (map, Mark::Unprinted),
        };
        let (reach, summary) = match Fit::new(&self.puzzle.tower, map).verdict() {
            Verdict::Stacks(count) if count.to_u64().is_some() => {
                let count = Figure { digits: count.to_string(), exact: true };
                (0, format!("Stacks: {}", count.of("solution")))
            }
            Verdict::UnevenTwists { classes } => {
                let [fewer, more] =
                    if classes[0].len() < classes[1].len() { [0, 1] } else { [1, 0] };
                (1, format!("Twists split {} : {}", classes[more].len(), classes[fewer].len()))
            }
            Verdict::NotNeighbours { block, .. } => {
                (2, format!("Block {}: not neighbours", block + 1))
            }
            _ => (0, "Stacks in very many ways".into()),
        };
        let axes = map.components().iter().map(|it| it.axes().to_vec()).collect();
        let row = Row { axes, faces: Vec::new(), stacks: reach == 0, summary, mark };
        self.rows.push(((reach, printed.unwrap_or(usize::MAX)), row));
    }

    fn add_solution(&mut self, stack: &Stack) {
        let tower = &self.puzzle.tower;
        let arrows = Arrows::of(tower, stack);
        if let (Some(map), Phase::Solutions(_, listed)) = (arrows.map(tower), &mut self.phase) {
            if !listed.contains(&map) {
                listed.push(map.clone());
                self.add_map(&map);
            }
            return;
        }
        let base = |block: usize| {
            self.puzzle.colour_of(block, tower.solid().top(stack.placements[block])).symbol.as_str()
        };
        let bases: Vec<&str> = (0..tower.height().min(MOST_BASES)).map(base).collect();
        let more = if tower.height() > MOST_BASES { " …" } else { "" };
        let summary = format!("Bases: {}{more}", bases.join(" "));
        let (axes, faces) = (Vec::new(), arrows.faces);
        self.rows.push(((0, 0), Row { axes, faces, stacks: true, summary, mark: Mark::Unprinted }));
    }

    fn add_component(&mut self, component: &Component) {
        let cycles = component.cycles(&self.puzzle.tower);
        let summary = match cycles.len() {
            _ if cycles.iter().any(|cycle| !cycle.closed) => "Has a path".into(),
            1 => "One long cycle".into(),
            several => format!("{several} cycles"),
        };
        let axes = vec![component.axes().to_vec()];
        self.rows.push((
            (0, 0),
            Row { axes, faces: Vec::new(), stacks: false, summary, mark: Mark::Unprinted },
        ));
    }
}

impl Work for Lister {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        // One row beyond the limit shows that there is another page.
        while self.rows.len() <= self.limit {
            let tower = &self.puzzle.tower;
            match &mut self.phase {
                Phase::Solving(solver) => match solver.resume(budget) {
                    None => {
                        // The reason can take far longer than the verdict.
                        let impossible = solver.solvable() == Some(false);
                        self.reason = impossible.then(|| explain(Reason::Exhausted, &self.puzzle));
                        return false;
                    }
                    Some(Ok(stack)) if !tower.solid().has_few_maps() => {
                        self.phase = Phase::Solutions(Solutions::new(tower), Vec::new());
                        if tower.solid().has_opposite_faces() {
                            self.add_solution(&stack);
                        }
                    }
                    Some(Ok(stack)) => {
                        let found = Arrows::of(tower, &stack).map(tower);
                        self.phase = Phase::Maps { maps: Maps::new(tower), listed: found.clone() };
                        if let Some(map) = found {
                            self.add_map(&map);
                        }
                    }
                    Some(Err(reason)) => {
                        self.reason = Some(explain(reason, &self.puzzle));
                        self.phase = match reason {
                            Reason::NoMapFits => {
                                Phase::Maps { maps: Maps::new(tower), listed: None }
                            }
                            Reason::ComponentsOverlap { .. } => {
                                Phase::Components(Components::new(tower))
                            }
                            _ => return true,
                        };
                    }
                },
                Phase::Maps { maps, listed } => match maps.advance(budget) {
                    Progress::Found(map) if listed.as_ref() == Some(&map) => {}
                    Progress::Found(map) => self.add_map(&map),
                    over => return over == Progress::Done,
                },
                Phase::Solutions(solutions, _) => match solutions.advance(budget) {
                    Progress::Found(stack) => self.add_solution(&stack),
                    over => return over == Progress::Done,
                },
                Phase::Components(components) => match components.advance(budget) {
                    Progress::Found(component) => self.add_component(&component),
                    over => return over == Progress::Done,
                },
            }
        }
        true
    }

    fn so_far(&self) -> crate::Answer {
        // Each page is sorted alone, so that rows keep their numbers when another page comes.
        let mut rows: Vec<Row> = Vec::new();
        for page in self.rows[..self.rows.len().min(self.limit)].chunks(PAGE) {
            let mut ranks: Vec<Rank> = Vec::new();
            let start = rows.len();
            for (rank, row) in page {
                let at = ranks.partition_point(|earlier| earlier <= rank);
                ranks.insert(at, *rank);
                rows.insert(start + at, row.clone());
            }
        }
        let (reason, more) = (self.reason.clone(), self.rows.len() > self.limit);
        let percent = if let Phase::Solving(solver) = &self.phase { percent(solver) } else { None };
        crate::Answer::Tower(Answer::Maps(MapList { reason, rows, more, percent }))
    }
}

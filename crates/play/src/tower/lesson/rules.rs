//! What each pick or answer does, or the rule that it breaks.

use tantalizer::tower::{Edge, Tower};
use tantalizer_notation::link::Scheme;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::Stage;
use tantalizer_words::tower::side_name;
use tantalizer_words::{Text, text};

use super::{Lesson, LessonContext, degree, spot_of};
use crate::{Animation, Spot};

const FLIGHT_SECONDS: f32 = 0.9;

impl Lesson {
    /// Responds to a pick, which `is_repeated` if the same one has just been refused.
    pub(super) fn pick(&mut self, puzzle: &Puzzle, spot: Spot, is_repeated: bool) {
        let (tower, solid) = (&puzzle.tower, puzzle.tower.solid());
        let edge = match spot {
            Spot::Face(block, face) if !solid.has_opposite_faces() => {
                if self.work.stage == Stage::Graph && block < tower.height() && face < solid.faces()
                {
                    self.seek_opposite(puzzle, block, face);
                }
                return;
            }
            _ if self.is_drawing() => return self.pick_in_drawing(puzzle, spot),
            Spot::Node(at) if self.work.stage == Stage::Cases => return self.unlist_component(at),
            Spot::Face(block, face) if face < solid.faces() => {
                Edge { block, axis: solid.axis_of(face) }
            }
            Spot::Edge(block, axis) => Edge { block, axis },
            _ => return,
        };
        if edge.block >= tower.height() || edge.axis >= solid.axes().len() {
            return;
        }
        match (self.work.stage, spot) {
            (Stage::Graph, Spot::Face(block, face)) => self.pick_face(puzzle, block, face),
            (Stage::Components, Spot::Edge(..)) => {
                self.pick_edge(&self.as_drawn(puzzle), edge, is_repeated);
            }
            (Stage::Cases, Spot::Edge(..)) => self.pick_for_case(&self.as_drawn(puzzle), edge),
            (Stage::Overlaps, Spot::Edge(..)) => self.pick_shared(edge),
            (Stage::Directions, _) => self.flip(edge),
            (Stage::Tests, Spot::Edge(..)) => self.reverse_cycle(puzzle, edge),
            _ => {}
        }
    }

    fn pick_face(&mut self, puzzle: &Puzzle, block: usize, face: usize) {
        let solid = puzzle.tower.solid();
        let edge = Edge { block, axis: solid.axis_of(face) };
        match self.first_face.take().filter(|&(of, _)| of == block).map(|(_, first)| first) {
            None if self.work.edges.contains(&edge) => {
                self.refuse(text!(lesson_pair_found_already), &[spot_of(edge)]);
            }
            None => self.first_face = Some((block, face)),
            Some(first) if first == face => {}
            Some(first) if first == solid.opposite(face) => self.add_edge(puzzle, edge),
            Some(first) => {
                let shared =
                    solid.corners(first).iter().filter(|it| solid.corners(face).contains(it));
                let [one, other] = [first, face].map(|it| puzzle.colour_of(block, it));
                self.refuse(text!(lesson_not_opposite, one, other, corners = shared.count()), &[]);
                self.first_face = Some((block, first));
            }
        }
    }

    pub(super) fn add_edge(&mut self, puzzle: &Puzzle, edge: Edge) {
        self.work.edges.push(edge);
        (self.first_face, self.flight) = (None, Some((edge, Animation::lasting(FLIGHT_SECONDS))));
        if !self.is_complete(&puzzle.tower) {
            let (ends, block) = (puzzle.tower.ends(edge), edge.block + 1);
            let [one, other] = ends.map(|colour| &puzzle.colours[colour]);
            let added = if ends[0] == ends[1] {
                text!(lesson_loop_added, block, colour = one)
            } else {
                text!(lesson_edge_added, block, one, other)
            };
            self.tell(added, &[]);
        }
    }

    fn pick_edge(&mut self, puzzle: &Puzzle, edge: Edge, is_repeated: bool) {
        let tower = &puzzle.tower;
        match (self.current_component(tower), self.component_of(edge)) {
            // More likely than not, the student means to use the edge again.
            (Some(_), Some(owner))
                if self.picked(owner).count() == tower.height() && !is_repeated =>
            {
                let side = side_name(tower.solid(), owner);
                self.refuse(text!(lesson_edge_taken, side), &[spot_of(edge)]);
            }
            (_, Some(_)) => self.unpick(edge),
            (Some(component), None) => self.add_to_component(puzzle, component, edge),
            (None, None) => self.refuse(text!(lesson_components_full), &[]),
        }
    }

    fn add_to_component(&mut self, puzzle: &Puzzle, component: usize, edge: Edge) {
        match broken_rule(puzzle, &self.picked(component).collect::<Vec<_>>(), edge) {
            Some((rule, spots)) => self.refuse(rule, &spots),
            None => self.work.picks.push((component, edge)),
        }
    }

    pub(super) fn unpick(&mut self, edge: Edge) {
        self.work.picks.retain(|pick| pick.1 != edge);
    }

    pub(super) fn flip(&mut self, edge: Edge) {
        if self.component_of(edge).is_some() {
            match self.work.flips.iter().position(|&it| it == edge) {
                Some(at) => drop(self.work.flips.remove(at)),
                None => self.work.flips.push(edge),
            }
        }
    }

    fn reverse_cycle(&mut self, puzzle: &Puzzle, edge: Edge) {
        let tower = &puzzle.tower;
        let Some(map) = self.arrows(tower).and_then(|arrows| arrows.map(tower)) else { return };
        let owner = map.components().iter().find(|it| it.axes()[edge.block] == edge.axis);
        let cycles = owner.map(|component| component.cycles(tower)).unwrap_or_default();
        if let Some(cycle) =
            cycles.iter().find(|it| it.arrows.iter().any(|it| it.block == edge.block))
        {
            for arrow in &cycle.arrows {
                self.flip(Edge { block: arrow.block, axis: tower.solid().axis_of(arrow.face) });
            }
            self.enter(puzzle, Stage::Tests, self.work.step);
        }
    }

    /// The tests are each block's adjacency test, and then the twist test.
    pub(super) fn passes(&self, tower: &Tower, test: usize) -> bool {
        if test < tower.height() {
            self.arrows(tower).is_some_and(|arrows| arrows.placement(tower, test).is_some())
        } else {
            self.goal(tower).is_some()
        }
    }

    pub(super) fn answer(&mut self, puzzle: &Puzzle, yes: bool) {
        let (tower, test) = (&puzzle.tower, self.work.step);
        let passes = self.passes(tower, test);
        if yes == passes {
            self.work.step += usize::from(passes);
            self.test_failed = !passes;
            self.has_passed_tests |= self.is_complete(tower);
            return;
        }
        let is_ten_sided = !tower.solid().has_few_maps();
        let rule = match (test < tower.height(), passes) {
            (true, true) if is_ten_sided => text!(lesson_faces_in_row),
            (true, false) if is_ten_sided => text!(lesson_face_out_of_row),
            (true, true) => text!(lesson_faces_are_neighbours),
            (true, false) => text!(lesson_faces_not_neighbours),
            (false, true) => text!(lesson_twists_even),
            (false, false) => text!(lesson_twists_uneven),
        };
        self.refuse(rule, &[]);
    }

    pub(super) fn claim_impossible(&mut self, context: LessonContext) {
        let puzzle = context.puzzle;
        match context.answers {
            None if self.scheme == Scheme::SolveOrProve => self.go(context, Stage::Cases),
            None => self.tell(text!(lesson_claim_needs_proof), &[]),
            Some(_) if !puzzle.tower.solid().has_opposite_faces() => {
                self.enter(puzzle, Stage::Search, 0);
            }
            Some(list) if list.reason.is_some() => self.enter(puzzle, Stage::Proof, 0),
            Some(list) if list.rows.is_empty() => self.tell(text!(lesson_still_searching), &[]),
            Some(_) => self.refuse(text!(lesson_claim_is_wrong), &[]),
        }
    }
}

/// The rule that an edge would break by joining those `picked` for a component, and where.
pub(super) fn broken_rule(
    puzzle: &Puzzle,
    picked: &[Edge],
    edge: Edge,
) -> Option<(Text, Vec<Spot>)> {
    let (tower, all) = (&puzzle.tower, [picked, &[edge]].concat());
    if let Some(&used) = picked.iter().find(|it| it.block == edge.block) {
        let rule = text!(lesson_block_used, block = edge.block + 1);
        return Some((rule, vec![spot_of(used), spot_of(edge)]));
    }
    let colour = tower.ends(edge).into_iter().find(|&colour| degree(tower, &all, colour) > 2)?;
    let touching = all.iter().copied().filter(|&it| tower.ends(it).contains(&colour));
    let loops = touching.clone().filter(|&it| tower.ends(it) == [colour; 2]).count();
    let (times, colour) = (degree(tower, &all, colour), &puzzle.colours[colour]);
    Some((text!(lesson_degree_too_high, colour, times, loops), touching.map(spot_of).collect()))
}

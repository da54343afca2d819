//! What each pick does, or the rule that it breaks.

use tantalizer::tower::{Edge, Tower};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::Stage;

use super::{Lesson, Setting};
use crate::{Animation, Sentence, Spot};

const FLIGHT_SECONDS: f32 = 0.9;

pub(super) fn spot_of(edge: Edge) -> Spot {
    Spot::Edge(edge.block, edge.axis)
}

impl Lesson {
    pub(super) fn pick(&mut self, puzzle: &Puzzle, spot: Spot) {
        let (tower, solid) = (&puzzle.tower, puzzle.tower.solid());
        let edge = match spot {
            Spot::Face(block, face) if !solid.has_opposite_faces() => {
                if self.work.stage == Stage::Graph && block < tower.height() && face < solid.faces()
                {
                    self.seek_opposite(puzzle, block, face);
                }
                return;
            }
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
            (Stage::Components, Spot::Edge(..)) => self.pick_edge(puzzle, edge),
            (Stage::Directions, _) => self.flip(edge),
            (Stage::Tests, Spot::Edge(..)) => self.reverse_cycle(tower, edge),
            _ => {}
        }
    }

    fn pick_face(&mut self, puzzle: &Puzzle, block: usize, face: usize) {
        let solid = puzzle.tower.solid();
        let edge = Edge { block, axis: solid.axis_of(face) };
        let name = |face: usize| &puzzle.colour_of(block, face).name;
        match self.first_face.take().filter(|&(of, _)| of == block).map(|(_, first)| first) {
            None if self.work.edges.contains(&edge) => {
                self.refuse(
                    Sentence::new("That face and its opposite are in the graph already."),
                    &[spot_of(edge)],
                );
            }
            None => self.first_face = Some((block, face)),
            Some(first) if first == face => {}
            Some(first) if first == solid.opposite(face) => self.add_edge(puzzle, edge),
            Some(first) => {
                let corners =
                    solid.corners(first).iter().filter(|it| solid.corners(face).contains(it));
                let rule = match corners.count() {
                    0 => "do not touch, but neither are they parallel, as opposite faces are.",
                    1 => "share a corner. Opposite faces do not touch at all.",
                    _ => "share an edge. Opposite faces do not touch at all.",
                };
                let sentence =
                    Sentence::new("Those ").stress(name(first)).say(" and ").stress(name(face));
                self.refuse(sentence.say(format!(" faces {rule}")), &[]);
                self.first_face = Some((block, first));
            }
        }
    }

    pub(super) fn add_edge(&mut self, puzzle: &Puzzle, edge: Edge) {
        self.work.edges.push(edge);
        (self.first_face, self.flight) = (None, Some((edge, Animation::lasting(FLIGHT_SECONDS))));
        let [one, other] = puzzle.tower.ends(edge);
        let sentence = Sentence::new(format!("On block {}, ", edge.block + 1));
        let sentence = sentence
            .stress(&puzzle.colours[one].name)
            .say(" is opposite ")
            .stress(&puzzle.colours[other].name);
        let end =
            if one == other { ", so its edge is a loop." } else { ", so an edge joins them." };
        if !self.is_complete(&puzzle.tower) {
            self.say(sentence.say(end), &[]);
        }
    }

    fn pick_edge(&mut self, puzzle: &Puzzle, edge: Edge) {
        let (tower, solid) = (&puzzle.tower, puzzle.tower.solid());
        let owner = self.work.picks.iter().find(|pick| pick.1 == edge).map(|pick| pick.0);
        let component = match (self.component_in_hand(tower), owner) {
            // A finished component is kept safe while the next has edges of its own to take back.
            (Some(hand), Some(owner))
                if owner != hand && self.picked(owner).count() == tower.height() =>
            {
                let sentence = format!(
                    "That edge is in the {} component, and components share no edge.",
                    solid.side_name(owner)
                );
                return self.refuse(
                    Sentence::new(sentence).say(" Back takes edges out."),
                    &[spot_of(edge)],
                );
            }
            (Some(hand), None) => hand,
            (_, Some(_)) => return self.unpick(edge),
            (None, None) => {
                let sentence = "Every component is full. Pick one of their edges to take it out.";
                return self.refuse(Sentence::new(sentence), &[]);
            }
        };
        let used = self.picked(component).find(|it| it.block == edge.block);
        if let Some(used) = used {
            let sentence = format!(
                "Block {} has an edge here already. A component takes one from each block.",
                edge.block + 1
            );
            return self.refuse(Sentence::new(sentence), &[spot_of(used), spot_of(edge)]);
        }
        let ends = tower.ends(edge);
        let after = |colour: usize| {
            self.degree(tower, component, colour) + ends.iter().filter(|&&it| it == colour).count()
        };
        if let Some(colour) = ends.into_iter().find(|&colour| after(colour) > 2) {
            let touching =
                self.picked(component).chain([edge]).filter(|&it| tower.ends(it).contains(&colour));
            let loops = touching.clone().any(|it| tower.ends(it) == [colour; 2]);
            let spots: Vec<Spot> = touching.map(spot_of).collect();
            let sentence = Sentence::new("That would touch ")
                .stress(&puzzle.colours[colour].name)
                .say(format!(
                    " {} times{}. A component may touch a colour only twice.",
                    after(colour),
                    if loops { ", since a loop counts twice" } else { "" }
                ));
            return self.refuse(sentence, &spots);
        }
        self.add_pick(component, edge);
    }

    pub(super) fn add_pick(&mut self, component: usize, edge: Edge) {
        self.work.picks.push((component, edge));
        self.forget_directions();
    }

    pub(super) fn unpick(&mut self, edge: Edge) {
        self.work.picks.retain(|pick| pick.1 != edge);
        self.forget_directions();
    }

    fn forget_directions(&mut self) {
        self.work.flips.clear();
        self.work.stack = None;
    }

    pub(super) fn flip(&mut self, edge: Edge) {
        if self.work.picks.iter().any(|pick| pick.1 == edge) {
            match self.work.flips.iter().position(|&it| it == edge) {
                Some(at) => drop(self.work.flips.remove(at)),
                None => self.work.flips.push(edge),
            }
            self.work.stack = None;
        }
    }

    fn reverse_cycle(&mut self, tower: &Tower, edge: Edge) {
        let Some(map) = self.arrows(tower).and_then(|arrows| arrows.map(tower)) else { return };
        let owner = map.components().iter().find(|it| it.axes()[edge.block] == edge.axis);
        let cycles = owner.map(|component| component.cycles(tower)).unwrap_or_default();
        if let Some(cycle) =
            cycles.iter().find(|it| it.arrows.iter().any(|it| it.block == edge.block))
        {
            for arrow in &cycle.arrows {
                self.flip(Edge { block: arrow.block, axis: tower.solid().axis_of(arrow.face) });
            }
            self.enter(tower, Stage::Tests, self.work.beat);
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
        let (tower, test) = (&puzzle.tower, self.work.beat);
        let passes = self.passes(tower, test);
        if yes == passes {
            self.work.beat += usize::from(passes);
            self.test_failed = !passes;
            return;
        }
        let rule = match (test < tower.height(), passes) {
            (true, true) if !tower.solid().has_few_maps() => {
                "Look again: all five marked faces lie in a row."
            }
            (true, false) if !tower.solid().has_few_maps() => {
                "Look again: some marked face is out of the row."
            }
            (true, true) => "Look again: a line joins the front face to each of the other two.",
            (true, false) => {
                "Look again: neighbours are joined by a line, and one of these pairs is not."
            }
            (false, true) => "Count again: the two groups are as near equal as they can be.",
            (false, false) => {
                "Count again: levels alternate, so the groups may differ by one at most."
            }
        };
        self.refuse(Sentence::new(rule), &[]);
    }

    pub(super) fn claim_impossible(&mut self, setting: Setting) {
        match (&setting.list.reason, setting.list.rows.first()) {
            (Some(_), _) => self.enter(&setting.puzzle.tower, Stage::Proof, 0),
            (None, Some(_)) => {
                self.refuse(
                    Sentence::headed("This set can be solved.")
                        .say(" A search that fails is not a proof: try other edges."),
                    &[],
                );
            }
            (None, None) => self.say_still_searching(),
        }
    }

    pub(super) fn say_still_searching(&mut self) {
        self.say(
            Sentence::new("The solver has no answer for this tower yet. Try again in a moment."),
            &[],
        );
    }
}

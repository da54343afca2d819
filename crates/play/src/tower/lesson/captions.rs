//! What the lesson says at each point.

use tantalizer::tower::Tower;
use tantalizer_api::tower::grouped;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::Stage;

use super::{Lesson, Outcome, Race, factors};
use crate::Sentence;
use crate::tower::marks::clash;
use crate::tower::words::{on_side, pair_of_sides, showing};

impl Lesson {
    pub(in crate::tower) fn caption(&self, puzzle: &Puzzle) -> Sentence {
        if let Some(remark) = &self.remark {
            return remark.sentence.clone();
        }
        let tower = &puzzle.tower;
        let done = self.is_complete(tower);
        match self.work.stage {
            Stage::Guessing => self.guessing_caption(tower),
            Stage::Graph if !tower.solid().has_opposite_faces() => {
                Sentence::headed("Pick a face, and look for its opposite.")
                    .say(" The graph’s edges are pairs of opposite faces.")
            }
            Stage::Search => self.search_caption(puzzle),
            Stage::History if !tower.solid().has_opposite_faces() => {
                Sentence::headed("Cubes have a short cut:").say(" pick a set of them to learn it.")
            }
            Stage::Graph if done => Sentence::headed("The graph is complete.")
                .say(" A face on one side of the tower puts its opposite on the far side."),
            Stage::Graph => match self.first_face {
                Some((block, face)) => Sentence::new("Now pick the face opposite that ")
                    .stress(&puzzle.colour_of(block, face).name)
                    .say(" one."),
                None => Sentence::headed("Pick two opposite faces").say(format!(
                    " of block {}. They become an edge.",
                    self.block_in_hand(tower) + 1
                )),
            },
            Stage::Components => self.components_caption(tower),
            Stage::Directions => self.directions_caption(puzzle),
            Stage::Tests => self.tests_caption(tower),
            Stage::Stack if done => {
                Sentence::headed("Solved, with no guessing.").say(" No side repeats a colour.")
            }
            Stage::Stack => self.stack_caption(puzzle),
            Stage::Proof => {
                match self.proof.as_ref().map(|proof| proof.cases.get(self.work.beat)) {
                    Some(Some(case)) => Sentence::new(&case.text),
                    Some(None) => Sentence::new("No proof that this set is impossible was found."),
                    None => Sentence::new("Finding every case…"),
                }
            }
            Stage::History | Stage::Census => Sentence::headed("That is the whole method:")
                .say(" graph, components, arrows, tower."),
        }
    }

    fn guessing_caption(&self, tower: &Tower) -> Sentence {
        let factors = factors(tower);
        match (&self.race, self.work.beat.checked_sub(1).and_then(|at| factors.get(at))) {
            (Some(race), _) => race_caption(race),
            (None, None) => Sentence::headed("Why not just guess?")
                .say(" Count the ways to stack these blocks."),
            (None, Some(factor)) if self.work.beat == factors.len() => {
                Sentence::new("That makes ").stress(&factor.product).say(" different arrangements.")
            }
            (None, Some(factor)) => Sentence::new(format!("{} So far: ", factor.reason))
                .stress(&factor.product)
                .say("."),
        }
    }

    fn components_caption(&self, tower: &Tower) -> Sentence {
        let solid = tower.solid();
        let Some(side) = self.component_in_hand(tower) else {
            return Sentence::headed("That is a treasure map:")
                .say(" its components share no edge.");
        };
        let pair = pair_of_sides(solid, side);
        let twice =
            if tower.colours().count() > tower.height() { "at most twice" } else { "twice" };
        match self.picked(side).count() {
            0 if side > 0 => Sentence::headed("Now another component")
                .say(format!(" from the edges left over, for {pair}.")),
            0 => Sentence::headed("Pick one edge from each block")
                .say(format!(" for {pair}. Touch each colour {twice}.")),
            picked => Sentence::headed(format!("{picked} of {} edges", tower.height()))
                .say(format!(" for {pair}. Short cycles and loops are fine too.")),
        }
    }

    fn directions_caption(&self, puzzle: &Puzzle) -> Sentence {
        let tower = &puzzle.tower;
        let Some(clash) = self.arrows(tower).and_then(|arrows| clash(tower, &arrows)) else {
            return Sentence::headed("Every cycle runs one way round,")
                .say(" so no side repeats a colour.");
        };
        let (solid, [one, other]) = (tower.solid(), clash.blocks.map(|block| block + 1));
        let way = if clash.side < solid.sides() / 2 { "start" } else { "end" };
        Sentence::new(format!("Arrows {one} and {other} both {way} at "))
            .stress(&puzzle.colours[clash.colour].name)
            .say(format!(
                ", so it shows twice {}. Pick an arrow to reverse it.",
                on_side(solid, clash.side)
            ))
    }

    fn tests_caption(&self, tower: &Tower) -> Sentence {
        let (test, number) = (self.work.beat, self.work.beat + 1);
        let way_on = " Pick an arrow to reverse its cycle, or try another map.";
        let ten_sided = !tower.solid().has_few_maps();
        match (test.cmp(&tower.height()), self.test_failed) {
            (std::cmp::Ordering::Less, false) if ten_sided => {
                Sentence::headed(format!("Adjacency test, block {number}:"))
                    .say(" do its five marked faces lie in a row, in order, round the ring?")
            }
            (std::cmp::Ordering::Equal, _) if tower.solid().twists() == 1 => {
                Sentence::headed("Every block passes.")
                    .say(" They twist freely, so this map stacks.")
            }
            (std::cmp::Ordering::Less, false) => {
                Sentence::headed(format!("Adjacency test, block {number}:"))
                    .say(" is its front face a neighbour of both its left and its right face?")
            }
            (std::cmp::Ordering::Less, true) => {
                Sentence::headed(format!("Block {number} fails.")).say(way_on)
            }
            (std::cmp::Ordering::Equal, false) => Sentence::headed("Twist test:")
                .say(" can these two groups take turns, level by level, to the top?"),
            (std::cmp::Ordering::Equal, true) => Sentence::headed("The twists fail.").say(way_on),
            (std::cmp::Ordering::Greater, _) => {
                Sentence::headed("Both tests pass,").say(" so this map stacks.")
            }
        }
    }

    fn stack_caption(&self, puzzle: &Puzzle) -> Sentence {
        let (placed, block) = (self.placed(&puzzle.tower), self.game.selected);
        if placed.iter().any(|it| it.0 == block && it.2) {
            let start = Sentence::new(format!("Block {} follows its arrows: ", block + 1));
            return showing(start, puzzle, block, self.game.position().placements[block]).say(".");
        }
        Sentence::headed(format!("Turn block {}", block + 1))
            .say(" so that each side shows the colour that its arrow starts from.")
    }
}

fn race_caption(race: &Race) -> Sentence {
    if race.is_running() {
        return Sentence::new("Both take steps at the same rate, faster and faster.");
    }
    let told = |(outcome, steps): (Outcome, u32)| {
        let steps = grouped(&steps.to_string());
        match outcome {
            Outcome::Found => format!("needed {steps} steps"),
            Outcome::Exhausted => format!("ran out of tries after {steps} steps"),
            _ => format!("had found nothing after {steps} steps"),
        }
    };
    let [guessing, method] = race.scores().map(told);
    Sentence::new("Guessing ")
        .stress(guessing)
        .say(format!(". {} ", race.rival()))
        .stress(method)
        .say(if race.scores().iter().any(|it| it.0 == Outcome::Found) {
            ". The answer stays hidden: this tower is a wrong guess."
        } else {
            "."
        })
}

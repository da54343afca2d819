//! The Learn mode: the student does the graph method, and each wrong step is told its rule.

mod captions;
mod factors;
mod guide;
mod race;
mod rules;
mod search;

use std::cell::OnceCell;
use std::rc::Rc;

use tantalizer::Solid;
use tantalizer::tower::{Arrows, Edge, Move, Stack, Tower};
use tantalizer_api::tower::{MapList, Proof};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::{Stage, Work};

pub use factors::{Factor, factors};
pub use race::{Outcome, Race};

use super::marks::{arrows_of, marks};
use super::{Game, Play, SearchTree};
use crate::{Sentence, Spot};

const FLIGHT_SECONDS: f32 = 0.9;

/// Whether a directed map can fail to stack. A cube's cannot.
fn has_tests(tower: &Tower) -> bool {
    tower.solid().sides() > 4
}

/// Something that the student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to a stage. Any work that it needs is shown first, if that is allowed.
    Go(Stage),
    /// Picks a face or an edge.
    Pick(Spot),
    /// Answers the question of a test.
    Answer(bool),
    /// Claims that the set has no solution.
    Impossible,
    /// Turns a block, while stacking.
    Play(Play),
    /// Skips to the end of the search.
    Skip,
    /// Shows the next step, or goes on from a stage that is complete.
    Next,
    /// Takes back the last step, or goes to the stage before.
    Back,
}

/// What a lesson is about, and what it may draw on.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub puzzle: &'a Puzzle,
    /// The solver's list, as far as it has arrived.
    pub list: &'a MapList,
    /// Whether "show me" is allowed.
    pub may_show: bool,
}

/// The answer to the last thing done.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    sentence: Sentence,
    /// What it is about.
    pub spots: Vec<Spot>,
    /// Whether a rule was broken.
    pub wrong: bool,
}

/// The state of the Learn mode.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// What has been done.
    pub work: Work,
    /// The tower of the stacking stage.
    pub game: Game,
    /// A face that is waiting for its opposite, with its block.
    pub first_face: Option<(usize, usize)>,
    /// The edge that is flying to the graph, and how far it has got.
    pub flight: Option<(Edge, f32)>,
    /// The two searches, once they have been started.
    pub race: Option<Race>,
    /// The answer to the last thing done.
    pub remark: Option<Remark>,
    /// Whether the test on show has been seen to fail.
    pub test_failed: bool,
    /// The proof by cases, once it has arrived.
    pub proof: Option<Rc<Proof>>,
    tree: Rc<OnceCell<SearchTree>>,
}

impl Lesson {
    /// Takes up work from a link. A stage that the work does not reach gives way to one that it does.
    pub(super) fn new(tower: &Tower, work: Work) -> Self {
        let mut lesson = Self {
            game: Game::new(tower, work.stack.clone(), 0),
            first_face: None,
            flight: None,
            race: None,
            remark: None,
            test_failed: false,
            proof: None,
            tree: Rc::default(),
            work,
        };
        let stage = lesson.work.stage;
        if lesson.reaches(tower, stage) {
            lesson.enter(tower, stage, lesson.work.beat);
        } else {
            lesson.enter(tower, Stage::Graph, 0);
        }
        lesson
    }

    /// The stages on the way, with their names. The proof is not named until it is reached.
    pub fn stages(&self, tower: &Tower) -> Vec<(Stage, &'static str)> {
        if !tower.solid().has_opposite_faces() {
            return vec![
                (Stage::Guessing, "Guess"),
                (Stage::Graph, "No graph"),
                (Stage::Search, "Search"),
                (Stage::History, "History"),
            ];
        }
        let mut stages = vec![
            (Stage::Guessing, "Guess"),
            (Stage::Graph, "Graph"),
            (Stage::Components, "Components"),
            (Stage::Directions, "Arrows"),
        ];
        stages.extend(has_tests(tower).then_some((Stage::Tests, "Tests")));
        stages.push(if self.work.stage == Stage::Proof {
            (Stage::Proof, "Proof")
        } else {
            (Stage::Stack, "Stack")
        });
        stages.push((Stage::History, "History"));
        stages.extend(self.reaches(tower, Stage::Census).then_some((Stage::Census, "Census")));
        stages
    }

    /// The plain search of this tower, which is made when it is first wanted.
    pub fn search_tree(&self, tower: &Tower) -> &SearchTree {
        self.tree.get_or_init(|| SearchTree::new(tower))
    }

    /// The arrows as they point now, once the components are complete.
    pub fn arrows(&self, tower: &Tower) -> Option<Arrows> {
        arrows_of(tower, &self.work)
    }

    /// The block whose opposite faces are being looked for.
    pub fn block_in_hand(&self, tower: &Tower) -> usize {
        let flying = self.flight.map(|(edge, _)| edge);
        let wanted = flying.or_else(|| tower.edges().find(|edge| !self.work.edges.contains(edge)));
        wanted.map_or(tower.height() - 1, |edge| edge.block)
    }

    /// The component that is being picked: the first that lacks an edge.
    pub fn component_in_hand(&self, tower: &Tower) -> Option<usize> {
        (0..tower.solid().sides() / 2)
            .find(|&component| self.picked(component).count() < tower.height())
    }

    /// The edges picked for a component.
    pub fn picked(&self, component: usize) -> impl Iterator<Item = Edge> + Clone {
        self.work.picks.iter().filter(move |pick| pick.0 == component).map(|pick| pick.1)
    }

    /// How many times the edges picked for a component touch a colour. A loop counts twice.
    pub fn degree(&self, tower: &Tower, component: usize, colour: usize) -> usize {
        self.picked(component)
            .flat_map(|edge| tower.ends(edge))
            .filter(|&end| end == colour)
            .count()
    }

    /// Whether a stage is the student's to open. Unless answers `may_show`, it must have been earned.
    pub fn is_open(&self, tower: &Tower, stage: Stage, may_show: bool) -> bool {
        may_show || stage != Stage::Search && self.reaches(tower, stage)
    }

    /// Whether the stage on show has nothing left to do.
    pub fn is_complete(&self, tower: &Tower) -> bool {
        let [graph, components, directions, stacked] = marks(tower, &self.work);
        match self.work.stage {
            Stage::Graph => graph,
            Stage::Components => components,
            Stage::Directions => directions,
            Stage::Stack => stacked,
            stage => self.work.beat >= self.last_beat(tower, stage),
        }
    }

    /// Whether a yes or a no is wanted.
    pub fn is_asking(&self, tower: &Tower) -> bool {
        self.work.stage == Stage::Tests && !self.test_failed && !self.is_complete(tower)
    }

    /// Whether the work so far is enough for a stage to begin.
    pub fn reaches(&self, tower: &Tower, stage: Stage) -> bool {
        let [graph, components, directions, _] = marks(tower, &self.work);
        match stage {
            Stage::Guessing | Stage::Graph | Stage::History => true,
            Stage::Census => tower.solid() == Solid::Cube,
            Stage::Search => !tower.solid().has_opposite_faces(),
            _ if !tower.solid().has_opposite_faces() => false,
            Stage::Components => graph,
            Stage::Directions => components,
            Stage::Tests => directions && has_tests(tower),
            Stage::Stack => self.goal(tower).is_some(),
            Stage::Proof => self.work.stage == Stage::Proof,
        }
    }

    /// The same lesson with other work, keeping what has been worked out about the tower.
    pub(super) fn with_work(&self, tower: &Tower, work: Work) -> Self {
        Self { proof: self.proof.clone(), ..Self::new(tower, work) }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.flight.is_some() || self.race.as_ref().is_some_and(Race::is_running)
    }

    pub(super) fn tick(&mut self, tower: &Tower, seconds: f32, calm: bool) {
        let flown = |(edge, t): (Edge, f32)| (edge, t + seconds / FLIGHT_SECONDS);
        self.flight = self.flight.map(flown).filter(|&(_, t)| t < 1.0 && !calm);
        if let Some(race) = &mut self.race {
            race.tick(tower, seconds);
        }
    }

    pub(super) fn apply(&mut self, setting: Setting, learn: Learn) {
        let tower = &setting.puzzle.tower;
        self.remark = None;
        match learn {
            Learn::Go(stage) => self.go(setting, stage),
            Learn::Pick(spot) => self.pick(setting.puzzle, spot),
            Learn::Answer(yes) if self.is_asking(tower) => self.answer(setting.puzzle, yes),
            Learn::Impossible if !tower.solid().has_opposite_faces() => {
                self.go(setting, Stage::Search);
            }
            Learn::Impossible => self.claim_impossible(setting),
            Learn::Play(
                play @ (Play::Select(_)
                | Play::SelectNext { .. }
                | Play::Turn(_)
                | Play::Move(Move::Turn { .. })
                | Play::Undo
                | Play::Redo),
            ) if self.work.stage == Stage::Stack => self.play(tower, play),
            Learn::Next => self.next(setting),
            Learn::Back => self.back(setting),
            Learn::Skip if self.work.stage == Stage::Search => {
                self.enter(tower, Stage::Search, usize::MAX);
            }
            Learn::Skip | Learn::Answer(_) | Learn::Play(_) => {}
        }
    }

    /// The tower that the arrows dictate, if it is a solution.
    fn goal(&self, tower: &Tower) -> Option<Stack> {
        self.arrows(tower)?.stack(tower).filter(|stack| tower.faults(stack).is_empty())
    }

    /// The number of reveals in a stage that is a run of them.
    fn last_beat(&self, tower: &Tower, stage: Stage) -> usize {
        match stage {
            Stage::Guessing => factors(tower).len() + 1,
            Stage::Tests => tower.height() + tower.solid().twists() - 1,
            Stage::Search => self.last_search_beat(tower),
            Stage::Proof => {
                self.proof.as_ref().map_or(usize::MAX, |it| it.cases.len().saturating_sub(1))
            }
            _ => 0,
        }
    }

    fn enter(&mut self, tower: &Tower, stage: Stage, beat: usize) {
        // The length of a proof is not known until it arrives.
        let beat = beat.min(self.last_beat(tower, stage)).min(10_000);
        (self.work.stage, self.work.beat) = (stage, beat);
        (self.first_face, self.flight, self.test_failed) = (None, None, false);
        let racing = stage == Stage::Guessing && beat == self.last_beat(tower, stage);
        self.race = racing.then(|| Race::new(tower, || self.search_tree(tower)));
        if stage == Stage::Tests {
            self.work.beat = (0..beat).take_while(|&test| self.passes(tower, test)).count();
        }
        if let Some(goal) = self.goal(tower).filter(|_| stage == Stage::Stack) {
            self.lay_out_blocks(tower, goal);
        }
    }

    /// Puts the blocks, unturned, at levels that have the twists they need.
    fn lay_out_blocks(&mut self, tower: &Tower, mut goal: Stack) {
        let twists = |stack: &Stack| stack.placements.iter().map(|it| it.twist).collect::<Vec<_>>();
        if self.work.stack.as_ref().is_none_or(|stack| twists(stack) != twists(&goal)) {
            goal.placements.iter_mut().for_each(|placement| placement.rotation = 0);
            self.game = Game::new(tower, Some(goal.clone()), 0);
            self.game.selected = goal.order[0];
            self.work.stack = Some(goal);
        }
    }

    fn play(&mut self, tower: &Tower, play: Play) {
        self.game.apply(tower, play);
        self.work.stack = Some(Stack::clone(self.game.stack()));
    }

    fn say(&mut self, sentence: Sentence, spots: &[Spot]) {
        self.remark = Some(Remark { sentence, spots: spots.to_vec(), wrong: false });
    }

    fn refuse(&mut self, sentence: Sentence, spots: &[Spot]) {
        self.remark = Some(Remark { sentence, spots: spots.to_vec(), wrong: true });
    }
}

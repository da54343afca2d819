//! The Learn mode: the student does the graph method, and each wrong step is told its rule.

mod captions;
mod factors;
mod guide;
mod race;
mod rules;
mod search;
mod stages;

use std::cell::OnceCell;
use std::rc::Rc;

use tantalizer::tower::{Arrows, Edge, Move, Stack, Tower};
use tantalizer_api::tower::{MapList, Proof};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::{Stage, Work};

pub use factors::{Factor, factors};
pub use race::{Outcome, Race};
use stages::has_tests;

use super::marks::arrows_of;
use super::{Game, Play, SearchTree, Towers};
use crate::{Animation, Rules, Sentence, Spot};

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
    flight: Option<(Edge, Animation)>,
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

/// Work without where the student is looking, and without blocks that have only been laid out.
pub(super) fn work_done(tower: &Tower, work: &Work) -> Work {
    let is_begun = |stack: &Stack| {
        stack.placements.iter().any(|it| it.rotation != 0) || tower.faults(stack).is_empty()
    };
    Work {
        stage: Stage::default(),
        beat: 0,
        stack: work.stack.clone().filter(is_begun),
        ..work.clone()
    }
}

/// Playing needs no title or colours.
fn bare(tower: &Tower) -> Puzzle {
    Puzzle { title: String::new(), colours: Vec::new(), tower: tower.clone() }
}

impl Lesson {
    /// Takes up work from a link. A stage that the work does not reach gives way to one that it does.
    pub(super) fn new(puzzle: &Puzzle, work: Work) -> Self {
        let tower = &puzzle.tower;
        let mut lesson = Self {
            game: Game::new(
                puzzle,
                work.stack.clone().map_or_else(|| Towers::start(puzzle), Rc::new),
            ),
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

    /// The plain search of this tower, which is made when it is first wanted.
    pub fn search_tree(&self, tower: &Tower) -> &SearchTree {
        self.tree.get_or_init(|| SearchTree::new(tower))
    }

    /// The arrows as they point now, once the components are complete.
    pub fn arrows(&self, tower: &Tower) -> Option<Arrows> {
        arrows_of(tower, &self.work)
    }

    /// The edge that is flying to the graph, and how far it has got.
    pub fn flight(&self) -> Option<(Edge, f32)> {
        self.flight.and_then(|(edge, flight)| Some((edge, flight.progress()?)))
    }

    /// The block whose opposite faces are being looked for.
    pub fn block_in_hand(&self, tower: &Tower) -> usize {
        let flying = self.flight().map(|(edge, _)| edge);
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

    /// The same lesson with other work, keeping what has been worked out about the tower.
    pub(super) fn with_work(&self, puzzle: &Puzzle, work: Work) -> Self {
        Self { proof: self.proof.clone(), ..Self::new(puzzle, work) }
    }

    /// The same, at the last stage where that work differs from the present, so that the change is seen.
    pub(super) fn at_change_to(&self, puzzle: &Puzzle, work: Work) -> Self {
        let now = work_done(&puzzle.tower, &self.work);
        let differences = [
            (Stage::Stack, work.stack != now.stack),
            (Stage::Directions, work.flips != now.flips),
            (Stage::Components, work.picks != now.picks),
        ];
        let mut lesson = self.with_work(puzzle, work);
        let changed = differences.iter().find(|it| it.1 && lesson.reaches(&puzzle.tower, it.0));
        lesson.enter(&puzzle.tower, changed.map_or(Stage::Graph, |it| it.0), 0);
        lesson
    }

    pub(super) fn is_moving(&self) -> bool {
        self.game.is_moving()
            || self.flight().is_some()
            || self.race.as_ref().is_some_and(Race::is_running)
    }

    pub(super) fn tick(&mut self, puzzle: &Puzzle, seconds: f32, reduced_motion: bool) {
        self.game.tick(puzzle, seconds, reduced_motion);
        if let Some((_, flight)) = &mut self.flight {
            flight.tick(seconds, reduced_motion);
        }
        if let Some(race) = &mut self.race {
            race.tick(&puzzle.tower, seconds);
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
                | Play::Move(Move::Turn { .. })),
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

    fn play(&mut self, tower: &Tower, play: Play) {
        self.game.play(&bare(tower), play);
        self.work.stack = Some(Stack::clone(self.game.position()));
    }

    fn say(&mut self, sentence: Sentence, spots: &[Spot]) {
        self.remark = Some(Remark { sentence, spots: spots.to_vec(), wrong: false });
    }

    fn refuse(&mut self, sentence: Sentence, spots: &[Spot]) {
        self.remark = Some(Remark { sentence, spots: spots.to_vec(), wrong: true });
    }
}

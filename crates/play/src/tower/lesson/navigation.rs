//! Moving about the lesson: by a clicker's two keys, by a stage's button, by a link and by Undo.

use tantalizer::tower::Tower;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::{Proof, Stage, Work};
use tantalizer_words::text;

use super::{Lesson, LessonContext, work_done};

impl Lesson {
    /// The same lesson with other work. A stage that the work does not reach gives way to the graph.
    pub(in crate::tower) fn with_work(&self, puzzle: &Puzzle, work: Work) -> Self {
        let (tower, stage, step) = (&puzzle.tower, work.stage, work.step);
        let shown = self.shown_on_way_to(tower, &work).to_vec();
        let mut lesson = Self { work, shown, feedback: None, ..self.clone() };
        if lesson.reaches(tower, stage) {
            lesson.enter(puzzle, stage, step);
        } else {
            lesson.enter(puzzle, Stage::Graph, 0);
        }
        lesson
    }

    /// The same, at the last stage where that work differs from the present, so that the change is seen.
    pub(in crate::tower) fn at_change_to(&self, puzzle: &Puzzle, work: Work) -> Self {
        let now = work_done(&puzzle.tower, &self.work);
        let differences = [
            (Stage::Graph, work.drawn != now.drawn),
            (Stage::Overlaps, work.proof.shared != now.proof.shared),
            (Stage::Cases, work.proof != now.proof),
            (Stage::Stack, work.stack != now.stack),
            (Stage::Tests, work.flips != now.flips && self.work.stage == Stage::Tests),
            (Stage::Directions, work.flips != now.flips),
            (Stage::Components, work.picks != now.picks),
        ];
        let mut lesson = self.with_work(puzzle, work);
        let changed = differences.iter().find(|it| it.1 && lesson.reaches(&puzzle.tower, it.0));
        lesson.enter(puzzle, changed.map_or(Stage::Graph, |it| it.0), 0);
        lesson
    }

    /// Whether Back has anywhere to go.
    pub fn can_go_back(&self) -> bool {
        !self.is_drawing() && (self.work.stage, self.work.step) != (Stage::Guessing, 0)
    }

    /// Whether Next would go on without doing a step that is the student's to do.
    pub fn can_go_on(&self, tower: &Tower, may_show: bool) -> bool {
        let is_last = self.is_complete(tower) && self.stage_after(tower, may_show).is_none();
        !is_last && !self.is_waiting_for_student(tower)
    }

    /// Whether the stage on show has a step left that is the student's to do.
    pub fn is_waiting_for_student(&self, tower: &Tower) -> bool {
        self.is_exercise(tower) && !self.is_complete(tower)
    }

    /// Whether starting the stage on show again would change anything.
    pub fn can_restart_stage(&self, tower: &Tower) -> bool {
        let done = work_done(tower, &self.work);
        self.work.step > 0 || self.test_failed || without(self.work.stage, done.clone()) != done
    }

    pub(super) fn restart_stage(&mut self, puzzle: &Puzzle) {
        let stage = self.work.stage;
        self.work = without(stage, std::mem::take(&mut self.work));
        self.enter(puzzle, stage, 0);
    }

    pub(super) fn go(&mut self, context: LessonContext, stage: Stage) {
        let (tower, may_show) = (&context.puzzle.tower, context.answers.is_some());
        if may_show && !self.reaches(tower, stage) {
            self.show_up_to(context, stage);
        } else if self.is_open(tower, stage, may_show) {
            self.arrive_at(context, stage, 0);
        } else {
            self.refuse(text!(lesson_stage_locked), &[]);
        }
    }

    fn show_up_to(&mut self, context: LessonContext, stage: Stage) {
        self.enter(context.puzzle, Stage::Graph, 0);
        // A map takes a step for each edge to find, pick and direct, and may be given up once.
        for _ in 0..8 * context.puzzle.tower.edges().count() {
            let before = (self.work.clone(), self.test_failed);
            self.next(context);
            if self.work.stage >= stage || before == (self.work.clone(), self.test_failed) {
                break;
            }
        }
    }

    pub(super) fn next(&mut self, context: LessonContext) {
        let (tower, stage) = (&context.puzzle.tower, self.work.stage);
        self.feedback = None;
        if self.is_complete(tower) {
            if let Some(next) = self.stage_after(tower, context.answers.is_some()) {
                self.arrive_at(context, next, 0);
            }
        } else if self.is_exercise(tower) {
            match context.answers {
                Some(answers) => self.show_step(context.puzzle, answers),
                None => self.refuse(text!(lesson_step_is_yours), &[]),
            }
        } else if stage != Stage::Proof || self.proof.is_some() {
            self.enter(context.puzzle, stage, self.work.step + 1);
        }
    }

    pub(super) fn back(&mut self, context: LessonContext) {
        if std::mem::take(&mut self.test_failed) || self.take_back_shown_step(context.puzzle) {
            return;
        }
        match (self.work.step.checked_sub(1), self.stage_before(context)) {
            (Some(step), _) => self.enter(context.puzzle, self.work.stage, step),
            (None, Some(earlier)) => self.arrive_at(context, earlier, usize::MAX),
            (None, None) => {}
        }
    }

    fn stage_before(&self, context: LessonContext) -> Option<Stage> {
        let (tower, stage) = (&context.puzzle.tower, self.work.stage);
        let is_impossible = context.answers.is_some_and(|list| list.reason.is_some());
        if stage == Stage::History && is_impossible && self.proof.is_some() {
            return Some(Stage::Proof);
        }
        self.stages(tower).into_iter().rfind(|&it| {
            it < stage
                && self.reaches(tower, it)
                && self.is_open(tower, it, context.answers.is_some())
        })
    }

    /// While answers are hidden, the tests must be taken from the first, but need be passed only once.
    fn arrive_at(&mut self, context: LessonContext, stage: Stage, step: usize) {
        let step = match (stage, context.answers) {
            (Stage::Tests, None) if self.knows_a_map_that_stacks() => usize::MAX,
            (Stage::Tests, None) => 0,
            _ => step,
        };
        self.enter(context.puzzle, stage, step);
    }
}

/// Work without that of one stage.
fn without(stage: Stage, work: Work) -> Work {
    match stage {
        // Picks are of the edges that were drawn, so they cannot outlast them.
        Stage::Graph if !work.drawn.is_empty() => {
            Work { stage, stack: work.stack, ..Work::default() }
        }
        Stage::Graph => Work { edges: Vec::new(), ..work },
        Stage::Cases => Work { proof: Proof::default(), ..work },
        Stage::Overlaps => Work { proof: Proof { shared: Vec::new(), ..work.proof }, ..work },
        Stage::Components => Work { picks: Vec::new(), ..work },
        Stage::Directions => Work { flips: Vec::new(), ..work },
        Stage::Stack => Work { stack: None, ..work },
        _ => work,
    }
}

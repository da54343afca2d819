//! What a student is told of their homework: what to do, how it is marked, and how far they are.
//!
//! It says what has been done, and never whether a drawn graph or a proof is right.

use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::series::Round;
use tantalizer_notation::link::{Link, Scheme};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_words::count::clock;
use tantalizer_words::{Text, text};

use super::rubric::{has_work, is_solved};
use crate::AnySession;
use crate::happy::at_round;
use crate::tower::{open_pair, stages_done};

/// Something to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// What to do.
    pub task: Text,
    /// How far it has got, if there is more to say than whether it is done.
    pub progress: Text,
    /// Whether it is done.
    pub is_done: bool,
    /// Where it is done, if that is another puzzle than the one on show.
    pub link: Option<Link>,
}

impl Step {
    fn new(task: Text, is_done: bool) -> Self {
        Self { task, progress: Text::default(), is_done, link: None }
    }
}

/// How some steps count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// They earn nothing.
    Practice,
    /// Each earns a mark. One section at most has this role.
    Marked,
    /// Each earns a mark, in just one of the sections that have this role.
    Alternative,
}

/// Some steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// How they count.
    pub role: Role,
    /// When they apply. It is empty if they always do.
    pub heading: Text,
    /// In order.
    pub steps: Vec<Step>,
}

/// A student's task.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    /// What to do, as a headline.
    pub goal: Text,
    /// How it is marked.
    pub marking: Text,
    /// What earns the marks.
    pub sections: Vec<Section>,
    /// How many steps are done.
    pub done: usize,
    /// How many marks there are.
    pub marks: usize,
    /// Whether there is anything to hand in.
    pub has_work: bool,
}

impl Brief {
    /// That of the homework on show.
    pub fn of(session: &AnySession) -> Self {
        let (here, (headline, progress)) = (session.here(), session.goal());
        let is_done = is_solved(&here);
        let (goal, marking, sections) = match &here {
            Link::Tower(link) => tower_task(link, is_done),
            Link::Happy(link) if !link.series.is_empty() => {
                let cubes = link.rounds().count() - link.series.practice;
                (text!(task_solve_cubes, cubes), text!(task_cubes_marking), cube_sections(link))
            }
            _ => {
                let is_timed = matches!(here, Link::Happy(_));
                let marking = Text::sentences(
                    [text!(task_finished_marking)]
                        .into_iter()
                        .chain(is_timed.then(|| text!(task_timed))),
                );
                let step = Step { progress, ..Step::new(text!(task_finish), is_done) };
                (headline, marking, always(vec![step]))
            }
        };
        let count = |counts: fn(&Step) -> bool| {
            let best = |role: Role| {
                let sections = sections.iter().filter(|it| it.role == role);
                sections
                    .map(|it| it.steps.iter().filter(|it| counts(it)).count())
                    .max()
                    .unwrap_or(0)
            };
            best(Role::Marked) + best(Role::Alternative)
        };
        let (done, marks) = (count(|it| it.is_done), count(|_| true));
        Self { goal, marking, sections, done, marks, has_work: has_work(&here) }
    }

    /// How far the student is, in a sentence.
    pub fn standing(&self) -> Text {
        match self.has_work {
            false => text!(task_not_begun),
            true if self.done == self.marks => text!(task_all_done),
            true => text!(task_partly_done, done = self.done, marks = self.marks),
        }
    }
}

fn always(steps: Vec<Step>) -> Vec<Section> {
    vec![Section { role: Role::Marked, heading: Text::default(), steps }]
}

fn tower_task(link: &TowerLink, is_solved_in_play: bool) -> (Text, Text, Vec<Section>) {
    let (work, scheme) = (&link.work, link.view.assignment.map(|it| it.scheme).unwrap_or_default());
    let [graph, components, directed, stacked] = stages_done(&link.puzzle.tower, work);
    let (graph_task, marking) = match scheme.draws_graph() {
        true => (text!(task_draw_graph), text!(task_drawn_marking)),
        false => (text!(task_build_graph), text!(task_picked_marking)),
    };
    let graph = Step::new(graph_task, graph);
    let solving = vec![
        Step::new(text!(task_components), components),
        Step::new(text!(task_arrows), directed),
        Step::new(text!(task_stack), stacked || is_solved_in_play),
    ];
    if scheme != Scheme::SolveOrProve {
        return (text!(task_stack_blocks), marking, always([vec![graph], solving].concat()));
    }
    let count = work.proof.components.len();
    let is_argued = count > 1 && open_pair(&work.proof).is_none();
    let progress = if count > 0 { text!(task_listed, count) } else { Text::default() };
    let proving = vec![
        Step { progress, ..Step::new(text!(task_list_components), count > 0) },
        Step::new(text!(task_shared_edges), is_argued),
        Step::new(text!(task_whole_proof), is_argued),
    ];
    let mut sections = always(vec![graph]);
    sections.push(Section {
        role: Role::Alternative,
        heading: text!(task_if_solvable),
        steps: solving,
    });
    sections.push(Section {
        role: Role::Alternative,
        heading: text!(task_if_impossible),
        steps: proving,
    });
    (text!(task_solve_or_prove), marking, sections)
}

fn cube_sections(link: &HappyLink) -> Vec<Section> {
    let practice = link.series.practice;
    let step = |(at, round): (usize, Round)| Step {
        task: if at < practice {
            text!(task_practice_cube, cube = at + 1)
        } else {
            text!(task_cube, cube = at + 1 - practice)
        },
        progress: if round.is_solved() { clock(round.seconds) } else { Text::default() },
        is_done: round.is_solved(),
        link: Some(at_round(link, at)),
    };
    let mut steps: Vec<Step> = link.rounds().enumerate().map(step).collect();
    let marked = always(steps.split_off(practice));
    let first =
        (practice > 0).then(|| Section { role: Role::Practice, heading: Text::default(), steps });
    first.into_iter().chain(marked).collect()
}

/// The next cube that is unsolved, once the one on show is solved, in homework that has several.
pub fn next_cube(here: &Link) -> Option<Link> {
    let Link::Happy(link) = here else { return None };
    let solved: Vec<bool> = link.rounds().map(|it| it.is_solved()).collect();
    let present = Some(link.series.before.len()).filter(|&it| solved[it])?;
    let next = (present..solved.len()).chain(0..present).find(|&it| !solved[it])?;
    Some(at_round(link, next))
}

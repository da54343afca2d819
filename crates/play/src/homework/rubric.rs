//! What earns a mark in each family, and what the work in one link earns.

use tantalizer::Resumable;
use tantalizer::digit::Trial;
use tantalizer::happy::{PIECES, Piece};
use tantalizer::tower::Solver;
use tantalizer_notation::happy::library;
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::homework::Set;
use tantalizer_notation::link::{Link, Scheme};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::Work;
use tantalizer_words::tower::all_blocks;
use tantalizer_words::{Text, text};

use crate::tower::{marks, proof_marks, work_done, wrong_edges};

/// Whether a student has done anything in a link.
pub fn has_work(link: &Link) -> bool {
    link.view().moves > 0
        || match link {
            Link::Tower(it) => work_done(&it.puzzle.tower, &it.work) != Work::default(),
            Link::Happy(it) => it.rounds().any(|round| round.moves > 0),
            Link::Nine(_) | Link::Digit(_) | Link::Build(_) => false,
        }
}

/// Whether the puzzle on show is solved as it stands in Play.
pub(super) fn is_solved(link: &Link) -> bool {
    match link {
        Link::Tower(TowerLink { puzzle, position, .. }) => {
            position.as_ref().is_some_and(|stack| puzzle.tower.faults(stack).is_empty())
        }
        Link::Nine(it) => it.puzzle.set().is_ok_and(|set| it.position.is_solved(&set)),
        Link::Happy(it) => it.round().is_solved(),
        Link::Digit(it) => Trial::new(&it.puzzle.riddle, &it.position).fault.is_none(),
        Link::Build(it) => it.puzzle.checked().is_ok_and(|puzzle| puzzle.is_solved(&it.position)),
    }
}

/// Something that earns one mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its heading in a file, by which other programs find it.
    pub keyword: String,
    /// Its heading on the screen.
    pub name: Text,
}

/// What the work in a link earns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    /// For each column, whether it is earned.
    pub marks: Vec<bool>,
    /// If the set is timed: for each column, how long its cube took, if it was solved.
    pub seconds: Vec<Option<usize>>,
    /// Why a mark was lost, where the student could not know.
    pub remarks: Text,
}

impl Assessment {
    /// How many marks it earns.
    pub fn total(&self) -> usize {
        self.marks.iter().filter(|&&earned| earned).count()
    }
}

/// How a set is marked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rubric {
    /// What earns the marks.
    pub columns: Vec<Column>,
    scheme: Scheme,
    /// Whether hand-ins carry their times.
    is_timed: bool,
    /// For each column, its cube, if every student has the same ones.
    cubes: Vec<[Piece; PIECES]>,
}

impl Rubric {
    /// That of a set.
    pub fn of(set: &Set) -> Self {
        let column = |keyword: &str, name| Column { keyword: keyword.into(), name };
        let mut rubric = Self {
            columns: vec![column("solved", text!(homework_solved_heading))],
            scheme: set.scheme(),
            is_timed: matches!(set.link(0), Link::Happy(_)),
            cubes: Vec::new(),
        };
        match set.link(0) {
            Link::Tower(_) => {
                rubric.columns = vec![
                    column("graph", text!(homework_stage_graph)),
                    column("components", text!(homework_stage_components)),
                    column("directions", text!(homework_stage_directions)),
                    column("tower", text!(homework_stage_tower)),
                ];
            }
            Link::Happy(link) if !link.series.is_empty() => {
                // Students see only numbers. The study knows a ready cube by its title.
                let ready = library::all();
                let titled = |(pieces, number): (&[Piece; PIECES], usize)| {
                    let title = ready.iter().find(|it| it.pieces == *pieces).map(|it| &it.title);
                    let name = title.map_or(text!(task_cube, cube = number), Text::verbatim);
                    column(&name.to_string(), name)
                };
                rubric.cubes =
                    link.rounds().skip(link.series.practice).map(|it| it.pieces).collect();
                tiny_sort::stable::sort_by_key(&mut rubric.cubes, |&pieces| {
                    ready.iter().position(|it| it.pieces == pieces)
                });
                rubric.columns = rubric.cubes.iter().zip(1..).map(titled).collect();
            }
            _ => {}
        }
        rubric
    }

    /// Whether hand-ins carry their times.
    pub fn is_timed(&self) -> bool {
        self.is_timed
    }

    /// Whether everyone solves the same cubes, so that their times can fill the study's table.
    pub fn is_study(&self) -> bool {
        !self.cubes.is_empty()
    }

    /// Whether some students may have puzzles with no solution.
    pub fn has_proofs(&self) -> bool {
        self.scheme == Scheme::SolveOrProve
    }

    /// Whether a student's puzzle is one of those.
    pub(super) fn is_impossible(&self, sent: &Link) -> bool {
        matches!(sent, Link::Tower(it) if self.has_proofs() && Solver::new(&it.puzzle.tower).explaining_within(0).finish().is_err())
    }

    /// Whether a link counts as handed in. Under the first scheme, opening a stage is enough.
    pub(super) fn is_attempt(&self, link: &Link) -> bool {
        let has_looked = matches!(link, Link::Tower(it) if it.work != Work::default());
        has_work(link) || has_looked && self.scheme == Scheme::PickedGraph
    }

    /// Marks a link to one of the set's puzzles. It is the set's scheme that counts, not the link's.
    pub(super) fn assess(&self, link: &Link, is_impossible: bool) -> Assessment {
        match link {
            Link::Tower(tower) => self.assess_tower(tower, is_solved(link), is_impossible),
            Link::Happy(link) => self.assess_cubes(link),
            Link::Nine(_) | Link::Digit(_) | Link::Build(_) => {
                Assessment { marks: vec![is_solved(link)], ..Assessment::default() }
            }
        }
    }

    fn assess_tower(&self, link: &TowerLink, is_solved: bool, is_impossible: bool) -> Assessment {
        let (tower, mut work) = (&link.puzzle.tower, link.work.clone());
        if self.scheme.draws_graph() {
            work.edges.clear();
        }
        let mut earned = marks(tower, &work);
        earned[3] |= is_solved;
        if is_impossible {
            earned[1..].copy_from_slice(&proof_marks(tower, &work));
        }

        let mut blocks: Vec<usize> = wrong_edges(tower, &work).iter().map(|it| it.block).collect();
        tiny_sort::unstable::sort(&mut blocks);
        blocks.dedup();
        let graph = (!blocks.is_empty()).then(|| {
            text!(homework_wrong_graph, count = blocks.len(), blocks = all_blocks(&blocks))
        });
        let has_proof = !work.proof.components.is_empty();
        let proof = match is_impossible {
            true if earned[1] => (!earned[2]).then(|| text!(homework_unfinished_proof)),
            true => has_proof.then(|| text!(homework_wrong_list)),
            false => (has_proof && !earned[3]).then(|| text!(homework_wrong_claim)),
        };
        let remarks = Text::sentences(graph.into_iter().chain(proof));
        Assessment { marks: earned.into(), seconds: Vec::new(), remarks }
    }

    fn assess_cubes(&self, link: &HappyLink) -> Assessment {
        let cubes = if self.is_study() { &self.cubes[..] } else { &[link.puzzle.pieces] };
        let time = |pieces: &[Piece; PIECES]| {
            let round = link.rounds().find(|it| it.pieces == *pieces && it.is_solved())?;
            Some(round.seconds.max(1))
        };
        let seconds: Vec<Option<usize>> = cubes.iter().map(time).collect();
        let marks = seconds.iter().map(Option::is_some).collect();
        Assessment { marks, seconds, remarks: Text::default() }
    }
}

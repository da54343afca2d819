//! From a class list to marks.
#![cfg(test)]

mod families;
mod keeping;
mod making;
mod marking;
mod samples;
mod student;
mod towers;

use std::rc::Rc;

use tantalizer::tower::{Arrows, Difficulty, Recipe, Solver};
use tantalizer::{Resumable, Solid};
use tantalizer_api::homework::Plan;
use tantalizer_api::{Job, Report};
use tantalizer_notation::Family;
use tantalizer_notation::homework::Set;
use tantalizer_notation::link::Link;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{DrawnEdge, Work};
use tantalizer_play::homework::{Change, Draft, Intent, Marking, OpenSet, Row};
use tantalizer_play::store::{MemoryStorage, Store};
use tantalizer_play::{AppState, Arrival, TextFile};

const SITE: &str = "https://example.org/tantalizer/";

/// A tab with the dialog open, and a stand-in for the worker.
struct Tab(AppState);

impl Tab {
    fn on(storage: &MemoryStorage) -> Self {
        let mut tab = Self(AppState::new(
            Family::Tower.first_puzzle(),
            &Arrival::Open,
            Store::new(storage.clone()),
        ));
        tab.act(Intent::Begin);
        tab
    }

    fn with_list(names: &str) -> Self {
        let mut tab = Self::on(&MemoryStorage::default());
        tab.act(Intent::Draft(Change::Text(names.into())));
        tab
    }

    /// With the set of this plan open.
    fn with_set(students: usize, plan: Plan) -> (Self, Rc<Set>) {
        let mut tab = Self::with_list(&class(students));
        tab.act(Intent::Draft(Change::Plan(plan)));
        let set = tab.make();
        (tab, set)
    }

    fn act(&mut self, intent: Intent) {
        self.send(tantalizer_play::Intent::Homework(intent));
    }

    fn send(&mut self, intent: tantalizer_play::Intent) {
        self.0.apply(intent);
        while let Some(request) = self.0.homework.wanted().pop() {
            let mut job = Job::new(&tantalizer_api::Request::Homework(request.clone()));
            while self.0.homework.wanted().contains(&request) {
                job.run(1_000_000);
                let Report { answer, status } = job.report();
                self.0.apply(tantalizer_play::Intent::Answer(answer, status));
            }
        }
    }

    fn open_file(&mut self, name: &str, content: &str) {
        self.act(Intent::File(Ok(TextFile { name: name.into(), text: content.into() })));
    }

    fn draft(&self) -> &Draft {
        &self.0.homework.draft
    }

    fn open(&self) -> &OpenSet {
        self.0.homework.open.as_ref().unwrap()
    }

    fn make(&mut self) -> Rc<Set> {
        self.act(Intent::Make(7));
        self.open().set.clone()
    }

    fn mark(&mut self, pasted: &str) -> Marking {
        self.act(Intent::Paste(pasted.into()));
        self.open().final_marking().unwrap().clone()
    }
}

fn class(count: usize) -> String {
    (1..=count).map(|number| format!("Example {number}\n")).collect::<Vec<_>>().concat()
}

fn cubes(blocks: usize, difficulty: Difficulty, impossible_quarters: usize) -> Plan {
    Plan::Towers { recipe: Recipe::new(Solid::Cube, blocks, difficulty, 0), impossible_quarters }
}

fn tower_link(set: &Set, index: usize) -> TowerLink {
    let Link::Tower(link) = set.link(index) else { panic!("not a tower") };
    link.clone()
}

/// Each student's marks, as ones and noughts.
fn marks(marking: &Marking) -> Vec<String> {
    let of = |row: &Row| {
        let marks = (0..marking.rubric.columns.len()).filter_map(|at| row.mark(at));
        marks.map(|it| if it { '1' } else { '0' }).collect()
    };
    marking.students.iter().map(of).collect()
}

/// A student's link with the first `stages` of the work done, the directions aside.
fn worked(set: &Set, index: usize, stages: usize) -> TowerLink {
    let link = tower_link(set, index);
    let tower = &link.puzzle.tower;
    let stack = Solver::new(tower).finish().unwrap();
    let map = Arrows::of(tower, &stack).map(tower).unwrap();
    let drawn = tower.edges().map(|it| DrawnEdge { block: it.block, ends: tower.ends(it) });
    let mut work = Work { drawn: drawn.collect(), ..Work::default() };
    for (at, component) in map.components().iter().enumerate().filter(|_| stages > 1) {
        work.picks.extend(component.edges().map(|edge| (at, edge)));
    }
    work.stack = (stages > 2).then_some(stack);
    TowerLink { work, ..link }
}

fn url(link: TowerLink) -> String {
    Link::Tower(link).url(SITE)
}

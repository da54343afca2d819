//! Following a link: which edits and which work it leads to.

use std::rc::Rc;

use tantalizer_notation::link::{Link, Mode, Task};

use super::saving::Work;
use super::{Arrival, Family, Session, Snapshot, Version, WorkKeys};
use crate::Game;
use crate::history::History;
use crate::homework::has_work;
use crate::store::{Record, Store};

/// Whether a link is one that a teacher has sent, and has just been followed.
fn opens_on_task(link: &Link, arrival: &Arrival) -> bool {
    *arrival == Arrival::Open && link.task().assignment().is_some() && !has_work(link)
}

impl<F: Family> Session<F> {
    /// Starts where a link leads, if it is this family's.
    pub(crate) fn new(link: Link, arrival: &Arrival, store: Store) -> Option<Self> {
        let Snapshot { puzzle, .. } = F::read_work(&link)?;
        let mut session = Self {
            game: Game::new(&puzzle, F::start(&puzzle)),
            pointed: None,
            state: F::state(&puzzle),
            is_first_visit: !store.has_work(),
            store,
            mode: Mode::Play,
            task: link.task(),
            edits: History::new(Version { puzzle: Rc::new(puzzle), draft: None }),
            lesson_history: History::new(F::LessonWork::default()),
            identity: link.identity(),
            edits_record: Record::default(),
            work_record: Record::default(),
            saved_tallies: (0, 0),
            own_work: None,
            generation: None,
            daily: None,
            to_beat: None,
            is_race: false,
            warm_up: None,
            refusal: None,
            shows_task: opens_on_task(&link, arrival),
            visits: 0,
        };
        let keys = if let Arrival::Revisit(keys) = arrival { Some(keys) } else { None };
        session.act(|session| session.open(link, keys));
        Some(session)
    }

    /// What this entry of the browser's history should remember.
    pub fn keys(&self) -> WorkKeys {
        WorkKeys { edits: self.edits_record.key.clone(), work: self.work_record.key.clone() }
    }

    pub(crate) fn follow(&mut self, link: Link, arrival: &Arrival) {
        (self.generation, self.shows_task) = (None, opens_on_task(&link, arrival));
        match arrival {
            Arrival::Open => self.open(link, None),
            Arrival::Revisit(keys) => self.open(link, Some(keys)),
            Arrival::Pick => {
                if let Some(Snapshot { puzzle, .. }) = F::read_work(&link) {
                    self.pick(puzzle, self.mode);
                }
            }
            Arrival::Resume => {
                self.open(link, None);
                self.visits += 1;
            }
        }
    }

    /// Goes to a puzzle, with the visitor's latest work on it.
    pub(crate) fn pick(&mut self, puzzle: F::Puzzle, mode: Mode) {
        let mode = if F::is_playable(&puzzle) { mode } else { Mode::Edit };
        // Choosing a challenge's own puzzle is no way out of the challenge.
        let is_challenge = self.hides_answers() && self.identity_of(&puzzle) == self.identity;
        if is_challenge || puzzle == **self.puzzle() {
            self.enter(mode);
            return;
        }
        self.open_puzzle(puzzle, mode);
        self.visits += 1;
    }

    /// Takes up a puzzle with its edits and work, and makes no entry in the browser's history.
    pub(super) fn open_puzzle(&mut self, puzzle: F::Puzzle, mode: Mode) {
        let mut link = F::write_work(Snapshot::of(puzzle)).with_head_start();
        link.view_mut().mode = mode;
        self.open_work(&link, None);
    }

    /// Leaves a link's work for the visitor's own.
    pub(crate) fn resume_own_work(&mut self) {
        if let Some(work) = self.own_work.take().and_then(|key| self.load_work(&key)) {
            self.set_work(work);
            self.visits += 1;
        }
    }

    pub(crate) fn stay_with_linked_work(&mut self) {
        self.own_work = None;
    }

    fn open(&mut self, link: Link, keys: Option<&WorkKeys>) {
        let left_at = self.open_work(&link, keys);
        // Nobody joins a race having already won it.
        if self.is_race
            && keys.is_none()
            && self.game.is_solved()
            && let Some(linked) = F::read_work(&link).filter(|it| it.moves == 0)
        {
            self.set_work(Work::of(&linked, self.store.new_work_key(&self.identity)));
        }
        // A student who opens the teacher's link again carries on from where they stopped.
        let is_teachers = keys.is_none() && self.task.assignment().is_some() && !has_work(&link);
        let link = left_at.filter(|_| is_teachers).unwrap_or(link);
        self.mode = Some(link.view().mode).filter(|&it| self.offers(it)).unwrap_or_default();
        // The view of a puzzle that has since been edited no longer fits it.
        if link.identity() == self.identity {
            F::read_view(self, link);
        }
    }

    /// Takes up the puzzle, mode and work that a link leads to. If that work is the visitor's own
    /// and the link had none, this gives the link that it was left at.
    fn open_work(&mut self, link: &Link, keys: Option<&WorkKeys>) -> Option<Link> {
        let linked = F::read_work(link)?;
        let before = self.puzzle().clone();
        (self.task, self.mode) = (link.task(), link.view().mode);
        self.to_beat = link.view().to_beat.filter(|_| self.task == Task::Challenge);
        self.is_race = link.view().race && self.task == Task::Challenge;
        self.open_edits(link, &linked, keys);
        self.take_up_puzzle(&before);
        F::restore_draft(self);

        let remembered =
            keys.map(|it| &it.work).filter(|key| Store::is_work_on(key, &self.identity));
        let has_work =
            link.identity() == self.identity && (linked.has_game() || linked.has_lesson());
        // Where storage is blocked, a reload leaves the work in the links alone.
        if remembered == Some(&self.work_record.key) && (self.work_record.is_saved() || !has_work) {
            return None;
        }
        self.own_work = None;
        if let Some(work) = remembered.and_then(|key| self.load_work(key)) {
            self.set_work(work);
        } else if has_work {
            self.open_linked_work(&linked);
        } else {
            return self.open_latest_work();
        }
        None
    }

    fn open_edits(&mut self, link: &Link, linked: &Snapshot<F>, keys: Option<&WorkKeys>) {
        let key = match keys {
            _ if self.hides_answers() => None,
            Some(keys) if keys.edits == self.edits_record.key => return,
            Some(keys) => Some(keys.edits.clone()).filter(|key| Store::is_edits(key)),
            None => self.store.edits_ending_in(&link.clone().untouched(), linked.draft.as_deref()),
        };
        let key = key.unwrap_or_else(|| self.store.new_edits_key(&link.identity()));
        (self.edits, self.edits_record) = self.load_edits(&key).unwrap_or_else(|| {
            let puzzle = Rc::new(linked.puzzle.clone());
            let mut edits = History::new(Version { puzzle: puzzle.clone(), draft: None });
            edits.push(Version { puzzle, draft: linked.draft.clone() });
            edits.take_changed();
            (edits, Record::unsaved(key))
        });
    }

    /// Changes the history of edits, and goes to the work on whatever puzzle that leaves.
    pub(super) fn change_edits(&mut self, change: impl FnOnce(&mut History<Version<F::Puzzle>>)) {
        let before = self.puzzle().clone();
        change(&mut self.edits);
        if self.take_up_puzzle(&before) {
            self.own_work = None;
            self.open_latest_work();
        }
    }

    /// Tells the family of the present puzzle, and says whether its pieces or the task are new.
    fn take_up_puzzle(&mut self, before: &F::Puzzle) -> bool {
        let identity = self.identity_of(self.puzzle());
        self.offer_warm_up();
        let is_new = identity != self.identity;
        if is_new || **self.puzzle() != *before {
            F::change_puzzle(&mut self.state, &self.edits.now().puzzle, !is_new);
        }
        F::set_task(&mut self.state, self.task);
        if is_new {
            (self.identity, self.pointed, self.work_record) = (identity, None, Record::default());
        }
        is_new
    }

    pub(super) fn identity_of(&self, puzzle: &F::Puzzle) -> String {
        let mut link = F::write_work(Snapshot::of(puzzle.clone()));
        link.set_task(self.task);
        link.identity()
    }

    /// The visitor's own work if it has reached the same point, and otherwise the link's, apart from theirs.
    fn open_linked_work(&mut self, linked: &Snapshot<F>) {
        let keys = self.store.work_keys(&self.identity);
        let same =
            keys.iter().filter_map(|key| self.load_work(key)).find(|it| it.agrees_with(linked));
        self.own_work = keys.into_iter().next().filter(|_| same.is_none());
        let key = self.store.new_work_key(&self.identity);
        self.set_work(same.unwrap_or_else(|| Work::of(linked, key)));
    }

    fn open_latest_work(&mut self) -> Option<Link> {
        let keys = self.store.work_keys(&self.identity);
        // A challenge that began elsewhere is another contest.
        let start = F::start(self.puzzle());
        let suits = |work: &Work<F>| self.task != Task::Challenge || !work.began_away_from(&start);
        let latest = keys.iter().filter_map(|key| self.load_work(key)).find(suits);
        let left_at = latest.as_ref().and_then(|work| Link::open(&work.link).ok());
        // Every tab starts under the same key, so that they share one game.
        let key = self.store.first_work_key(&self.identity);
        let blank = Snapshot::of(F::Puzzle::clone(self.puzzle()));
        self.set_work(latest.unwrap_or_else(|| Work::of(&blank, key)));
        left_at.filter(|link| link.task() != Task::Free && link.identity() == self.identity)
    }
}

//! The whole state of the app.

use std::rc::Rc;

use tantalizer_api::{Answer, Request, build};
use tantalizer_notation::link::Link;
use tantalizer_notation::talk::{Place, Talk};

use crate::build::Heap;
use crate::homework::{self, Homework};
use crate::import::{self, Import};
use crate::owner::{self, Owner};
use crate::store::Store;
use crate::talk::{self, Presentation, Talks};
use crate::{AnySession, Arrival, Intent};

/// The session on show, those of the other families as they were left, and the store. Only an
/// [`Intent`], or passing time, changes it. A copy is cheap, and equals the original until either changes.
#[derive(Clone, Debug)]
pub struct AppState {
    /// The session on show.
    pub session: AnySession,
    /// A teacher's class list and sets.
    pub homework: Rc<Homework>,
    /// Someone's own puzzle, until it is accepted.
    pub import: Rc<Import>,
    /// The screens for real pieces, which take the place of the puzzle.
    pub owner: Rc<Owner>,
    /// The pieces in "Sort a heap", while that is open.
    pub heap: Option<Rc<Heap>>,
    /// A teacher's own talks.
    pub talks: Rc<Talks>,
    /// What is remembered between visits.
    pub store: Store,
    other_sessions: Vec<AnySession>,
    /// The talk that is being given, and the session that was on show before it.
    talk: Option<(Presentation, AnySession)>,
    /// How often a talk has put another session on show.
    replacements: u32,
    /// Grows with each change that deserves its own entry in the browser's history.
    visits: u32,
}

impl AppState {
    /// Starts where a link leads.
    pub fn new(link: Link, arrival: &Arrival, store: Store) -> Self {
        let guide = link.view().guide;
        let session = AnySession::new(link, arrival, store.clone());
        Self {
            owner: Rc::new(Owner::showing(guide, &session, &store)),
            session,
            homework: Rc::default(),
            import: Rc::default(),
            heap: None,
            talks: Rc::new(Talks::new(&store)),
            store,
            other_sessions: Vec::new(),
            talk: None,
            replacements: 0,
            visits: 0,
        }
    }

    /// Grows with each change that deserves its own entry in the browser's history.
    pub fn visits(&self) -> u32 {
        self.visits
    }

    /// Grows when a session comes on show that has not heard the answers so far. The worker must
    /// then start again, even on what is still wanted.
    pub fn replacements(&self) -> u32 {
        self.replacements
    }

    /// The talk that is being given.
    pub fn presentation(&self) -> Option<&Presentation> {
        self.talk.as_ref().map(|(presentation, _)| presentation)
    }

    /// The fragment that shows this again.
    pub fn fragment(&self) -> String {
        if let Some(it) = self.presentation() {
            return it.talk().fragment(it.place(&self.session));
        }
        let mut link = self.session.here();
        link.view_mut().guide = self.owner.guide();
        link.fragment()
    }

    /// The work that the worker should be doing now. An answer to any other request is stale.
    pub fn wanted(&self) -> Vec<Request> {
        let homework = self.homework.wanted().into_iter().map(Request::Homework);
        self.session
            .wanted()
            .into_iter()
            .chain(homework)
            .chain(self.owner.wanted())
            .chain(self.import.wanted().map(Request::Import))
            .chain(self.heap.as_deref().and_then(Heap::wanted).map(Request::Build))
            .collect()
    }

    /// Whether it needs to be told of every frame.
    pub fn is_moving(&self) -> bool {
        match self.owner.screen {
            Some(_) => self.owner.animation.progress().is_some(),
            None => self.session.outline().moving,
        }
    }

    /// Lets time pass, and says whether the link may have changed.
    pub fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        if self.owner.screen.is_some() {
            Rc::make_mut(&mut self.owner).animation.tick(seconds, reduced_motion);
            return false;
        }
        self.session.pass_time(seconds, reduced_motion)
    }

    /// Responds to an intent.
    pub fn apply(&mut self, intent: Intent) {
        match intent {
            Intent::Homework(homework::Intent::FillStudy) => {
                let steps = self.homework.open.as_ref().map(homework::filling_study);
                steps.into_iter().flatten().for_each(|step| self.apply_to_session(step));
            }
            Intent::Homework(intent) => {
                let homework = Rc::make_mut(&mut self.homework);
                if intent == homework::Intent::Begin {
                    homework.draft.suggest(self.session.family());
                }
                homework.apply(intent, &self.store);
            }
            Intent::Answer(Answer::Homework(answer), status) => {
                Rc::make_mut(&mut self.homework).receive(answer, status, &self.store);
            }
            Intent::AddToBox(link) => self.add_to_box(*link),
            Intent::Import(intent) => {
                let is_for_box = intent == import::Intent::AddToBox;
                match Rc::make_mut(&mut self.import).apply(intent, &self.store) {
                    Some(puzzle) if is_for_box => self.add_to_box(puzzle),
                    Some(puzzle) => self.apply(Intent::Follow(Box::new(puzzle), Arrival::Pick)),
                    None => {}
                }
            }
            Intent::Answer(Answer::Import(answer), _) => {
                Rc::make_mut(&mut self.import).receive(answer);
            }
            Intent::Heap(puzzle) => self.heap = puzzle.map(|it| Rc::new(Heap::new(*it))),
            Intent::Answer(Answer::Build(build::Answer::Heap(sorted)), _) => {
                if let Some(heap) = self.heap.as_mut().filter(|_| sorted.is_some()) {
                    Rc::make_mut(heap).sorted = sorted;
                }
            }
            Intent::Talk(intent) => self.apply_to_talk(intent),
            Intent::Talks(change) => {
                Rc::make_mut(&mut self.talks).apply(change, &self.session, &self.store);
            }
            Intent::Owner(intent) => self.apply_to_owner(intent),
            Intent::Answer(Answer::Slips(verdict), status) => {
                Rc::make_mut(&mut self.owner).receive(verdict, status);
            }
            Intent::Follow(link, arrival) => {
                let guide = link.view().guide;
                self.apply_to_session(Intent::Follow(link, arrival));
                self.owner = Rc::new(Owner::showing(guide, &self.session, &self.store));
            }
            intent => {
                self.apply_to_session(intent);
                if self.owner.screen.is_some() {
                    Rc::make_mut(&mut self.owner).catch_up(&self.session, &self.store);
                }
            }
        }
    }

    fn apply_to_owner(&mut self, intent: owner::Intent) {
        let screen = |owner: &Owner| owner.guide().as_ref().map(std::mem::discriminant);
        let before = screen(&self.owner);
        for step in self.owner.prepare(&intent, &self.store) {
            self.apply(step);
        }
        Rc::make_mut(&mut self.owner).apply(intent, &self.session, &self.store);
        self.visits += u32::from(screen(&self.owner) != before);
    }

    fn add_to_box(&mut self, link: Link) {
        if let Some(puzzle) = crate::build::pieces_of(link) {
            self.end_talk();
            self.owner = Rc::default();
            self.visits += u32::from(self.show(&puzzle.clone().into()));
            self.apply_to_session(Intent::Build(crate::build::Intent::AddToBox(puzzle)));
        }
    }

    fn apply_to_talk(&mut self, intent: talk::Intent) {
        match (intent, &mut self.talk) {
            (talk::Intent::Give(talk, place), _) => {
                self.visits += u32::from(self.start_talk(*talk, place));
            }
            (talk::Intent::Follow(talk, place), _) => _ = self.start_talk(*talk, place),
            (talk::Intent::End, _) => self.visits += u32::from(self.end_talk()),
            (talk::Intent::Click(on), Some((presentation, _))) => {
                self.session.apply(Intent::Point(None));
                if let Some(session) = presentation.click(&mut self.session, on) {
                    self.replace_session(session);
                }
            }
            (talk::Intent::Second, Some((presentation, _))) => presentation.count_second(),
            (_, None) => {}
        }
    }

    /// Says whether the talk has a scene at that place.
    fn start_talk(&mut self, talk: Talk, place: Place) -> bool {
        let Some((presentation, session)) = Presentation::new(talk, place) else { return false };
        self.end_talk();
        self.owner = Rc::default();
        self.talk = Some((presentation, self.replace_session(session)));
        true
    }

    /// Says whether a talk was being given.
    fn end_talk(&mut self) -> bool {
        let Some((_, own)) = self.talk.take() else { return false };
        self.replace_session(own);
        self.session.apply(Intent::StoreChanged);
        true
    }

    fn replace_session(&mut self, session: AnySession) -> AnySession {
        self.replacements += 1;
        std::mem::replace(&mut self.session, session)
    }

    fn refresh(&mut self) {
        Rc::make_mut(&mut self.homework).refresh(&self.store);
        if self.import.is_outdated(&self.store) {
            Rc::make_mut(&mut self.import).synchronise(&self.store);
        }
        let stored = self.store.talks();
        if stored != self.talks.own {
            Rc::make_mut(&mut self.talks).own = stored;
        }
    }

    fn apply_to_session(&mut self, intent: Intent) {
        if matches!(intent, Intent::Follow(..) | Intent::Family(_) | Intent::Daily(_)) {
            self.end_talk();
        }
        match &intent {
            Intent::StoreChanged => self.refresh(),
            Intent::Follow(link, Arrival::Open | Arrival::Revisit(_)) => {
                self.show(link);
            }
            Intent::Follow(link, _) => self.visits += u32::from(self.show(link)),
            Intent::Family(family) | Intent::Daily(family) => {
                self.visits += u32::from(self.show(&family.first_puzzle()));
            }
            _ => {}
        }
        let before = self.session.visits();
        self.session.apply(intent);
        self.visits += self.session.visits() - before;
        if let Some((presentation, _)) = &mut self.talk {
            presentation.catch_up(&mut self.session);
        }
    }

    /// Puts the session that can open a link on show, and says whether another was.
    fn show(&mut self, link: &Link) -> bool {
        if self.session.can_open(link) {
            return false;
        }
        let next = match self.other_sessions.iter().position(|it| it.can_open(link)) {
            Some(at) => self.other_sessions.remove(at),
            None => AnySession::new(link.first_of_its_kind(), &Arrival::Open, self.store.clone()),
        };
        self.other_sessions.push(std::mem::replace(&mut self.session, next));
        true
    }
}

impl PartialEq for AppState {
    fn eq(&self, other: &Self) -> bool {
        (&self.session, &self.store, &self.other_sessions, self.visits)
            == (&other.session, &other.store, &other.other_sessions, other.visits)
            && self.talk == other.talk
            && Rc::ptr_eq(&self.talks, &other.talks)
            && Rc::ptr_eq(&self.homework, &other.homework)
            && Rc::ptr_eq(&self.owner, &other.owner)
            && Rc::ptr_eq(&self.import, &other.import)
            && self.heap.as_ref().map(Rc::as_ptr) == other.heap.as_ref().map(Rc::as_ptr)
    }
}

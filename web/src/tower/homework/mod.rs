//! The teacher's dialog: make a set from a class list, hand it out, and mark what comes back.

mod kept;
mod prepare;
mod set;

use std::cell::Cell;
use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Change, Draft};
use web_sys::File;
use yew::prelude::*;

use crate::browser::{self, files};
use crate::shell::controls::note;
use crate::worker::{Client, News};
use set::{Action, Opened};

/// All that a teacher has typed or made.
#[derive(Default)]
struct Desk {
    draft: Draft,
    /// The sets of this browser, whether or not it will store them.
    sets: Vec<Rc<Set>>,
    opened: Option<Opened>,
}

thread_local! {
    /// The desk waits here while the dialog is closed, so that a stray click loses nothing.
    static PUT_AWAY: Cell<Desk> = Cell::default();
}

pub enum Message {
    Draft(Change),
    Worker(News),
    /// A class list or a set.
    File(File),
    /// Its text, or why it has none.
    Read(Result<String, String>),
    /// Shows a set, or the form for a new one.
    Open(Option<Rc<Set>>),
    Set(Action),
    /// Removes the open set from this browser.
    Forget,
}

pub struct Homework {
    desk: Desk,
    /// It runs only while puzzles are being made, and dropping it cancels them.
    worker: Option<Client>,
    error: Option<String>,
    /// Whether a set was open when it was last drawn.
    was_open: bool,
}

impl Homework {
    fn add(&mut self, set: Set) {
        let set = Rc::new(set);
        self.desk.sets.retain(|other| other.id != set.id);
        self.desk.sets.push(set.clone());
        self.desk.opened = Some(Opened::new(set));
    }

    fn read(&mut self, text: String) {
        if !Set::is_file(&text) {
            return self.desk.draft.apply(Change::Text(text));
        }
        match Set::read(&text) {
            Ok(set) => self.add(set),
            Err(error) => self.error = Some(error.to_string()),
        }
    }

    fn keep_worker_in_step(&mut self, context: &Context<Self>) {
        let Some(request) = self.desk.draft.request() else {
            self.worker = None;
            return;
        };
        let start = || Client::start(&context.link().callback(Message::Worker));
        let worker = self.worker.get_or_insert_with(start);
        worker.want(vec![request]);
        if worker.is_stuck() {
            self.error =
                Some("The puzzles could not be made: the worker stopped. Try again.".into());
            self.desk.draft.apply(Change::Cancel);
            self.worker = None;
        }
    }
}

impl Component for Homework {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let mut desk = PUT_AWAY.take();
        kept::add_stored(&mut desk.sets);
        Self { was_open: desk.opened.is_some(), desk, worker: None, error: None }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // The button that had the focus has gone, and keys would reach the page behind.
        let open = self.desk.opened.is_some();
        if std::mem::replace(&mut self.was_open, open) != open {
            browser::focus("dialog .switch [aria-pressed=true]");
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.desk.draft.apply(Change::Cancel);
        PUT_AWAY.set(std::mem::take(&mut self.desk));
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.error = None;
        match message {
            Message::Draft(change) => self.desk.draft.apply(change),
            Message::Worker(news) => {
                let report = self.worker.as_mut().and_then(|worker| worker.receive(news));
                if let Some(set) = report.and_then(|report| self.desk.draft.receive(report)) {
                    self.add(set);
                }
            }
            Message::File(file) => {
                context.link().send_future(async { Message::Read(files::read(file).await) });
            }
            Message::Read(Ok(text)) => self.read(text),
            Message::Read(Err(cause)) => self.error = Some(cause),
            Message::Open(set) => self.desk.opened = set.map(Opened::new),
            Message::Set(action) => {
                self.error = self.desk.opened.as_mut().and_then(|it| it.apply(action).err());
            }
            Message::Forget => {
                if let Some(Opened { set, .. }) = self.desk.opened.take() {
                    self.desk.sets.retain(|other| other.id != set.id);
                    kept::forget(&set);
                }
            }
        }
        self.keep_worker_in_step(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let body = match &self.desk.opened {
            Some(opened) => opened.view(&send),
            None => prepare::view(&self.desk.draft, &self.desk.sets, &send),
        };
        let error = self.error.clone().map(|cause| note("error", cause));
        html! { <><div role="alert" class="remarks">{ error }</div>{ body }</> }
    }
}

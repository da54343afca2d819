//! The root component: it owns the state, and keeps the address bar and the worker in step with it.

use gloo_events::EventListener;
use tantalizer_api::{Answer, Report};
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, LinkError};
use tantalizer_notation::talk::Talk;
use tantalizer_play::store::Store;
use tantalizer_play::{AppState, Arrival, Intent, talk};
use tantalizer_words::talk::title;
use tantalizer_words::text;
use yew::prelude::*;

use crate::browser::{self, Address, Frames, storage};
use crate::screen::Screen;
use crate::shell::trouble;
use crate::worker::{Client, Failure, News};

pub enum Message {
    Intent(Intent),
    /// Seconds have passed while something moves.
    Tick(f32),
    Worker(News),
    RestartWorker,
    /// The words have changed, so no component may keep what it has drawn.
    Redraw,
    /// The fragment was changed from outside: by Back, Forward or a pasted link.
    Navigated,
    /// Leaves a damaged link for another, or for the puzzle that was open before.
    Recover(Option<String>),
}

pub struct App {
    state: AppState,
    damage: Option<LinkError>,
    /// Whether the worker has refused a request, which only a bug can cause.
    refused: bool,
    worker: Client,
    address: Address,
    /// How many of the state's visits the browser's history has been told of.
    visits: u32,
    /// How many of the state's replacements of its session the worker has started again for.
    replacements: u32,
    /// The key of the screen, which is made anew when this changes.
    redraws: u32,
    /// Whether that has just happened, and so has taken the focus away.
    is_redrawn: bool,
    frames: Frames,
    reduced_motion: bool,
    dispatch: Callback<Intent>,
    _listener: EventListener,
}

impl App {
    fn follow(&mut self, fragment: &str) {
        let intent = match open(fragment) {
            Err(LinkError::Talk) => Talk::open(fragment)
                .map(|(talk, place)| Intent::Talk(talk::Intent::Follow(Box::new(talk), place))),
            link => link.map(|link| Intent::Follow(Box::new(link), arrival())),
        };
        self.damage = intent.map(|intent| self.state.apply(intent)).err();
    }

    fn receive(&mut self, Report { answer, status }: Report) {
        match answer {
            Answer::Refused(..) => self.refused = true,
            answer => self.state.apply(Intent::Answer(answer, status)),
        }
    }

    fn publish(&mut self) {
        let session = &self.state.session;
        let replacements = self.state.replacements();
        if std::mem::replace(&mut self.replacements, replacements) != replacements {
            self.worker.want(Vec::new());
        }
        self.worker.want(self.state.wanted());
        // A damaged link stays in the address bar, where its owner can still mend it.
        if self.damage.is_none() {
            let visit = std::mem::replace(&mut self.visits, self.state.visits()) != self.visits;
            self.address.show(&self.state.fragment(), session.keys(), visit);
            let talk = self.state.presentation().map(|it| title(it.talk()));
            let puzzle = talk.unwrap_or_else(|| session.outline().name);
            gloo_utils::document().set_title(&text!(page_title, puzzle).to_string());
        }
    }
}

fn arrival() -> Arrival {
    Address::work_keys().map_or(Arrival::Open, Arrival::Revisit)
}

fn open(fragment: &str) -> Result<Link, LinkError> {
    if fragment.is_empty() { Ok(Family::Tower.first_puzzle()) } else { Link::open(fragment) }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let navigated = context.link().callback(|()| Message::Navigated);
        let stored = context.link().callback(|()| Message::Intent(Intent::StoreChanged));
        let link = open(&Address::fragment());
        // A talk's entry in the history remembers no work of the visitor's.
        let arrival = if link.is_ok() { arrival() } else { Arrival::Open };
        let mut app = Self {
            damage: link.as_ref().err().cloned(),
            state: AppState::new(
                link.unwrap_or_else(|_| Family::Tower.first_puzzle()),
                &arrival,
                Store::new(storage::Local),
            ),
            refused: false,
            worker: Client::start(&context.link().callback(Message::Worker)),
            address: Address::new(navigated),
            visits: 0,
            replacements: 0,
            redraws: 0,
            is_redrawn: false,
            frames: Frames::default(),
            reduced_motion: browser::prefers_reduced_motion(),
            dispatch: context.link().callback(Message::Intent),
            _listener: browser::listen("storage", move |_| stored.emit(())),
        };
        if app.damage == Some(LinkError::Talk) {
            app.follow(&Address::fragment());
        }
        app.publish();
        app
    }

    fn update(&mut self, _context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent @ Intent::Point(_)) => {
                let pointed = self.state.session.outline().pointed;
                self.state.apply(intent);
                return pointed != self.state.session.outline().pointed;
            }
            Message::Intent(intent) => self.state.apply(intent),
            Message::Tick(seconds) => {
                if !self.state.pass_time(seconds, self.reduced_motion) {
                    return true;
                }
            }
            Message::Worker(news) => {
                if let Some(report) = self.worker.receive(news) {
                    self.receive(report);
                }
            }
            Message::RestartWorker => {
                self.worker.restart();
                self.refused = false;
            }
            Message::Redraw => (self.redraws, self.is_redrawn) = (self.redraws + 1, true),
            Message::Navigated => {
                let fragment = self.address.take_fragment();
                self.follow(&fragment);
            }
            Message::Recover(Some(fragment)) => self.follow(&fragment),
            Message::Recover(None) => self.damage = None,
        }
        self.publish();
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.is_redrawn) {
            browser::focus(".menu-opener");
        }
        self.frames.keep_going(self.state.is_moving(), context.link().callback(Message::Tick));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if let Some(damage) = &self.damage {
            let instead = self.state.session.outline().name;
            return trouble::damaged_link(
                damage,
                instead,
                &context.link().callback(Message::Recover),
            );
        }
        let failure =
            self.worker.failure().or(self.refused.then_some(Failure::WorkerStopped)).map(|it| {
                match it {
                    Failure::WorkerStopped => text!(solver_stopped),
                    Failure::ReaderMissing => text!(loading_no_reader),
                }
            });
        let retry = context.link().callback(|()| Message::RestartWorker);
        let banner = failure.map(|cause| trouble::solver_failed(cause, retry));
        let redraw = context.link().callback(|()| Message::Redraw);
        html! { <Screen key={self.redraws} state={self.state.clone()} dispatch={self.dispatch.clone()} {banner} {redraw} /> }
    }
}

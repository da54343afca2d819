//! The root component: it owns the session, and keeps the address bar and the worker in step with it.

use std::rc::Rc;

use gloo_events::EventListener;
use tantalizer_api::{Answer, Report, Request};
use tantalizer_notation::link::{Link, LinkError};
use tantalizer_notation::tower::library;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_play::tower::{Intent, Session};
use yew::prelude::*;

use crate::browser::{self, Address, Frames};
use crate::shell::trouble;
use crate::tower::{Screen, Shared};
use crate::worker::{Client, News};

pub enum Message {
    Intent(Intent),
    /// Seconds have passed while something moves.
    Tick(f32),
    Worker(News),
    RestartWorker,
    /// The fragment was changed from outside: by Back, Forward or a pasted link.
    Navigated,
    /// Leaves a damaged link for another, or for the puzzle that was open before.
    Recover(Option<String>),
}

pub struct App {
    session: Rc<Session>,
    damage: Option<LinkError>,
    /// Why the worker refused a request, which only a bug can cause.
    refusal: Option<String>,
    worker: Client,
    address: Address,
    /// How many of the session's visits the browser's history has been told of.
    visits: u32,
    frames: Frames,
    calm: bool,
    dispatch: Callback<Intent>,
    _navigation: EventListener,
}

impl App {
    fn follow(&mut self, fragment: &str) {
        let link = if fragment.is_empty() {
            Ok(Link::Tower(first_puzzle()))
        } else {
            Link::open(fragment)
        };
        self.damage = link.as_ref().err().cloned();
        if let Ok(Link::Tower(link)) = link {
            self.apply(Intent::Open(Box::new(link)));
        }
    }

    fn apply(&mut self, intent: Intent) {
        Rc::make_mut(&mut self.session).apply(intent);
    }

    fn receive(&mut self, Report { answer, status }: Report) {
        match answer {
            Answer::Tower(answer) => self.apply(Intent::Answer(answer, status)),
            // The Homework dialog has a worker of its own.
            Answer::Homework(_) => {}
            Answer::Refused(cause) => self.refusal = Some(cause),
        }
    }

    fn publish(&mut self) {
        self.worker.want(self.session.requests().into_iter().map(Request::Tower).collect());
        // A damaged link stays in the address bar, where its owner can still mend it.
        if self.damage.is_none() {
            let visit =
                std::mem::replace(&mut self.visits, self.session.visits) != self.session.visits;
            self.address.show(&Link::Tower(self.session.link()).fragment(), visit);
            gloo_utils::document()
                .set_title(&format!("{} · Tantalizer", self.session.puzzle().name()));
        }
    }
}

fn first_puzzle() -> TowerLink {
    TowerLink::new(library::all()[0].puzzle.clone())
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let navigated = context.link().callback(|()| Message::Navigated);
        let mut app = Self {
            session: Rc::new(match Link::open(&Address::fragment()) {
                Ok(Link::Tower(link)) => Session::new(link),
                Err(_) => Session::new(first_puzzle()),
            }),
            damage: None,
            refusal: None,
            worker: Client::start(&context.link().callback(Message::Worker)),
            address: Address::default(),
            visits: 0,
            frames: Frames::default(),
            calm: browser::prefers_calm(),
            dispatch: context.link().callback(Message::Intent),
            _navigation: browser::listen("popstate", move |_| navigated.emit(())),
        };
        app.follow(&Address::fragment());
        app.publish();
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent @ Intent::Point(_)) => {
                let pointed = self.session.pointed;
                self.apply(intent);
                return pointed != self.session.pointed;
            }
            Message::Intent(intent) => self.apply(intent),
            Message::Tick(seconds) => {
                if !Rc::make_mut(&mut self.session).tick(seconds, self.calm) {
                    return true;
                }
            }
            Message::Worker(news) => {
                if let Some(report) = self.worker.receive(news) {
                    self.receive(report);
                }
            }
            Message::RestartWorker => {
                (self.worker, self.refusal) =
                    (Client::start(&context.link().callback(Message::Worker)), None);
            }
            Message::Navigated => {
                self.address = Address::default();
                self.follow(&Address::fragment());
            }
            Message::Recover(Some(fragment)) => self.follow(&fragment),
            Message::Recover(None) => self.damage = None,
        }
        self.publish();
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.frames.keep_going(self.session.is_moving(), context.link().callback(Message::Tick));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if let Some(damage) = &self.damage {
            let instead = self.session.puzzle().name();
            return trouble::damaged_link(
                damage,
                instead,
                &context.link().callback(Message::Recover),
            );
        }
        let stuck = self.worker.is_stuck().then_some("its worker did not load, or has stopped");
        let retry = context.link().callback(|()| Message::RestartWorker);
        let banner =
            stuck.or(self.refusal.as_deref()).map(|cause| trouble::solver_failed(cause, &retry));
        html! { <Screen session={Shared(self.session.clone())} dispatch={self.dispatch.clone()} {banner} /> }
    }
}

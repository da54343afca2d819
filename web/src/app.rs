//! The root component: it owns the session, and keeps the address bar and the worker in step with it.

use gloo_events::EventListener;
use tantalizer_api::{Answer, Report};
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, LinkError};
use tantalizer_play::{Arrival, Desk, Intent};
use yew::prelude::*;

use crate::browser::{self, Address, Frames};
use crate::shell::screen::Screen;
use crate::shell::trouble;
use crate::worker::{Client, Failure, News};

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
    desk: Desk,
    damage: Option<LinkError>,
    /// Why the worker refused a request, which only a bug can cause.
    refusal: Option<String>,
    worker: Client,
    address: Address,
    /// How many of the session's visits the browser's history has been told of.
    visits: u32,
    frames: Frames,
    reduced_motion: bool,
    dispatch: Callback<Intent>,
    _navigation: EventListener,
}

impl App {
    fn follow(&mut self, fragment: &str) {
        let link = open(fragment);
        self.damage = link.as_ref().err().cloned();
        if let Ok(link) = link {
            let arrival = if Address::is_ours() { Arrival::Revisit } else { Arrival::Open };
            self.desk.apply(Intent::Follow(Box::new(link), arrival));
        }
    }

    fn receive(&mut self, Report { answer, status }: Report) {
        match answer {
            Answer::Refused(cause) => self.refusal = Some(cause),
            answer => self.desk.apply(Intent::Answer(answer, status)),
        }
    }

    fn publish(&mut self) {
        let session = &self.desk.session;
        self.worker.want(session.wanted());
        // A damaged link stays in the address bar, where its owner can still mend it.
        if self.damage.is_none() {
            let visit = std::mem::replace(&mut self.visits, self.desk.visits()) != self.visits;
            self.address.show(&session.here().fragment(), visit);
            gloo_utils::document().set_title(&format!("{} · Tantalizer", session.outline().name));
        }
    }
}

fn first_puzzle() -> Link {
    Family::Tower.library().swap_remove(0).0
}

fn open(fragment: &str) -> Result<Link, LinkError> {
    if fragment.is_empty() { Ok(first_puzzle()) } else { Link::open(fragment) }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let navigated = context.link().callback(|()| Message::Navigated);
        let link = open(&Address::fragment());
        let mut app = Self {
            damage: link.as_ref().err().cloned(),
            desk: Desk::new(link.unwrap_or_else(|_| first_puzzle())),
            refusal: None,
            worker: Client::start(&context.link().callback(Message::Worker)),
            address: Address::default(),
            visits: 0,
            frames: Frames::default(),
            reduced_motion: browser::prefers_reduced_motion(),
            dispatch: context.link().callback(Message::Intent),
            _navigation: browser::listen("popstate", move |_| navigated.emit(())),
        };
        app.publish();
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent @ Intent::Point(_)) => {
                let pointed = self.desk.session.outline().pointed;
                self.desk.apply(intent);
                return pointed != self.desk.session.outline().pointed;
            }
            Message::Intent(intent) => self.desk.apply(intent),
            Message::Tick(seconds) => {
                if !self.desk.pass_time(seconds, self.reduced_motion) {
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
        self.frames
            .keep_going(self.desk.session.outline().moving, context.link().callback(Message::Tick));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if let Some(damage) = &self.damage {
            let instead = self.desk.session.outline().name;
            return trouble::damaged_link(
                damage,
                instead,
                &context.link().callback(Message::Recover),
            );
        }
        let stuck = self.worker.failure().map(|failure| match failure {
            Failure::Connection => "it did not arrive, so check your connection",
            Failure::Crash => "it has stopped",
        });
        let retry = context.link().callback(|()| Message::RestartWorker);
        let banner =
            stuck.or(self.refusal.as_deref()).map(|cause| trouble::solver_failed(cause, &retry));
        html! { <Screen session={self.desk.session.clone()} dispatch={self.dispatch.clone()} {banner} /> }
    }
}

//! The page's side: it keeps the jobs of the worker and of the reader equal to the requests that are wanted now.

use gloo_events::{EventListener, EventListenerOptions};
use tantalizer_api::{Report, Request, Status};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::protocol::{Order, Reply};
use crate::browser::{message, reader};

#[wasm_bindgen]
extern "C" {
    /// From `web/hosting/start.js`: a new worker, which orders can be sent to at once.
    #[wasm_bindgen(catch, js_namespace = tantalizer, js_name = startWorker)]
    fn start_worker() -> Result<Worker, JsValue>;
}

/// Something that came from the worker. Hand it to [`Client::receive`].
pub struct News(Event);

enum Event {
    Replied(Reply),
    Failed,
    NotRead { job: u32 },
}

/// Why something that is wanted will not come.
pub enum Failure {
    WorkerStopped,
    ReaderMissing,
}

pub struct Client {
    /// `None` if the browser refused to start a worker, or it has crashed.
    connection: Option<Connection>,
    jobs: Vec<(u32, Request)>,
    last_job: u32,
    /// The last job that the reader could not be given.
    not_read: Option<u32>,
    tell: Callback<Event>,
}

impl Client {
    pub fn start(news: &Callback<News>) -> Self {
        let tell = news.reform(News);
        let connection = start_worker().ok().map(|it| Connection::new(it, &tell));
        Self { connection, jobs: Vec::new(), last_job: 0, not_read: None, tell }
    }

    pub fn failure(&self) -> Option<Failure> {
        self.jobs.iter().find_map(|(job, request)| match request.is_reading() {
            true => (self.not_read == Some(*job)).then_some(Failure::ReaderMissing),
            false => self.connection.is_none().then_some(Failure::WorkerStopped),
        })
    }

    /// Starts everything that is wanted again. Jobs get new numbers, so an old reading is not taken for one of them.
    pub fn restart(&mut self) {
        self.connection = start_worker().ok().map(|it| Connection::new(it, &self.tell));
        self.jobs.clear();
    }

    pub fn want(&mut self, requests: Vec<Request>) {
        for (job, request) in std::mem::take(&mut self.jobs) {
            if requests.contains(&request) {
                self.jobs.push((job, request));
            } else {
                self.send(&Order::Cancel { job });
            }
        }
        for request in requests {
            if self.jobs.iter().all(|(_, known)| *known != request) {
                self.last_job += 1;
                match request.is_reading() {
                    true => self.read(self.last_job, &request),
                    false => {
                        self.send(&Order::Start { job: self.last_job, request: request.clone() });
                    }
                }
                self.jobs.push((self.last_job, request));
            }
        }
    }

    /// The report that the news holds, unless it is stale.
    pub fn receive(&mut self, News(event): News) -> Option<Report> {
        match event {
            Event::Replied(Reply { job, report }) => {
                self.jobs.iter().any(|(wanted, _)| *wanted == job).then_some(report)
            }
            Event::Failed => {
                self.connection = None;
                None
            }
            Event::NotRead { job } => {
                self.not_read = self.not_read.max(Some(job));
                None
            }
        }
    }

    fn read(&self, job: u32, request: &Request) {
        let (request, tell) = (request.clone(), self.tell.clone());
        wasm_bindgen_futures::spawn_local(async move {
            tell.emit(match reader::answer(&request).await {
                Some(answer) => {
                    Event::Replied(Reply { job, report: Report { answer, status: Status::Done } })
                }
                None => Event::NotRead { job },
            });
        });
    }

    fn send(&self, order: &Order) {
        if let Some(connection) = &self.connection {
            let _ = connection.worker.post_message(&message::encode(order));
        }
    }
}

/// A running worker, which ends when this is dropped.
struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Connection {
    fn new(worker: Worker, tell: &Callback<Event>) -> Self {
        let (replied, failed) = (tell.clone(), tell.clone());
        let on_message = EventListener::new(&worker, "message", move |event| {
            let reply = message::decode(&event.unchecked_ref::<MessageEvent>().data());
            replied.emit(reply.map_or(Event::Failed, Event::Replied));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise the error goes on to the window, and passes for a crash of the page.
            event.prevent_default();
            failed.emit(Event::Failed);
        });
        Self { worker, _listeners: [on_message, on_error] }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

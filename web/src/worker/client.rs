//! The page's side: it keeps the worker's jobs equal to the requests that are wanted now.

use gloo_events::{EventListener, EventListenerOptions};
use tantalizer_api::{Report, Request};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::protocol::{Order, Reply};

#[wasm_bindgen]
extern "C" {
    /// From `web/hosting/start.js`: a worker that is ready for orders.
    #[wasm_bindgen(catch, js_namespace = tantalizer, js_name = startWorker)]
    async fn start_worker() -> Result<JsValue, JsValue>;
}

/// Why there is no worker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// One of its files did not arrive.
    Connection,
    /// It was running and has stopped, which only a bug or a lack of memory can cause.
    Crash,
}

/// Something that came from the worker. Hand it to [`Client::receive`].
pub struct News(Event);

enum Event {
    Started(Connection),
    Replied(Reply),
    Failed(Failure),
}

enum State {
    Starting,
    Ready(Connection),
    Failed(Failure),
}

pub struct Client {
    state: State,
    jobs: Vec<(u32, Request)>,
    last_job: u32,
}

impl Client {
    pub fn start(news: &Callback<News>) -> Self {
        let tell = news.reform(News);
        spawn_local(async move {
            tell.emit(match start_worker().await {
                Ok(worker) => Event::Started(Connection::new(worker.unchecked_into(), &tell)),
                Err(_) => Event::Failed(Failure::Connection),
            });
        });
        Self { state: State::Starting, jobs: Vec::new(), last_job: 0 }
    }

    /// Why the worker cannot give what is wanted. While nothing is wanted, nothing is wrong.
    pub fn failure(&self) -> Option<Failure> {
        match self.state {
            State::Failed(failure) if !self.jobs.is_empty() => Some(failure),
            _ => None,
        }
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
                self.send(&Order::Start { job: self.last_job, request: request.clone() });
                self.jobs.push((self.last_job, request));
            }
        }
    }

    /// The report that the news holds, unless it is stale.
    pub fn receive(&mut self, News(event): News) -> Option<Report> {
        match event {
            Event::Replied(Reply { job, report }) => {
                return self.jobs.iter().any(|(wanted, _)| *wanted == job).then_some(report);
            }
            Event::Started(connection) => {
                self.state = State::Ready(connection);
                for (job, request) in &self.jobs {
                    self.send(&Order::Start { job: *job, request: request.clone() });
                }
            }
            Event::Failed(failure) => self.state = State::Failed(failure),
        }
        None
    }

    fn send(&self, order: &Order) {
        if let State::Ready(connection) = &self.state
            && let Ok(message) = serde_wasm_bindgen::to_value(order)
        {
            let _ = connection.worker.post_message(&message);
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
            let reply =
                serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data());
            replied.emit(reply.map_or(Event::Failed(Failure::Crash), Event::Replied));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise the error goes on to the window, and passes for a crash of the page.
            event.prevent_default();
            failed.emit(Event::Failed(Failure::Crash));
        });
        Self { worker, _listeners: [on_message, on_error] }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

//! The page's side: it keeps the worker's jobs equal to the requests that are wanted now.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Array;
use tantalizer_api::{Report, Request};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{Order, Reply};

#[wasm_bindgen]
extern "C" {
    /// The address of the script that loads this module. Its name changes with each release.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT: JsValue;
}

/// Something that came from the worker. Hand it to [`Client::receive`].
pub struct News(Option<Reply>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Starting,
    Ready,
    Failed,
}

pub struct Client {
    worker: Option<(Worker, [EventListener; 2])>,
    state: State,
    jobs: Vec<(u32, Request)>,
    next_id: u32,
}

impl Client {
    pub fn start(news: &Callback<News>) -> Self {
        let worker = spawn(news).ok();
        let state = if worker.is_some() { State::Starting } else { State::Failed };
        Self { worker, state, jobs: Vec::new(), next_id: 0 }
    }

    /// Whether something is wanted that the worker can no longer give.
    pub fn is_stuck(&self) -> bool {
        self.state == State::Failed && !self.jobs.is_empty()
    }

    pub fn want(&mut self, requests: Vec<Request>) {
        for (id, request) in std::mem::take(&mut self.jobs) {
            if requests.contains(&request) {
                self.jobs.push((id, request));
            } else {
                self.send(&Order::Drop(id));
            }
        }
        for request in requests {
            if self.jobs.iter().all(|(_, known)| *known != request) {
                self.next_id += 1;
                self.send(&Order::Start(self.next_id, request.clone()));
                self.jobs.push((self.next_id, request));
            }
        }
    }

    /// The report that the news holds, unless it is stale.
    pub fn receive(&mut self, news: News) -> Option<Report> {
        match news.0 {
            Some(Reply::Report(id, report)) => {
                return self.jobs.iter().any(|job| job.0 == id).then_some(report);
            }
            Some(Reply::Ready) => {
                self.state = State::Ready;
                for (id, request) in &self.jobs {
                    self.send(&Order::Start(*id, request.clone()));
                }
            }
            None => self.state = State::Failed,
        }
        None
    }

    fn send(&self, order: &Order) {
        if let (State::Ready, Some((worker, _))) = (self.state, &self.worker)
            && let Ok(message) = serde_wasm_bindgen::to_value(order)
        {
            let _ = worker.post_message(&message);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

fn spawn(news: &Callback<News>) -> Result<(Worker, [EventListener; 2]), JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("./worker.js", &options)?;
    worker.post_message(&SCRIPT.with(|script| Array::of2(script, &wasm_bindgen::module())))?;

    let (heard, failed) = (news.clone(), news.clone());
    let on_message = EventListener::new(&worker, "message", move |event| {
        heard.emit(News(
            serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).ok(),
        ));
    });
    let options = EventListenerOptions::enable_prevent_default();
    let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
        // Otherwise the error goes on to the window, and passes for a crash of the page.
        event.prevent_default();
        failed.emit(News(None));
    });
    Ok((worker, [on_message, on_error]))
}

//! The worker's side: it takes turns at its jobs, and yields between slices to hear of stale ones.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use tantalizer_api::{Job, Status};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::protocol::{Order, Reply};
use crate::browser::message;

/// About 20 ms of work.
const STEPS_A_SLICE: u64 = 400_000;
const SLICES_A_REPORT: u32 = 8;

struct Running {
    id: u32,
    job: Job,
    slices: u32,
}

#[derive(Default)]
struct Server {
    jobs: VecDeque<Running>,
    next_slice: Option<Timeout>,
}

thread_local! {
    static SERVER: RefCell<Server> = RefCell::default();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve() {
    let listener = EventListener::new(&scope(), "message", |event| {
        if let Some(order) = message::decode(&event.unchecked_ref::<MessageEvent>().data()) {
            SERVER.with_borrow_mut(|server| server.obey(order));
        }
    });
    listener.forget();
}

impl Server {
    fn obey(&mut self, order: Order) {
        match order {
            Order::Start { job: id, request } => {
                self.jobs.push_back(Running { id, job: Job::search(&request), slices: 0 });
            }
            Order::Cancel { job } => self.jobs.retain(|running| running.id != job),
        }
        self.carry_on();
    }

    fn carry_on(&mut self) {
        let slice = || SERVER.with_borrow_mut(Self::slice);
        self.next_slice = (!self.jobs.is_empty()).then(|| Timeout::new(0, slice));
    }

    fn slice(&mut self) {
        // A browser delays a timer by 4 ms, which can pass while this slice runs.
        self.carry_on();
        let Some(mut running) = self.jobs.pop_front() else { return };
        let over = running.job.run(STEPS_A_SLICE) != Status::Working;
        if over || running.slices.is_multiple_of(SLICES_A_REPORT) {
            let reply = Reply { job: running.id, report: running.job.report() };
            let _ = scope().post_message(&message::encode(&reply));
        }
        if !over {
            running.slices += 1;
            self.jobs.push_back(running);
        }
    }
}

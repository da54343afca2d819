use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tantalizer_api::{Answer, Job, Request, Status};

fn sent<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: &T) -> T {
    let received = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!(value, &received);
    received
}

/// The last answer to a request, when both have been sent as the worker's messages are.
pub fn reply(request: &Request) -> Answer {
    let mut job = Job::new(&sent(request));
    while job.run(10_000) == Status::Working {}
    sent(&job.report()).answer
}

//! The screens of the tower family.

mod board;
mod edit;
mod export;
mod generate;
mod graph;
mod history;
mod homework;
mod import;
mod keys;
mod learn;
mod maps;
mod picker;
mod play;
mod print;
mod screen;
mod share;
mod solve;
mod stage;

use std::rc::Rc;

pub use screen::Screen;
use tantalizer_play::tower::Session;

/// A session as a property. It is copied when it changes, so its address tells whether it has.
#[derive(Clone)]
pub struct Shared(pub Rc<Session>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for Shared {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

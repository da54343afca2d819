//! Talks: lists of scenes, each a link with a heading. `docs/links.md` gives their link and their file.

mod file;
mod link;

use std::sync::LazyLock;

pub use file::TalkError;
pub(crate) use link::KIND;
pub use link::Place;

use crate::library::source_file;
use crate::link::{Link, Mode, Task};

/// One view of a puzzle, and the steps that follow from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters, which may be empty.
    pub heading: String,
    /// The view.
    pub link: Link,
}

impl Scene {
    /// A scene without a heading.
    pub fn of(link: Link) -> Self {
        Self { heading: String::new(), link }
    }

    /// A race on a link's puzzle.
    pub fn race(link: Link) -> Self {
        let mut link = link.into_challenge();
        link.view_mut().race = true;
        Self::of(link)
    }

    /// Whether the room is shown its link's code and a clock, in place of the puzzle.
    pub fn is_race(&self) -> bool {
        let view = self.link.view();
        view.race && view.mode == Mode::Play && self.link.task() == Task::Challenge
    }
}

/// Scenes to go through with a clicker.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Talk {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters, which may be empty.
    pub title: String,
    /// In order.
    pub scenes: Vec<Scene>,
}

impl Talk {
    /// The most scenes in a talk.
    pub const MAX_SCENES: usize = 100;
    /// The most bytes in its file.
    pub const MAX_BYTES: usize = 200_000;

    /// The talks that come with the app. Links store a place in this list, so add only to its end.
    pub fn ready() -> &'static [Self] {
        static READY: LazyLock<[Talk; 3]> = LazyLock::new(|| {
            [
                source_file!("talks/lesson.txt"),
                source_file!("talks/simoson.txt"),
                source_file!("talks/tour.txt"),
            ]
            .map(|file| Talk::read(file).expect("a ready talk is well formed"))
        });
        &*READY
    }

    /// The same talk, if it is within the limits.
    pub fn checked(self) -> Result<Self, TalkError> {
        if self.scenes.len() > Self::MAX_SCENES {
            Err(TalkError::TooManyScenes)
        } else if self.write().len() > Self::MAX_BYTES {
            Err(TalkError::TooLarge)
        } else {
            Ok(self)
        }
    }
}

//! Bigger shapes from a box of Happy Cube pieces: playing, solving, teaching and editing them.

mod editor;
mod gallery;
mod game;
mod heap;
mod lesson;
mod pictures;
mod plates;
mod session;
mod view;
mod walkthrough;

pub use editor::{Edit, Editor, FRAME_SIZES, FrameEdit, Tool};
pub use gallery::{Gallery, Standing};
pub use game::{Builds, Controls, Game, Play, TRAY};
pub use heap::Heap;
pub use lesson::{Topic, corners};
pub use pictures::PictureKind;
pub use plates::{PlateCursor, middle};
pub use session::{Intent, Session, State, pieces_of, suits_box};
pub use view::{Angles, View, views};
pub use walkthrough::{Search, Step, Walkthrough};

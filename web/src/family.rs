//! The one place in this crate that knows every family of puzzles.

use tantalizer_notation::Reading;
use tantalizer_notation::tower::text::FaceOrder;
use tantalizer_play::{Intent, Session};
use yew::prelude::*;

use crate::shell::keys::Keys;
use crate::shell::view::{Frame, Layout, Shared, Sheet, View};
use crate::{digit, happy, nine, tower};

/// Each family's way to send its intents. They are made once, so that what they are handed to is
/// redrawn only when something else changes.
pub struct Families {
    tower: Callback<tantalizer_play::tower::Intent>,
    nine: Callback<tantalizer_play::nine::Intent>,
    happy: Callback<tantalizer_play::happy::Intent>,
    digit: Callback<tantalizer_play::digit::Intent>,
}

impl Families {
    pub fn new(dispatch: &Callback<Intent>) -> Self {
        Self {
            tower: dispatch.reform(Intent::Tower),
            nine: dispatch.reform(Intent::Nine),
            happy: dispatch.reform(Intent::Happy),
            digit: dispatch.reform(Intent::Digit),
        }
    }

    pub fn layout(&self, session: &Session, frame: &Frame) -> Layout {
        match session {
            Session::Tower(it) => {
                tower::layout(&View { session: &Shared(it.clone()), dispatch: &self.tower, frame })
            }
            Session::Nine(it) => {
                nine::layout(&View { session: &Shared(it.clone()), dispatch: &self.nine, frame })
            }
            Session::Happy(it) => {
                happy::layout(&View { session: &Shared(it.clone()), dispatch: &self.happy, frame })
            }
            Session::Digit(it) => {
                digit::layout(&View { session: &Shared(it.clone()), dispatch: &self.digit, frame })
            }
        }
    }
}

/// What a key means to this family alone, in the names of [`on_shortcut`](crate::browser::on_shortcut).
pub fn intent(session: &Session, presenting: bool, key: &str) -> Option<Intent> {
    match session {
        Session::Tower(session) => tower::intent(session, presenting, key).map(Intent::Tower),
        Session::Nine(session) => nine::intent(session, key).map(Intent::Nine),
        Session::Happy(session) => happy::intent(session, presenting, key),
        Session::Digit(session) => digit::intent(session, key).map(Intent::Digit),
    }
}

/// The family's own keys in Play, for the help sheet.
pub fn keys(session: &Session) -> &'static Keys {
    match session {
        Session::Tower(_) => tower::PLAY_KEYS,
        Session::Nine(_) => nine::PLAY_KEYS,
        Session::Happy(_) => happy::PLAY_KEYS,
        Session::Digit(_) => digit::PLAY_KEYS,
    }
}

/// The body of a dialog that differs from family to family.
pub fn sheet(
    session: &Session,
    sheet: &Sheet,
    show: &Callback<Option<Sheet>>,
    conclude: &Callback<Intent>,
) -> Html {
    match session {
        Session::Tower(it) => {
            tower::sheet(&Shared(it.clone()), sheet, show, conclude.reform(Intent::Tower))
        }
        Session::Nine(it) => {
            nine::sheet(&Shared(it.clone()), sheet, &conclude.reform(Intent::Nine))
        }
        Session::Happy(it) => {
            happy::sheet(&Shared(it.clone()), sheet, conclude.reform(Intent::Happy))
        }
        Session::Digit(it) => {
            digit::sheet(&Shared(it.clone()), sheet, &conclude.reform(Intent::Digit))
        }
    }
}

/// What some text was read as. `retype` is sent mended text, and `reorder` another order of faces.
pub fn preview(
    reading: &Reading,
    text: &str,
    retype: &Callback<String>,
    reorder: &Callback<FaceOrder>,
) -> Html {
    match reading {
        Reading::Tower(reading) => tower::preview(reading, text, retype, reorder),
        Reading::Nine(reading) => nine::preview(&reading.puzzle),
        Reading::Happy(reading) => happy::preview(&reading.puzzle),
        Reading::Digit(reading) => digit::preview(&reading.puzzle),
    }
}

use tantalizer_play::homework::standing;
use tantalizer_play::tower::marks;
use tantalizer_words::text;
use yew::prelude::*;

use super::Shared;
use crate::browser::Address;
use crate::shell::controls::note;
use crate::shell::share::ShareLink;

pub fn hand_in(session: &Shared) -> Html {
    html! {
        <>
            { note("", standing(marks(&session.puzzle().tower, &session.lesson.work))) }
            <ShareLink link={session.here().url(&Address::base())} opens={text!(homework_hand_in_link)} />
        </>
    }
}

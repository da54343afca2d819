use tantalizer_play::tower::{MARKED, marks};
use yew::prelude::*;

use super::Shared;
use crate::browser::Address;
use crate::shell::controls::note;
use crate::shell::share::ShareLink;

pub fn hand_in(session: &Shared) -> Html {
    let earned = marks(&session.puzzle().tower, &session.lesson.work);
    let missing: Vec<&str> =
        MARKED.into_iter().zip(earned).filter(|it| !it.1).map(|it| it.0).collect();
    let standing = match missing.is_empty() {
        true => "All four stages are done.".into(),
        false => {
            format!("Not done yet: {}. You can carry on, and hand in again.", missing.join(", "))
        }
    };
    html! {
        <>
            { note("", standing) }
            <ShareLink link={session.here().url(&Address::base())} opens={tantalizer_words::Text::from("It holds your work: send it to your teacher.")} />
        </>
    }
}

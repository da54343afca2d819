//! The two dialogs that give out a link: Share, and Hand in.

use tantalizer_notation::link::Link;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_play::tower::{MARKED, marks};
use yew::prelude::*;

use super::Shared;
use crate::browser::Address;
use crate::shell::controls::{Button, note, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::share::ShareLink;

pub fn url(link: TowerLink) -> String {
    Link::Tower(link).url(&Address::base())
}

/// `choose` is told whether the link should be a challenge, and `code` is sent the link to show.
pub fn share(
    session: &Shared,
    challenge: bool,
    choose: &Callback<bool>,
    code: &Callback<String>,
) -> Html {
    let (link, opens) = if challenge {
        let link = TowerLink { challenge, ..TowerLink::new(session.puzzle().as_ref().clone()) };
        (url(link), "It opens this puzzle unsolved, with Solve and hints hidden.")
    } else {
        (url(session.link()), "It opens this puzzle just as you see it now.")
    };
    html! {
        <>
            <div class="row">
                { switch("Kind of link", &[(false, "This view"), (true, "Challenge")], &challenge, choose) }
                { Button::new("QR code", sending(code, link.clone())).icon(Icon::CODE).view() }
            </div>
            <ShareLink {link} {opens} />
        </>
    }
}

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
            <ShareLink link={url(session.link())} opens="It holds your work: send it to your teacher." />
        </>
    }
}

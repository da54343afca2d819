use tantalizer_play::Session;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Button, sending, switch};
use super::icon::Icon;
use crate::browser::{self, Address};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
    /// A sentence on what the link opens.
    pub opens: &'static str,
}

/// Copies a link at once, and shows it selected for browsers that will not copy.
pub struct ShareLink {
    field: NodeRef,
    copied: Option<bool>,
}

pub enum Message {
    Copy,
    Copied(bool),
}

impl Component for ShareLink {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Copy);
        Self { field: NodeRef::default(), copied: None }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        context.link().send_message(Message::Copy);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Copy => {
                let link = context.props().link.clone();
                context
                    .link()
                    .send_future(async move { Message::Copied(browser::copy(&link).await) });
            }
            Message::Copied(copied) => {
                self.copied = Some(copied);
                if let Some(field) = self.field.cast::<HtmlInputElement>().filter(|_| !copied) {
                    let _ = field.focus();
                    field.select();
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let opens = context.props().opens;
        let status = match self.copied {
            Some(true) => format!("Link copied. {opens}"),
            Some(false) => format!(
                "This browser will not copy for you. The link is selected: copy it yourself. {opens}"
            ),
            None => opens.into(),
        };
        html! {
            <>
                <div class="row">
                    <input ref={self.field.clone()} class="link" readonly=true aria-label="Link" value={context.props().link.clone()} />
                    { Button::new("Copy", context.link().callback(|()| Message::Copy)).icon(Icon::SHARE).class("primary").view() }
                </div>
                <p role="status">{ status }</p>
            </>
        }
    }
}

/// What is being shared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    View,
    Challenge,
    /// The markup that shows the puzzle alone, in a frame on another page.
    Embed,
}

const OFFERS: [(Offer, &str); 3] =
    [(Offer::View, "This view"), (Offer::Challenge, "Challenge"), (Offer::Embed, "Embed")];

/// `code` is sent the link to show as a QR code.
pub fn share(
    session: &Session,
    offer: Offer,
    choose: &Callback<Offer>,
    code: &Callback<String>,
) -> Html {
    let (here, base) = (session.here(), Address::base());
    let (link, opens) = match offer {
        Offer::View => (here.url(&base), "It opens this puzzle just as you see it now."),
        Offer::Challenge => (
            here.afresh(true).url(&base),
            "It opens this puzzle unsolved, with Solve and hints hidden.",
        ),
        Offer::Embed => (
            frame(&here.url(&format!("{base}?{}", Address::EMBED))),
            "Paste it into a course page’s HTML, to show this view with nothing round it.",
        ),
    };
    let code = Button::new("QR code", sending(code, link.clone()))
        .icon(Icon::CODE)
        .enabled(offer != Offer::Embed);
    html! {
        <>
            <div class="row">{ switch("Kind of link", &OFFERS, &offer, choose) }{ code.view() }</div>
            <ShareLink {link} {opens} />
        </>
    }
}

/// The browser has escaped any quotation mark in the address, and the title is not the user's.
fn frame(link: &str) -> String {
    format!(
        r#"<iframe src="{link}" title="A Tantalizer puzzle" width="100%" height="640"></iframe>"#
    )
}

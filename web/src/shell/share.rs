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

/// `choose` is told whether the link should be a challenge, and `code` is sent the link to show.
pub fn share(
    session: &Session,
    challenge: bool,
    choose: &Callback<bool>,
    code: &Callback<String>,
) -> Html {
    let (link, opens) = match challenge {
        true => (
            session.here().afresh(true),
            "It opens this puzzle unsolved, with Solve and hints hidden.",
        ),
        false => (session.here(), "It opens this puzzle just as you see it now."),
    };
    let link = link.url(&Address::base());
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

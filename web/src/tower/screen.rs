//! The page for a tower: the header, the panels of the present mode, and any dialog over them.

use std::rc::Rc;

use gloo_events::EventListener;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_play::Cue;
use tantalizer_play::tower::{Browse, Intent};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::export::Export;
use super::generate::Generate;
use super::homework::Homework;
use super::import::Import;
use super::picker::Picker;
use super::{Shared, edit, keys, learn, play, print, share, solve};
use crate::browser::{self, storage};
use crate::shell::controls::{sending, switch};
use crate::shell::dialog::Dialog;
use crate::shell::header::{Header, Tool};
use crate::shell::picture::spot_of;
use crate::shell::present::{Command, Cover, Projector};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Shared,
    pub dispatch: Callback<Intent>,
    pub banner: Option<Html>,
}

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Picker,
    Share {
        challenge: bool,
    },
    HandIn,
    Print,
    Homework,
    Save,
    Generate,
    /// With a file that was dropped on the page.
    Import(Option<web_sys::File>),
}

/// Whether the puzzle has just been put in "My puzzles".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    NotYet,
    Done,
    Refused,
}

pub enum Message {
    Show(Option<Sheet>),
    /// Closes any dialog, and does what it was opened for.
    Conclude(Intent),
    Project(Command),
    ShowCode(String),
    Tab(usize),
    Keep,
}

/// What the panels of a mode are drawn from.
pub struct View<'a> {
    pub session: &'a Shared,
    pub dispatch: &'a Callback<Intent>,
    pub show: Callback<Option<Sheet>>,
    pub keep: Callback<()>,
    pub kept: Kept,
    /// Which panel a phone shows.
    pub tab: usize,
}

/// The panels of a mode with their names, and what goes over and under them.
pub struct Layout {
    pub class: &'static str,
    pub tabs: &'static [(usize, &'static str)],
    pub toolbar: Html,
    pub panels: Html,
    pub footer: Html,
}

pub struct Screen {
    /// The session as it was last drawn, for keys to be read against.
    session: Shared,
    sheet: Option<Sheet>,
    projector: Projector,
    tab: usize,
    kept: Kept,
    /// They last as long as the screen does, so that the header is redrawn only when it changes.
    enter: Callback<Mode>,
    use_tool: Callback<Tool>,
    _listeners: [EventListener; 5],
}

impl Screen {
    fn message_for(&self, key: &str) -> Option<Message> {
        let intent = || keys::intent(&self.session, self.projector.is_presenting(), key);
        self.projector
            .command_for(key)
            .map(Message::Project)
            .or_else(|| intent().map(Message::Conclude))
    }

    fn listeners(context: &Context<Self>) -> [EventListener; 5] {
        let [keys, drops, screen, history] = [(); 4].map(|()| context.link().clone());
        let on_key = move |key: &str| {
            let message = keys.get_component().and_then(|screen| screen.message_for(key));
            message.map(|message| keys.send_message(message)).is_some()
        };
        let on_drop = move |event: &Event| {
            let files =
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|it| it.files());
            if let Some(file) = files.and_then(|files| files.get(0)) {
                event.prevent_default();
                drops.send_message(Message::Show(Some(Sheet::Import(Some(file)))));
            }
        };
        let on_fullscreen = move |_: &Event| {
            if gloo_utils::document().fullscreen_element().is_none() {
                screen.send_message(Message::Project(Command::Stop));
            }
        };
        [
            browser::on_shortcut(on_key),
            browser::listen("dragover", Event::prevent_default),
            browser::listen("drop", on_drop),
            browser::listen("popstate", move |_| history.send_message(Message::Show(None))),
            browser::listen("fullscreenchange", on_fullscreen),
        ]
    }
}

impl Component for Screen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            session: context.props().session.clone(),
            sheet: None,
            projector: Projector::default(),
            tab: 0,
            kept: Kept::NotYet,
            enter: context.props().dispatch.reform(Intent::Mode),
            use_tool: context.link().callback(|tool| match tool {
                Tool::Pick => Message::Show(Some(Sheet::Picker)),
                Tool::Print => Message::Show(Some(Sheet::Print)),
                Tool::Share => Message::Show(Some(Sheet::Share { challenge: false })),
                Tool::Project(command) => Message::Project(command),
            }),
            _listeners: Self::listeners(context),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let old = std::mem::replace(&mut self.session, context.props().session.clone());
        if self.session.mode != old.mode {
            self.tab = 0;
        }
        if !Rc::ptr_eq(self.session.puzzle(), old.puzzle()) {
            self.kept = Kept::NotYet;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { session, dispatch, .. } = context.props();
        let cue = |cue: Cue| dispatch.emit(Intent::Browse(Browse::Cue(cue)));
        // A link must not change while it is being copied or scanned.
        if matches!(message, Message::Show(_) | Message::Project(_))
            && session.walkthrough.timeline.is_playing()
        {
            cue(Cue::Toggle);
        }
        match message {
            Message::Show(sheet) => self.sheet = sheet,
            Message::Conclude(intent) => {
                self.sheet = None;
                dispatch.emit(intent);
            }
            Message::Project(command) => {
                // The room should not see the finished tower before it has been stacked.
                if command == Command::Start {
                    cue(Cue::Scrub(0.0));
                }
                self.projector.obey(command, || share::url(session.link()));
            }
            Message::ShowCode(link) => {
                (self.sheet, self.projector.cover) = (None, Some(Cover::Code(link)));
            }
            Message::Tab(tab) => self.tab = tab,
            Message::Keep => {
                let link = Link::Tower(TowerLink::new(session.puzzle().as_ref().clone()));
                let stored = storage::change_shelf(|shelf| shelf.keep(&link));
                self.kept = if stored { Kept::Done } else { Kept::Refused };
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { session, dispatch, banner } = context.props();
        let (show, keep) =
            (context.link().callback(Message::Show), context.link().callback(|()| Message::Keep));
        let view = View { session, dispatch, show, keep, kept: self.kept, tab: self.tab };
        let Layout { class, tabs, toolbar, panels, footer } = match session.mode {
            Mode::Play => play::layout(&view),
            Mode::Solve => solve::layout(&view),
            Mode::Learn => learn::layout(&view),
            Mode::Edit => edit::layout(&view),
        };
        let tabs = (!tabs.is_empty())
            .then(|| switch("Panel", tabs, &self.tab, &context.link().callback(Message::Tab)));
        // A finger cannot hover, so in Solve what it touched stays lit. Elsewhere it has work to do.
        let lingers = session.mode == Mode::Solve;
        let point = move |event: PointerEvent| {
            Intent::Point(spot_of(&event).filter(|_| lingers || event.pointer_type() != "touch"))
        };
        let presenting = self.projector.is_presenting();
        html! {
            <>
                <Header
                    title={session.puzzle().name().to_owned()}
                    summary={if presenting { String::new() } else { session.summary() }}
                    mode={session.mode}
                    restricted={session.restricted()}
                    {presenting}
                    enter={self.enter.clone()}
                    use_tool={self.use_tool.clone()}
                />
                <main {class} onpointerover={dispatch.reform(point)}>
                    { banner.clone() }
                    <div class="toolbar">{ toolbar }</div>
                    <div class="tabs">{ tabs }</div>
                    <div class="panels">{ panels }</div>
                    <div class="footer">{ footer }</div>
                </main>
                // Yew pairs up children from the last one, so these two must always be there.
                { self.sheet.as_ref().map(|sheet| dialog(context, sheet)).unwrap_or_default() }
                { self.projector.view(&context.link().callback(|()| Message::Project(Command::Uncover))).unwrap_or_default() }
            </>
        }
    }
}

fn dialog(context: &Context<Screen>, sheet: &Sheet) -> Html {
    let (session, conclude) =
        (&context.props().session, context.link().callback(Message::Conclude));
    let show = context.link().callback(Message::Show);
    let export = html! { <Export session={session.clone()} /> };
    let (title, wide, body) = match sheet {
        Sheet::Picker => (
            "Choose a puzzle",
            true,
            html! { <Picker current={session.puzzle().clone()} {conclude} {show} /> },
        ),
        Sheet::Share { challenge } => {
            let choose = show.reform(|challenge| Some(Sheet::Share { challenge }));
            let link = share::share(
                session,
                *challenge,
                &choose,
                &context.link().callback(Message::ShowCode),
            );
            ("Share", false, html! { <>{ link }<h3>{ "Or save a file" }</h3>{ export }</> })
        }
        Sheet::HandIn => ("Hand in", false, share::hand_in(session)),
        Sheet::Print => {
            ("Print", true, print::view(session, sending(&show, Some(Sheet::Homework))))
        }
        Sheet::Homework => ("Homework", true, html! { <Homework /> }),
        Sheet::Save => ("Save a file", false, export),
        Sheet::Generate => ("New puzzle", false, html! { <Generate {conclude} /> }),
        Sheet::Import(file) => {
            ("Bring your own puzzle", true, html! { <Import file={file.clone()} {conclude} /> })
        }
    };
    let close = context.link().callback(|()| Message::Show(None));
    html! { <Dialog key={title} {title} {wide} {close}>{ body }</Dialog> }
}

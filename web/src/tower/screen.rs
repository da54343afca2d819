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
use super::import::Import;
use super::picker::Picker;
use super::{Shared, edit, keys, play, solve};
use crate::browser::{self, Address, storage};
use crate::shell::controls::switch;
use crate::shell::dialog::Dialog;
use crate::shell::header::Header;
use crate::shell::picture::spot_of;
use crate::shell::share::ShareLink;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Shared,
    pub dispatch: Callback<Intent>,
    pub banner: Option<Html>,
}

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Picker,
    Share,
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
    /// Closes the dialog, and does what it was opened for.
    Conclude(Intent),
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

/// The panels of a mode with their names, and what goes under them.
pub struct Layout {
    pub class: &'static str,
    pub tabs: &'static [(usize, &'static str)],
    pub panels: Html,
    pub footer: Html,
}

pub struct Screen {
    mode: Mode,
    sheet: Option<Sheet>,
    tab: usize,
    kept: Kept,
    /// They last as long as the screen does, so that the header is redrawn only when it changes.
    enter: Callback<Mode>,
    pick: Callback<()>,
    share: Callback<()>,
    _listeners: [EventListener; 3],
}

impl Component for Screen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let show =
            |sheet: Sheet| context.link().callback(move |()| Message::Show(Some(sheet.clone())));
        let (scope, dropped) = (context.link().clone(), context.link().clone());
        let on_key = move |key: &str| {
            let mode = scope.get_component().map(|screen| screen.mode);
            let used = mode.and_then(|mode| keys::intent(mode, key));
            used.map(|intent| scope.send_message(Message::Conclude(intent))).is_some()
        };
        let on_drop = move |event: &Event| {
            let files =
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|it| it.files());
            if let Some(file) = files.and_then(|files| files.get(0)) {
                event.prevent_default();
                dropped.send_message(Message::Show(Some(Sheet::Import(Some(file)))));
            }
        };
        Self {
            mode: context.props().session.mode,
            sheet: None,
            tab: 0,
            kept: Kept::NotYet,
            enter: context.props().dispatch.reform(Intent::Mode),
            pick: show(Sheet::Picker),
            share: show(Sheet::Share),
            _listeners: [
                browser::on_shortcut(on_key),
                browser::listen("dragover", Event::prevent_default),
                browser::listen("drop", on_drop),
            ],
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let session = &context.props().session;
        if session.mode != self.mode {
            (self.mode, self.tab) = (session.mode, 0);
        }
        if !Rc::ptr_eq(session.puzzle(), old.session.puzzle()) {
            self.kept = Kept::NotYet;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { session, dispatch, .. } = context.props();
        match message {
            Message::Show(sheet) => {
                // A link must not change while it is being copied.
                if sheet.is_some() && session.walkthrough.timeline.is_playing() {
                    dispatch.emit(Intent::Browse(Browse::Cue(Cue::Toggle)));
                }
                self.sheet = sheet;
            }
            Message::Conclude(intent) => {
                self.sheet = None;
                dispatch.emit(intent);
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
        let Layout { class, tabs, panels, footer } = match session.mode {
            Mode::Play | Mode::Learn => play::layout(&view),
            Mode::Solve => solve::layout(&view),
            Mode::Edit => edit::layout(&view),
        };
        let tabs = (!tabs.is_empty())
            .then(|| switch("Panel", tabs, &self.tab, &context.link().callback(Message::Tab)));
        // A finger cannot hover, so what it touched stays lit; in Play it is turning blocks instead.
        let playing = session.mode == Mode::Play;
        let point = move |event: PointerEvent| {
            Intent::Point(spot_of(&event).filter(|_| !playing || event.pointer_type() != "touch"))
        };
        html! {
            <>
                <Header
                    title={session.puzzle().name().to_owned()}
                    summary={session.summary()}
                    mode={session.mode}
                    enter={self.enter.clone()}
                    pick={self.pick.clone()}
                    share={self.share.clone()}
                />
                <main {class} onpointerover={dispatch.reform(point)}>
                    { banner.clone() }
                    <div class="tabs">{ tabs }</div>
                    <div class="panels">{ panels }</div>
                    <div class="footer">{ footer }</div>
                </main>
                { self.sheet.as_ref().map(|sheet| dialog(context, sheet)) }
            </>
        }
    }
}

fn dialog(context: &Context<Screen>, sheet: &Sheet) -> Html {
    let (session, conclude) =
        (&context.props().session, context.link().callback(Message::Conclude));
    let export = html! { <Export session={session.clone()} /> };
    let (title, wide, body) = match sheet {
        Sheet::Picker => {
            let show = context.link().callback(Message::Show);
            (
                "Choose a puzzle",
                true,
                html! { <Picker current={session.puzzle().clone()} {conclude} {show} /> },
            )
        }
        Sheet::Share => {
            let link = Link::Tower(session.link()).url(&Address::base());
            (
                "Share",
                false,
                html! { <><ShareLink {link} /><h3>{ "Or save a file" }</h3>{ export }</> },
            )
        }
        Sheet::Save => ("Save a file", false, export),
        Sheet::Generate => ("New puzzle", false, html! { <Generate {conclude} /> }),
        Sheet::Import(file) => {
            ("Bring your own puzzle", true, html! { <Import file={file.clone()} {conclude} /> })
        }
    };
    html! { <Dialog key={title} {title} {wide} close={context.link().callback(|()| Message::Show(None))}>{ body }</Dialog> }
}

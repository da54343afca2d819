//! The page: the header, the panels of the present mode, and any dialog over them.

use gloo_events::EventListener;
use tantalizer_notation::link::Mode;
use tantalizer_play::{Cue, Intent, Session};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::controls::switch;
use super::dialog::Dialog;
use super::export::Export;
use super::header::{Header, Tool, byline};
use super::help::help;
use super::import::Import;
use super::keys::{self, clicker};
use super::picker::Picker;
use super::picture::spot_of;
use super::present::{Command, Cover, Projector};
use super::report::page_through;
use super::share::{Offer, share};
use super::view::{Frame, Kept, Layout, Sheet};
use crate::browser::{self, Address, storage};
use crate::family::{self, Families};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub dispatch: Callback<Intent>,
    pub banner: Option<Html>,
}

pub enum Message {
    Show(Option<Sheet>),
    /// Closes any dialog, and does what it was opened for.
    Conclude(Intent),
    Project(Command),
    ShowCode(String),
    Tab(usize),
    Keep,
    /// Takes a clicker on or back, or does this if no report has a page to turn.
    Click(bool, Option<Intent>),
}

pub struct Screen {
    /// The session as it was last drawn, for keys to be read against.
    session: Session,
    sheet: Option<Sheet>,
    projector: Projector,
    tab: usize,
    kept: Kept,
    families: Families,
    /// It lasts as long as the screen does, so that the header is redrawn only when it changes.
    use_tool: Callback<Tool>,
    _listeners: [EventListener; 5],
    _focus: [EventListener; 2],
}

impl Screen {
    fn message_for(&self, key: &str) -> Option<Message> {
        let (mode, presenting) = (self.session.outline().mode, self.projector.is_presenting());
        let intent = || {
            keys::intent(mode, presenting, key)
                .or_else(|| family::intent(&self.session, presenting, key))
        };
        self.projector
            .command_for(key)
            .map(Message::Project)
            .or_else(|| matches!(key, "?" | "shift+?").then_some(Message::Show(Some(Sheet::Help))))
            .or_else(|| match clicker(key).filter(|_| browser::exists(".report")) {
                Some(on) => Some(Message::Click(on, intent())),
                None => intent().map(Message::Conclude),
            })
    }

    fn listeners(context: &Context<Self>) -> [EventListener; 5] {
        let [keyboard, drops, screen, history] = [(); 4].map(|()| context.link().clone());
        let on_key = move |key: &str| {
            let message = keyboard.get_component().and_then(|screen| screen.message_for(key));
            message.map(|message| keyboard.send_message(message)).is_some()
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
            families: Families::new(&context.props().dispatch),
            use_tool: context.link().callback(|tool| match tool {
                Tool::Family(family) => Message::Conclude(Intent::Family(family)),
                Tool::Mode(mode) => Message::Conclude(Intent::Mode(mode)),
                Tool::Pick => Message::Show(Some(Sheet::Picker)),
                Tool::Help => Message::Show(Some(Sheet::Help)),
                Tool::Print => Message::Show(Some(Sheet::Print)),
                Tool::Share => Message::Show(Some(Sheet::Share(Offer::View))),
                Tool::Project(command) => Message::Project(command),
            }),
            _listeners: Self::listeners(context),
            _focus: browser::keep_focus(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let old = std::mem::replace(&mut self.session, context.props().session.clone());
        if (self.session.family(), self.session.outline().mode)
            != (old.family(), old.outline().mode)
        {
            self.tab = 0;
        }
        // The room should not see the finished puzzle before it has been built.
        let showing = |it: &Session| (it.outline().mode, it.outline().timeline.steps());
        if self.projector.is_presenting() && showing(&self.session) != showing(&old) {
            context.props().dispatch.emit(Intent::Cue(Cue::Scrub(0.0)));
        }
        if self.kept != Kept::NotYet && self.session.here() != old.here() {
            self.kept = Kept::NotYet;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { session, dispatch, .. } = context.props();
        let cue = |cue: Cue| dispatch.emit(Intent::Cue(cue));
        // A link must not change while it is being copied or scanned.
        if matches!(message, Message::Show(_) | Message::Project(_))
            && session.outline().timeline.is_playing()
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
                if command == Command::Start {
                    cue(Cue::Scrub(0.0));
                }
                self.projector.obey(command, || session.here().url(&Address::base()));
            }
            Message::ShowCode(link) => {
                (self.sheet, self.projector.cover) = (None, Some(Cover::Code(link)));
            }
            Message::Click(on, otherwise) => {
                if let (false, Some(intent)) = (page_through(on), otherwise) {
                    dispatch.emit(intent);
                }
            }
            Message::Tab(tab) => self.tab = tab,
            Message::Keep => {
                let link = session.here().afresh(false);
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
        let (send, cue) = (dispatch.clone(), dispatch.reform(Intent::Cue));
        let frame = Frame { send, cue, show, keep, kept: self.kept, tab: self.tab };
        let outline = session.outline();
        let Layout { class, tabs, toolbar, panels, footer } = self.families.layout(session, &frame);
        let tabs = (!tabs.is_empty())
            .then(|| switch("Panel", tabs, &self.tab, &context.link().callback(Message::Tab)));
        // A finger cannot hover, so in Solve what it touched stays lit. Elsewhere it has work to do.
        let lingers = outline.mode == Mode::Solve;
        let point = move |event: PointerEvent| {
            Intent::Point(spot_of(&event).filter(|_| lingers || event.pointer_type() != "touch"))
        };
        let presenting = self.projector.is_presenting();
        html! {
            <>
                if Address::is_embedded() {
                    { byline(outline.name, session.here().url(&Address::base())) }
                } else {
                    <Header
                        title={outline.name.to_owned()}
                        summary={if presenting { String::new() } else { session.summary() }}
                        family={session.family()}
                        mode={outline.mode}
                        restricted={outline.restricted}
                        {presenting}
                        use_tool={self.use_tool.clone()}
                    />
                }
                <main {class} onpointerover={dispatch.reform(point)}>
                    { banner.clone() }
                    <div class="toolbar">{ toolbar }</div>
                    <div class="tabs">{ tabs }</div>
                    // The key keeps one family's components from being reused for another's.
                    <div class="panels"><key={format!("{:?}", session.family())}>{ panels }</></div>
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
    let own = || family::sheet(session, sheet, &show, &conclude);
    let (title, wide, body) = match sheet {
        Sheet::Picker => (
            "Choose a puzzle",
            true,
            html! { <Picker current={session.here().afresh(false)} {conclude} {show} /> },
        ),
        Sheet::Share(offer) => {
            let choose = show.reform(|offer| Some(Sheet::Share(offer)));
            let link = share(session, *offer, &choose, &context.link().callback(Message::ShowCode));
            ("Share", false, html! { <>{ link }<h3>{ "Or save a file" }</h3>{ export }</> })
        }
        Sheet::Help => ("Help", true, help(family::keys(session))),
        Sheet::Save => ("Save a file", false, export),
        Sheet::Import(file) => {
            ("Bring your own puzzle", true, html! { <Import file={file.clone()} {conclude} /> })
        }
        Sheet::HandIn => ("Hand in", false, own()),
        Sheet::Print => ("Print", true, own()),
        Sheet::Homework => ("Homework", true, own()),
        Sheet::Generate => ("New puzzle", false, own()),
    };
    let close = context.link().callback(|()| Message::Show(None));
    html! { <Dialog key={title} {title} {wide} {close}>{ body }</Dialog> }
}

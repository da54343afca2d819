//! The page: the header, the panels of the present mode, and any dialog over them.

mod dialogs;
mod header;
mod import;
mod input;

use std::mem::discriminant;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use tantalizer_notation::link::Mode;
use tantalizer_play::owner::{self, Leaflet, Owner};
use tantalizer_play::store::Kept;
use tantalizer_play::talk::{self, Presentation};
use tantalizer_play::{AnySession, AppState, Cue, Intent};
use tantalizer_words::text;
use yew::prelude::*;

use crate::browser::{self, Address, FocusKeeper, storage};
use crate::family::Families;
use crate::owner::{BUILD, OwnerPage};
use crate::shell::controls::{Button, sending, switch};
use crate::shell::header::Tool;
use crate::shell::picture::spot_of;
use crate::shell::present::{Command, Cover, Projector};
use crate::shell::view::{DialogKind, Layout, Shared, ShellControls};
use crate::shell::{play, trouble};
use crate::talk::race_layout;

/// What is stored once the clock has been hidden.
const HIDDEN: &str = "hidden";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: AppState,
    pub dispatch: Callback<Intent>,
    pub banner: Option<Html>,
    /// Asks for a new screen, once the language or the faces' marks have changed.
    pub redraw: Callback<()>,
}

pub enum Message {
    Show(Option<DialogKind>),
    /// Closes any dialog, and does what it was opened for.
    Conclude(Intent),
    Project(Command),
    FullScreenEnded,
    ShowCode(String),
    Tab(usize),
    ToggleTools,
    ToggleClock,
    ToggleTheme,
    Keep,
    /// Takes a clicker down or up a table, or does this if there is no further to go.
    Click(bool, Option<Intent>),
}

pub struct Screen {
    /// The session as it was last drawn, for keys to be read against.
    session: AnySession,
    owner: Shared<Owner>,
    is_in_talk: bool,
    dialog: Option<DialogKind>,
    projector: Projector,
    tab: usize,
    tools_open: bool,
    shows_clock: bool,
    kept: Option<Kept>,
    /// It runs while a game is timed, and no dialog is over it.
    clock: Option<Interval>,
    families: Families,
    /// It lasts as long as the screen does, so that the header is redrawn only when it changes.
    use_tool: Callback<Tool>,
    _listeners: [EventListener; 6],
    focus: FocusKeeper,
}

impl Screen {
    /// A talk is always presented.
    fn follow_talk(&mut self, state: &AppState) {
        if self.is_in_talk != state.presentation().is_some() {
            self.is_in_talk = !self.is_in_talk;
            let command = if self.is_in_talk { Command::Start } else { Command::Stop };
            self.projector.obey(command, String::new);
        }
    }

    fn owner_page(&self, context: &Context<Self>) -> Html {
        let Props { state, dispatch, banner, .. } = context.props();
        let send = dispatch.reform(Intent::Owner);
        let enter_own = sending(&send, owner::Intent::Open(state.session.family()));
        let print = context.link().callback(|()| Message::Show(Some(DialogKind::PrintSteps)));
        html! {
            <>
                <OwnerPage owner={self.owner.clone()} caption={state.session.caption()} {send} {enter_own} {print} banner={banner.clone()} />
                { self.dialog.as_ref().map(|dialog| dialogs::view(self, context, dialog)).unwrap_or_default() }
            </>
        }
    }
}

impl Component for Screen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut screen = Self {
            session: context.props().state.session.clone(),
            owner: Shared(context.props().state.owner.clone()),
            is_in_talk: false,
            dialog: None,
            projector: Projector::default(),
            tab: 0,
            tools_open: false,
            shows_clock: storage::read(storage::CLOCK).as_deref() != Some(HIDDEN),
            kept: None,
            clock: None,
            families: Families::new(&context.props().dispatch),
            use_tool: context.link().callback(Message::from),
            _listeners: Self::listeners(context),
            focus: FocusKeeper::new(),
        };
        screen.follow_talk(&context.props().state);
        screen
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        let state = &context.props().state;
        self.follow_talk(state);
        self.owner = Shared(state.owner.clone());
        let old = std::mem::replace(&mut self.session, state.session.clone());
        if (discriminant(&self.session), self.session.outline().mode)
            != (discriminant(&old), old.outline().mode)
        {
            self.tab = 0;
        }
        // The room should not see the finished puzzle before it has been built. A talk opens its
        // own scenes at the right step.
        let showing = |it: &AnySession| (it.outline().mode, it.outline().timeline.steps());
        let is_new = !self.is_in_talk && showing(&self.session) != showing(&old);
        let is_chosen = self.session.outline().mode == Mode::Solve
            && state.visits() != before.state.visits()
            && state.replacements() == before.state.replacements();
        if self.projector.is_presenting() && (is_new || is_chosen) {
            context.props().dispatch.emit(Intent::Cue(Cue::Scrub(0.0)));
        }
        if self.kept.is_some() && self.session.here() != old.here() {
            self.kept = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { state: AppState { session, store, .. }, dispatch, .. } = context.props();
        let cue = |cue: Cue| dispatch.emit(Intent::Cue(cue));
        // A link must not change while it is being copied or scanned.
        if matches!(message, Message::Show(_) | Message::Project(_))
            && session.outline().timeline.is_playing()
        {
            cue(Cue::Toggle);
        }
        match message {
            Message::Show(dialog) => self.dialog = dialog,
            Message::Conclude(intent) => {
                self.dialog = None;
                dispatch.emit(intent);
            }
            Message::Project(Command::Stop) if self.is_in_talk => {
                dispatch.emit(Intent::Talk(talk::Intent::End));
            }
            // Moving the window to a projector ends full screen, and should not end a talk.
            Message::FullScreenEnded if self.is_in_talk => {}
            Message::FullScreenEnded => self.projector.obey(Command::Stop, String::new),
            Message::Project(command) => {
                if command == Command::Start && !self.is_in_talk {
                    self.dialog = None;
                    cue(Cue::Scrub(0.0));
                }
                self.projector.obey(command, || session.here().url(&Address::base()));
            }
            Message::ShowCode(link) => {
                (self.dialog, self.projector.cover) = (None, Some(Cover::Code(link)));
            }
            Message::Click(on, otherwise) => {
                if let (false, Some(intent)) =
                    (browser::scroll_page("main .scroller", on), otherwise)
                {
                    dispatch.emit(intent);
                }
            }
            Message::Tab(tab) => self.tab = tab,
            Message::ToggleTools => self.tools_open = !self.tools_open,
            Message::ToggleClock => {
                (self.dialog, self.shows_clock) = (None, !self.shows_clock);
                storage::write(storage::CLOCK, if self.shows_clock { "shown" } else { HIDDEN });
            }
            Message::ToggleTheme => {
                self.dialog = None;
                browser::toggle_theme();
            }
            Message::Keep => self.kept = Some(store.keep(session.finished_puzzle())),
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let is_covered = self.dialog.is_some() || self.owner.screen.is_some();
        let runs = self.session.outline().timed && !is_covered;
        let start = || play::clock(context.props().dispatch.clone());
        self.clock = runs.then(|| self.clock.take().unwrap_or_else(start));
        self.focus.check();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if self.owner.screen.is_some() {
            return self.owner_page(context);
        }
        let Props { state: state @ AppState { session, .. }, dispatch, banner, .. } =
            context.props();
        let (show, keep) =
            (context.link().callback(Message::Show), context.link().callback(|()| Message::Keep));
        let (send, cue) = (dispatch.clone(), dispatch.reform(Intent::Cue));
        let shell = ShellControls {
            send,
            cue,
            show,
            for_teacher: !Address::is_embedded() && !session.outline().hides_answers,
            keep,
            kept: self.kept,
            tab: self.tab,
            choose_tab: context.link().callback(Message::Tab),
            tools_open: self.tools_open,
            toggle_tools: context.link().callback(|()| Message::ToggleTools),
        };
        let outline = session.outline();
        let Layout { class, tabs, toolbar, panels, footer } = state
            .presentation()
            .and_then(|it| race_layout(it, dispatch))
            .unwrap_or_else(|| self.families.layout(session, &shell));
        let is_waiting = state.presentation().is_some_and(Presentation::is_waiting);
        let tabs = (!tabs.is_empty())
            .then(|| switch(text!(panel_switch), &tabs, &self.tab, &shell.choose_tab));
        // A finger cannot hover, so in Solve what it touched stays lit. Elsewhere it has work to do.
        let lingers = outline.mode == Mode::Solve;
        let point = move |event: PointerEvent| {
            Intent::Point(spot_of(&event).filter(|_| lingers || event.pointer_type() != "touch"))
        };
        // In a talk the mouse lies where it was left, and should not light whatever comes under it.
        let point = Some(dispatch.reform(point));
        let (onpointerover, onpointermove) =
            if self.is_in_talk { (None, point) } else { (point, None) };
        let presenting = self.projector.is_presenting();
        let build = (!presenting && Leaflet::is_offered(session)).then(|| {
            let build = sending(dispatch, Intent::Owner(owner::Intent::Build));
            Button::new(text!(leaflet_open), build).icon(BUILD).class("accent build-it").view()
        });
        html! {
            <>
                { self.header(context.props()) }
                <main class={classes!(class, outline.is_won.then_some("won"), self.is_in_talk.then_some("in-talk"))} aria-busy={is_waiting.then_some("true")} {onpointerover} {onpointermove}>
                    { banner.clone().filter(|_| self.dialog.is_none()).or_else(|| trouble::reminder(session, dispatch).filter(|_| !presenting)) }
                    <div class="toolbar">{ toolbar }</div>
                    <div class="tabs">{ tabs }</div>
                    // The key keeps one family's components from being reused for another's.
                    <div class="panels"><key={format!("{:?}", discriminant(session))}>{ panels }</></div>
                    <div class="footer">{ footer }{ build.unwrap_or_default() }</div>
                </main>
                // Yew pairs up children from the last one, so these two must always be there.
                { self.dialog.as_ref().map(|dialog| dialogs::view(self, context, dialog)).or_else(|| dialogs::task_on_show(context)).unwrap_or_default() }
                { self.projector.view(&context.link().callback(|()| Message::Project(Command::Uncover))).unwrap_or_default() }
            </>
        }
    }
}

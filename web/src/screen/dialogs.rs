//! Each dialog that can be open over the page.

use tantalizer_play::Intent;
use tantalizer_words::text;
use yew::prelude::*;

use super::import::Import;
use super::{Message, Screen};
use crate::build::{heap, more};
use crate::family;
use crate::homework::{Homework, hand_in, task};
use crate::shell::controls::words;
use crate::shell::dialog::Dialog;
use crate::shell::export::Export;
use crate::shell::figures::FigureDialog;
use crate::shell::help::help;
use crate::shell::language::LanguageDialog;
use crate::shell::menu::menu;
use crate::shell::picker::Picker;
use crate::shell::print_warning::PrintWarning;
use crate::shell::share::share;
use crate::shell::teach::teach;
use crate::shell::view::{DialogKind, Shared};
use crate::talk::TalkList;

pub fn view(screen: &Screen, context: &Context<Screen>, dialog: &DialogKind) -> Html {
    let (session, conclude) =
        (&context.props().state.session, context.link().callback(Message::Conclude));
    let show = context.link().callback(Message::Show);
    let export = html! { <Export session={session.clone()} show={show.clone()} /> };
    let own = || family::dialog(session, dialog, &show, &conclude);
    let (title, class, body) = match dialog {
        DialogKind::Picker => (
            text!(picker_title),
            "wide",
            html! { <Picker current={session.here().untouched()} store={context.props().state.store.clone()} {conclude} {show} /> },
        ),
        DialogKind::Menu => {
            let own = family::menu_buttons(session, &conclude);
            (
                text!(menu),
                "menu",
                menu(session, own, screen.shows_clock, &screen.use_tool, &conclude),
            )
        }
        DialogKind::Teach => (text!(teach), "", teach(&show)),
        DialogKind::Talks => {
            let talks = Shared(context.props().state.talks.clone());
            let (send, give) =
                (context.props().dispatch.reform(Intent::Talks), conclude.reform(Intent::Talk));
            (text!(talks), "wide", html! { <TalkList {talks} {send} {give} /> })
        }
        DialogKind::Share(offer) => {
            let choose = show.reform(|offer| Some(DialogKind::Share(offer)));
            let link = share(session, *offer, &choose, &context.link().callback(Message::ShowCode));
            (
                text!(share),
                "",
                html! { <>{ link }<h3>{ words(text!(share_files)) }</h3>{ export }</> },
            )
        }
        DialogKind::Help => (text!(help), "wide", help(family::keys(session))),
        DialogKind::Language => {
            let redraw = context.props().redraw.clone();
            (text!(language), "language", html! { <LanguageDialog {redraw} /> })
        }
        DialogKind::Save => (text!(export_title), "", export),
        DialogKind::Import(dropped) => {
            let import = Shared(context.props().state.import.clone());
            let (send, conclude) =
                (context.props().dispatch.reform(Intent::Import), conclude.reform(Intent::Import));
            (
                text!(dialog_import),
                "wide",
                html! { <Import {import} dropped={dropped.clone()} {send} {conclude} /> },
            )
        }
        DialogKind::HandIn => (text!(dialog_hand_in), "", hand_in(session)),
        DialogKind::StudyResults => (text!(results_title), "wide", own()),
        DialogKind::Print => {
            let (session, conclude) = (session.clone(), conclude.clone());
            (
                text!(print),
                "wide",
                html! { <PrintWarning {session} {conclude}>{ own() }</PrintWarning> },
            )
        }
        DialogKind::PrintSteps => {
            let steps =
                crate::owner::print_steps(&context.props().state.owner, session.outline().name);
            (text!(leaflet_print), "wide", steps)
        }
        DialogKind::Figures => {
            (text!(figures), "wide", html! { <FigureDialog session={session.clone()} /> })
        }
        DialogKind::Homework => {
            let homework = Shared(context.props().state.homework.clone());
            let send = context.props().dispatch.reform(Intent::Homework);
            let conclude = conclude.reform(Intent::Homework);
            (text!(dialog_homework), "wide", html! { <Homework {homework} {send} {conclude} /> })
        }
        DialogKind::MoreForSets => {
            let body = more::dialog(session, &context.props().dispatch, &show, &conclude);
            (text!(box_more), "more", body)
        }
        DialogKind::Heap => {
            let props = context.props();
            (text!(heap_title), "wide", heap::dialog(&props.state, &props.dispatch, conclude))
        }
        DialogKind::Generate => (text!(new_puzzle), "", own()),
    };
    let close = context.link().callback(|()| Message::Show(None));
    // The page behind a dialog cannot be read, so its banner moves here.
    let banner = context.props().banner.clone().unwrap_or_default();
    html! { <Dialog key={title.to_string()} title={title.clone()} {class} {close}>{ banner }{ body }</Dialog> }
}

/// A student's task, if that is on show. The session opens it, so it is not a [`DialogKind`].
pub fn task_on_show(context: &Context<Screen>) -> Option<Html> {
    let (session, dispatch) = (&context.props().state.session, &context.props().dispatch);
    session.outline().shows_task.then(|| {
        let close = dispatch.reform(|()| Intent::ShowTask(false));
        let body = task(session, dispatch, &context.link().callback(Message::Show));
        html! { <Dialog key="task" title={text!(task_title)} class="task" {close}>{ body }</Dialog> }
    })
}

//! Homework in every family. The teacher's dialog makes a set from a class list, hands it out, and
//! marks what comes back.

mod class_list;
mod prepare;
mod set;
mod student;
mod tables;

pub use student::{hand_in, task};
use tantalizer_play::homework::{self, Intent, Mail};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{self, files};
use crate::shell::opening_file::{catching_files, reading_text, remarks};
use crate::shell::view::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub homework: Shared<homework::Homework>,
    pub send: Callback<Intent>,
    /// For what closes the dialog too.
    pub conclude: Callback<Intent>,
}

pub struct Homework {
    /// Whether a set was open when it was last drawn.
    was_open: bool,
}

impl Component for Homework {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.props().send.emit(Intent::Begin);
        Self { was_open: context.props().homework.open.is_some() }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // The button that had the focus has gone, and keys would reach the page behind.
        let is_open = context.props().homework.open.is_some();
        if std::mem::replace(&mut self.was_open, is_open) != is_open {
            browser::focus("dialog .switch [aria-pressed=true]");
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { homework, send, conclude } = context.props();
        let (open_files, body) = if let Some(open) = &homework.open {
            let open_mails = reading_mails(send.clone());
            (
                open_mails.clone(),
                set::view(open, homework.label(&open.set), &open_mails, send, conclude),
            )
        } else {
            let open_list = reading_text(send.reform(Intent::File));
            (open_list.clone(), prepare::view(homework, &open_list, send))
        };
        html! {
            <div class="homework-parts" ondrop={catching_files(open_files)}>
                <div role="alert" class="remarks">{ remarks(&homework.file, &send.reform(Intent::Replace)) }</div>
                { body }
            </div>
        }
    }
}

fn reading_mails(send: Callback<Intent>) -> Callback<Vec<File>> {
    Callback::from(move |chosen: Vec<File>| {
        let send = send.clone();
        spawn_local(async move {
            let mut mails = Vec::new();
            for file in chosen {
                mails.push(
                    files::links_in(&file)
                        .await
                        .map(|fragments| Mail { name: file.name(), fragments }),
                );
            }
            send.emit(Intent::Mails(mails));
        });
    })
}

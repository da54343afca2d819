//! Takes a table to a spreadsheet: as a file in the country's dialect, or by the clipboard.

use std::rc::Rc;

use tantalizer_notation::homework::csv::{Dialect, Table};
use tantalizer_words::{Text, text};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::{Button, note, switch, words};
use super::icon::Icon;
use crate::browser::{self, files};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the button that downloads it says.
    pub label: Text,
    pub file: AttrValue,
    /// `None` while it is not ready.
    pub table: Option<Rc<Table>>,
}

pub enum Message {
    Choose(Dialect),
    Save,
    Copy,
    Done(Outcome),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Copied,
    NotCopied,
    NotSaved,
}

pub struct TableExport {
    dialect: Dialect,
    outcome: Option<Outcome>,
    to_copy: NodeRef,
}

impl Component for TableExport {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        // Where decimals have a comma, Excel parts cells at semicolons.
        let dialect =
            if browser::has_decimal_comma() { Dialect::Semicolons } else { Dialect::Commas };
        Self { dialect, outcome: None, to_copy: NodeRef::default() }
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.outcome = None;
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { file, table, .. } = context.props();
        self.outcome = None;
        match (message, table) {
            (Message::Choose(dialect), _) => self.dialect = dialect,
            (Message::Done(outcome), _) => self.outcome = Some(outcome),
            (Message::Save, Some(table)) => {
                let saved = files::save(file, "text/csv", &table.file(self.dialect));
                self.outcome = saved.is_err().then_some(Outcome::NotSaved);
            }
            (Message::Copy, Some(table)) => {
                let text = table.for_clipboard(self.dialect);
                context.link().send_future(async move {
                    let is_copied = browser::copy(&text).await;
                    Message::Done(if is_copied { Outcome::Copied } else { Outcome::NotCopied })
                });
            }
            (Message::Save | Message::Copy, None) => {}
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(field) = self.to_copy.cast::<HtmlTextAreaElement>() {
            let _ = field.focus();
            field.select();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { label, table, .. }, link) = (context.props(), context.link());
        let save = Button::new(label, link.callback(|()| Message::Save)).icon(Icon::SAVE);
        let copy = Button::new(text!(table_copy), link.callback(|()| Message::Copy));
        let dialects = [
            (Dialect::Commas, text!(table_commas)),
            (Dialect::Semicolons, text!(table_semicolons)),
        ];
        let said = self.outcome.map(|outcome| match outcome {
            Outcome::Copied => note("about", text!(table_copied)),
            Outcome::NotCopied => note("about", text!(table_not_copied)),
            Outcome::NotSaved => note("error", text!(homework_not_saved)),
        });
        let to_copy = table.as_ref().filter(|_| self.outcome == Some(Outcome::NotCopied)).map(|it| {
            let (label, value) = (words(text!(table_to_copy)), it.for_clipboard(self.dialect));
            html! { <textarea ref={self.to_copy.clone()} readonly=true wrap="off" aria-label={label} {value} /> }
        });
        html! {
            <>
                { save.class("primary").enabled(table.is_some()).view() }
                { switch(text!(table_dialect), &dialects, &self.dialect, &link.callback(Message::Choose)) }
                { copy.enabled(table.is_some()).view() }
                <div class="exported" role="status">{ said }{ to_copy }</div>
            </>
        }
    }
}

//! A set that is open: its links, its sheets and its marks.

use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Marking, Row, links_csv, marks_csv};
use tantalizer_play::tower::MARKED;
use tantalizer_scene::tower::print::{homework_key, homework_sheets};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::{Message, kept};
use crate::browser::{Address, files};
use crate::shell::controls::{Button, group, note, sending, switch, text_area};
use crate::shell::icon::Icon;
use crate::shell::print::{Printer, Sheet};

const TABS: [(Tab, &str); 3] =
    [(Tab::Links, "Links"), (Tab::Sheets, "Sheets"), (Tab::Marks, "Marks")];
const PROMPT: &str = "Paste the links that students handed in. Whole mails will do.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Links,
    Sheets,
    Marks,
}

#[derive(Clone)]
pub enum Action {
    Show(Tab),
    Paste(String),
    SaveSet,
    SaveLinks,
    SaveMarks,
    AskToForget(bool),
}

pub struct Opened {
    pub set: Rc<Set>,
    tab: Tab,
    pasted: String,
    marking: Result<Marking, String>,
    /// Whether the browser has stored the set.
    stored: bool,
    /// Whether it has refused to store the links that were last pasted.
    paste_refused: bool,
    forgetting: bool,
}

impl Opened {
    pub fn new(set: Rc<Set>) -> Self {
        let (pasted, stored) = (kept::pasted(&set), kept::keep(&set));
        let tab = if pasted.is_empty() { Tab::Links } else { Tab::Marks };
        let marking = Marking::new(&set, &pasted);
        Self { set, tab, pasted, marking, stored, paste_refused: false, forgetting: false }
    }

    pub fn apply(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Show(tab) => self.tab = tab,
            Action::Paste(pasted) => {
                self.marking = Marking::new(&self.set, &pasted);
                self.paste_refused = self.marking.is_ok() && !kept::keep_pasted(&self.set, &pasted);
                self.pasted = pasted;
            }
            Action::SaveSet => self.save("homework.txt", "text/plain", &self.set.write())?,
            Action::SaveLinks => {
                self.save("links.csv", "text/csv", &links_csv(&self.set, &Address::base()))?;
            }
            Action::SaveMarks => {
                self.save("marks.csv", "text/csv", &marks_csv(self.marking.as_ref()?))?;
            }
            Action::AskToForget(asking) => self.forgetting = asking,
        }
        Ok(())
    }

    fn save(&self, ending: &str, kind: &str, content: &str) -> Result<(), String> {
        files::save(&format!("{}-{ending}", files::stem(&self.set.title)), kind, content)
            .map_err(|_| "The browser would not make that file.".into())
    }

    pub fn view(&self, send: &Callback<Message>) -> Html {
        let act = send.reform(Message::Set);
        let back = Button::new("All sets", send.reform(|()| Message::Open(None)));
        let top = [
            back.icon(Icon::CHEVRON_LEFT).class("terse").view(),
            note("strong", self.set.title.clone()),
            switch("Part", &TABS, &self.tab, &act.reform(Action::Show)),
        ];
        let body = match self.tab {
            Tab::Links => self.links(&act),
            Tab::Sheets => self.sheets(),
            Tab::Marks => self.marks(&act),
        };
        Html::from_iter([
            group("row set", "Set", Html::from_iter(top)),
            body,
            group("row keeping", "Keeping the set", self.keeping(send, &act)),
        ])
    }

    fn keeping(&self, send: &Callback<Message>, act: &Callback<Action>) -> Html {
        let ask = |label, asking| Button::new(label, sending(act, Action::AskToForget(asking)));
        if self.forgetting {
            return Html::from_iter([
                note("error", "Without its file, a set that is removed can never be marked."),
                Button::new("Yes, remove it", send.reform(|()| Message::Forget)).view(),
                ask("Keep it", false).view(),
            ]);
        }
        let advice = match self.stored {
            true if self.paste_refused => {
                note("error", "This browser has no room for these links. Save the marks now.")
            }
            true => note(
                "about",
                "Marking needs this set. It is kept in this browser; save its file too, to be safe.",
            ),
            false => {
                note("error", "This browser will not keep the set. Save it now: marking needs it.")
            }
        };
        let save = save_button("Save the set", Action::SaveSet, act);
        Html::from_iter([
            advice,
            save.view(),
            ask("Remove", true).icon(Icon::REMOVE).class("iconic").view(),
        ])
    }

    fn links(&self, act: &Callback<Action>) -> Html {
        let base = Address::base();
        let row = |index: usize| {
            let url = self.set.link(index).url(&base);
            let link = html! { <a href={url.clone()} target="_blank">{ url }</a> };
            let name = &self.set.tasks[index].0.name;
            html! { <tr class="with-link"><td>{ index + 1 }</td><td>{ name }</td><td>{ link }</td></tr> }
        };
        let rows = (0..self.set.tasks.len()).map(row).collect();
        let actions = [
            save_button("Links as CSV", Action::SaveLinks, act).class("primary").view(),
            note("about", "For a mail merge. Each link opens that student’s puzzle in Learn."),
        ];
        Html::from_iter([
            table("Links", &["no.", "name", "link"], rows),
            group("row", "Hand out", Html::from_iter(actions)),
        ])
    }

    fn sheets(&self) -> Html {
        let sheets = vec![
            Sheet::new("Students’ sheets", true, &self.set, |set, paper| {
                Ok::<_, String>(homework_sheets(set, &Address::base(), paper))
            }),
            Sheet::new("Key", false, &self.set, |set, paper| {
                Ok::<_, String>(homework_key(set, paper))
            }),
        ];
        html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
    }

    fn marks(&self, act: &Callback<Action>) -> Html {
        let (status, rows) = match &self.marking {
            Ok(marking) => {
                // Stray links come first, where they cannot be overlooked.
                let (students, strays) = marking.rows.split_at(self.set.tasks.len());
                (
                    note("about", marking.summary()),
                    strays.iter().chain(students).map(marked).collect(),
                )
            }
            Err(cause) => (note("error", cause.clone()), Html::default()),
        };
        let save = save_button("Marks as CSV", Action::SaveMarks, act).class("primary");
        let save = save.enabled(self.marking.is_ok()).view();
        Html::from_iter([
            text_area("Handed-in links", PROMPT, &self.pasted, &act.reform(Action::Paste)),
            table("Marks", &[&["no.", "name"][..], &MARKED, &["total", "flags"]].concat(), rows),
            html! { <div class="row">{ save }<div role="status">{ status }</div></div> },
        ])
    }
}

fn save_button(label: &'static str, action: Action, act: &Callback<Action>) -> Button {
    Button::new(label, sending(act, action)).icon(Icon::SAVE)
}

fn marked(row: &Row) -> Html {
    let number = |it: Option<usize>| it.map(Html::from).unwrap_or_default();
    let mut cells = vec![number(row.number), (&row.name).into()];
    cells.extend((0..MARKED.len()).map(|stage| number(row.marks.map(|it| it[stage].into()))));
    cells.extend([number(row.total()), row.flags.join(" ").into()]);
    table_row("td", cells)
}

fn table_row(tag: &'static str, cells: Vec<Html>) -> Html {
    let cell = |content: Html| {
        let mut cell = VTag::new(tag);
        cell.add_child(content);
        Html::from(cell)
    };
    html! { <tr>{ cells.into_iter().map(cell).collect::<Html>() }</tr> }
}

fn table(label: &'static str, headings: &[&str], rows: Html) -> Html {
    let headings = table_row("th", headings.iter().map(|&it| it.into()).collect());
    html! {
        <section class="roll" aria-label={label} tabindex="0">
            <table><thead>{ headings }</thead><tbody>{ rows }</tbody></table>
        </section>
    }
}

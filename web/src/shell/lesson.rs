//! The controls of a lesson that is made of parts and pages.

use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, group, sending};
use super::icon::Icon;

/// A button for each part that is `offered`.
pub fn parts(
    names: &[impl Clone + Into<Text>],
    present: usize,
    offered: &dyn Fn(usize) -> bool,
    go: &Callback<usize>,
) -> Html {
    let part = |(at, name): (usize, &_)| {
        Button::new(Clone::clone(name), sending(go, at))
            .pressed(at == present)
            .enabled(offered(at))
            .view()
    };
    group("switch stages", text!(lesson_stages), names.iter().enumerate().map(part).collect())
}

/// What the button that goes on offers, and whether it may be pressed.
pub enum Onward {
    Next(bool),
    /// To do the step that is the student's to do.
    Show(bool),
}

/// Back and Next, or the answers to a question.
pub struct Pager {
    /// Is told whether to go on, or back.
    pub turn: Callback<bool>,
    /// Is told of a yes or a no, if the page asks for one.
    pub answer: Option<Callback<bool>>,
    pub can_go_back: bool,
    pub onward: Onward,
}

impl Pager {
    pub fn view(self) -> Html {
        let button = |label: Text, on: bool| Button::new(label, sending(&self.turn, on));
        let back = button(text!(step_back), false)
            .icon(Icon::CHEVRON_LEFT)
            .class("terse")
            .enabled(self.can_go_back);
        let on = match self.onward {
            Onward::Show(enabled) => {
                button(text!(lesson_show), true).icon(Icon::HINT).class("onward").enabled(enabled)
            }
            Onward::Next(enabled) => button(text!(step_next), true)
                .icon(Icon::CHEVRON_RIGHT)
                .class("primary onward")
                .enabled(enabled),
        };
        let answers = self.answer.iter().flat_map(|answer| {
            [(text!(yes), true), (text!(no), false)].map(|(label, yes)| {
                Button::new(label, sending(answer, yes)).class("primary").view()
            })
        });
        // The answers are a list of their own, so that the first two keep the focus as those come and go.
        group(
            "row",
            text!(lesson_steps),
            Html::from_iter([back.view(), on.view(), answers.collect()]),
        )
    }
}

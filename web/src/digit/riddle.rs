//! The riddle in words, with its steps under each number.

use std::rc::Rc;

use tantalizer::digit::{Line, Step};
use tantalizer_notation::digit::Puzzle;
use tantalizer_play::digit::Transcript;
use tantalizer_words::{digit as wording, text};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::{View, twist_icon};
use crate::shell::controls::{note, panel, stressed, words};

/// The panel that holds it. A phone shows it on this tab.
pub fn riddle_panel(view: &View, tab: usize) -> Html {
    let (puzzle, transcript) = (view.session.puzzle().clone(), view.session.cube_view().transcript);
    panel(
        "riddle",
        view.tab == tab,
        text!(digit_riddle_title),
        Html::default(),
        html! { <Riddle {puzzle} {transcript} /> },
    )
}

#[derive(PartialEq, Properties)]
struct Props {
    puzzle: Rc<Puzzle>,
    transcript: Transcript,
}

#[component]
fn Riddle(Props { puzzle, transcript }: &Props) -> Html {
    let mut steps_before = 0;
    let item = |(at, (line, digits)): (usize, (&Line, _))| {
        let own = transcript.step.and_then(|step| step.checked_sub(steps_before));
        steps_before += line.steps().len();
        let current = transcript.line == Some(at);
        let class = classes!(
            (current && transcript.failed).then_some("wrong"),
            line.is_number().then_some("numbered")
        );
        html! {
            <li aria-current={current.then_some("step")} {class}>
                <p>{ stressed(&wording::line(line)) }</p>
                { line.is_number().then(|| chips(line, digits, own)) }
            </li>
        }
    };
    let items: Html = puzzle
        .riddle
        .lines()
        .iter()
        .zip(transcript.by_line(&puzzle.riddle))
        .enumerate()
        .map(item)
        .collect();
    html! {
        <Script>
            { note("rules", wording::rules(puzzle.riddle.rules())) }
            <ul>{ items }</ul>
        </Script>
    }
}

#[derive(PartialEq, Properties)]
pub struct ScriptProps {
    pub children: Html,
}

/// A box of lines. It opens at its top, and scrolls to each line that then becomes the present one.
#[derive(Default)]
pub struct Script {
    node: NodeRef,
    present: Option<Element>,
}

impl Component for Script {
    type Message = ();
    type Properties = ScriptProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        let script = self.node.cast::<Element>();
        let present = script.and_then(|it| it.query_selector("[aria-current]").ok().flatten());
        if let Some(line) = present.as_ref().filter(|_| !first && present != self.present) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            line.scroll_into_view_with_scroll_into_view_options(&options);
        }
        self.present = present;
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lines = context.props().children.clone();
        html! { <div ref={self.node.clone()} class="script" tabindex="0" role="group" aria-label={words(text!(digit_riddle_lines))}>{ lines }</div> }
    }
}

/// A line's steps at a glance: a box for each look, with any digit that it gave, and an arrow for each twist.
pub fn chips(line: &Line, digits: &[(u8, usize)], current: Option<usize>) -> Html {
    let mut digits = digits.iter();
    let chip = |(at, step): (usize, Step)| {
        let (kind, content) = match step {
            Step::Twist(twist) => ("twist", twist_icon(twist).view()),
            _ => ("look", digits.next().map(|it| it.0.to_string()).unwrap_or_default().into()),
        };
        html! { <span class={format!("{kind}{}", if current == Some(at) { " now" } else { "" })}>{ content }</span> }
    };
    let chips: Html = line.steps().into_iter().enumerate().map(chip).collect();
    html! { <span class="chips" aria-hidden="true">{ chips }</span> }
}

//! One question a screen, and then the verdict with any slips.

use tantalizer_api::Status;
use tantalizer_api::slips::{Slip, Verdict};
use tantalizer_notation::link::Mode;
use tantalizer_play::owner::{Entering, Grip, Intent, Question};
use tantalizer_scene::owner;
use tantalizer_words::text;
use yew::prelude::*;

use super::drawing::{canvas, colour_button};
use super::{BUILD, Parts, Props, back_button};
use crate::build::add_to_box_button;
use crate::shell::controls::{Button, group, sending, stressed, words};
use crate::shell::details::details;
use crate::shell::icon::Icon;
use crate::shell::picture::svg;

pub fn parts(entering: &Entering, props: &Props) -> Parts {
    match entering.question() {
        Some(question) => asking(entering, question, props),
        None => verdict(entering, &props.send),
    }
}

fn asking(entering: &Entering, question: &Question, Props { owner, send, .. }: &Props) -> Parts {
    let (entry, (answered, count)) = (&entering.entry, entering.progress());
    let is_foam = matches!(question.grip, Grip::Foam(_));
    let answer = |answer: usize| {
        let press = sending(send, Intent::Answer(answer));
        let name = question.answer_name(entry, answer);
        match is_foam {
            true => html! {
                <button type="button" class="edge" aria-label={words(name.clone())} onclick={press.reform(|_| ())}>
                    { svg(&owner::edge(entry, question, answer)) }
                    if question.is_corner() { <b>{ words(name) }</b> }
                </button>
            },
            false => colour_button(&entry.colours()[answer], None, &press),
        }
    };
    let class = match question.answers(entry) {
        _ if is_foam => "answers edges",
        5 | 6 | 9 => "answers threes",
        _ => "answers",
    };
    Parts {
        class: "own-question",
        title: text!(own_piece_of, number = question.piece + 1, count = entry.pieces().len()),
        progress: Some((text!(own_progress), answered, count)),
        tool: Some(back_button(send).icon(Icon::UNDO)),
        words: [question.headline(), entering.handling()],
        unseen: None,
        body: canvas(owner),
        actions: group(
            class,
            text!(own_answers),
            (0..question.answers(entry)).map(answer).collect(),
        ),
    }
}

fn slip(entering: &Entering, slip: &Slip, mend: &Callback<()>) -> Html {
    let [question, known] = entering.slip_words(slip);
    let mut pieces: Vec<usize> = slip.changes.iter().map(|it| it.piece).collect();
    pieces.dedup();
    html! {
        <li class={slip.known.is_some().then_some("known")}>
            <button type="button" class="choice" onclick={mend.reform(|_| ())}>
                <span class="changed">{ for pieces.iter().map(|&it| svg(&owner::piece(&entering.entry, it, &slip.changes))) }</span>
                <span><span>{ stressed(&question) }</span><b>{ words(known) }</b></span>
            </button>
        </li>
    }
}

fn verdict(entering: &Entering, send: &Callback<Intent>) -> Parts {
    let slips = entering.slips().iter().enumerate();
    let mut slips: Vec<Html> =
        slips.map(|(at, it)| slip(entering, it, &sending(send, Intent::Mend(at)))).collect();
    let others = slips.split_off(entering.likeliest());
    let others = (!others.is_empty()).then(|| {
        let label = text!(own_other_slips, count = others.len());
        details(label, html! { <ul class="choices slips">{ for others }</ul> })
    });
    let count = entering.entry.pieces().len();
    let piece = |piece: usize| {
        let label = text!(own_redo, piece = entering.piece_name(piece));
        html! {
            <button type="button" aria-label={words(label)} onclick={send.reform(move |_| Intent::Redo(piece))}>
                { svg(&owner::piece(&entering.entry, piece, &[])) }
                <small>{ piece + 1 }</small>
            </button>
        }
    };
    let button = |label, intent| Button::new(label, sending(send, intent));
    let actions = match entering.verdict {
        Verdict::Solvable { .. } => vec![
            button(text!(own_play), Intent::Accept(Mode::Play)),
            button(text!(leaflet_open), Intent::Build).icon(BUILD).class("primary"),
        ],
        _ if entering.status == Status::Working => Vec::new(),
        _ => vec![button(text!(own_see_why), Intent::Accept(Mode::Solve))],
    };
    let add = entering
        .foam_set()
        .map(|_| add_to_box_button(sending(send, Intent::AddToBox)).class("quiet whole"));
    Parts {
        class: "own-verdict",
        title: text!(own_open),
        tool: Some(back_button(send).icon(Icon::UNDO)),
        words: entering.verdict_words(),
        body: html! {
            <>
                if !entering.slips().is_empty() {
                    <ul class="choices slips" aria-label={words(text!(own_slip_list))}>{ for slips }</ul>
                }
                { others }
                <h3>{ words(text!(own_pieces)) }</h3>
                <div class={classes!("entered", (count > 4).then_some("many"))}>{ for (0..count).map(piece) }</div>
            </>
        },
        actions: add.into_iter().chain(actions).map(Button::view).collect(),
        ..Parts::default()
    }
}

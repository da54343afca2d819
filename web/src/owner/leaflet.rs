//! "Build it": one step a screen.

use std::rc::Rc;

use tantalizer_play::owner::leaflet::mirror::{Asked, MirrorQuestion};
use tantalizer_play::owner::{Building, Intent, Leaflet, Owner, Screen};
use tantalizer_scene::{owner, vec2};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::drawing::{canvas, colour_button};
use super::{Parts, Props, back_button};
use crate::shell::controls::{Button, group, note, sending};
use crate::shell::icon::Icon;
use crate::shell::print::{Printer, Sheet};
use crate::shell::surface::{SLOP, Surface, capture};

/// In pixels: how far across a swipe must go.
const SWIPE: f32 = 40.0;

pub fn parts(building: &Building, props: &Props) -> Parts {
    let Some(leaflet) = &building.leaflet else {
        let words = [building.headline_without_steps(), props.caption.clone()];
        return Parts {
            class: "own-waiting",
            title: text!(leaflet_open),
            words,
            ..Parts::default()
        };
    };
    let Props { owner, send, print, .. } = props;
    let body = html! { <Swipes send={send.clone()}>{ canvas(owner) }</Swipes> };
    if let Some(question) = building.question() {
        return Parts { body, ..asking(leaflet, question, props) };
    }
    let (page, count) = (building.page, leaflet.steps());
    let (title, onward) = match building.is_finished() {
        true => {
            (text!(leaflet_open), Button::new(text!(leaflet_finish), sending(send, Intent::Close)))
        }
        false => (
            text!(leaflet_step, number = page + 1, count),
            Button::new(text!(step_next), sending(send, Intent::Next)),
        ),
    };
    let back = back_button(send).enabled(building.can_go_back());
    Parts {
        class: "own-step",
        title,
        progress: Some((text!(leaflet_progress), page, count)),
        tool: Some(Button::new(text!(leaflet_print), print.clone()).icon(Icon::PRINT)),
        words: leaflet.words(page),
        unseen: leaflet.place_words(page),
        body,
        actions: html! { <>{ back.view() }{ onward.class("primary").view() }</> },
    }
}

fn asking(
    leaflet: &Leaflet,
    question: &MirrorQuestion,
    Props { send, enter_own, .. }: &Props,
) -> Parts {
    let Leaflet::Tower(steps) = leaflet else { return Parts::default() };
    let answer = |(at, answer): (usize, usize)| {
        let press = sending(send, Intent::Answer(at));
        match question.asked {
            Asked::Colour(_) => colour_button(&steps.puzzle.colours[answer], None, &press),
            Asked::HowMany => Button::new(answer, press).view(),
        }
    };
    let answers = question.answers.into_iter().enumerate().map(answer).collect();
    Parts {
        class: "own-mirror",
        title: text!(leaflet_mirror),
        words: question.words(&steps.puzzle),
        actions: html! {
            <>
                { note("about whole", text!(leaflet_mirror_why)) }
                { group("answers", text!(own_answers), answers) }
                { Button::new(text!(leaflet_mirror_neither), enter_own.clone()).class("quiet whole").view() }
            </>
        },
        ..Parts::default()
    }
}

#[derive(PartialEq, Properties)]
struct SwipesProps {
    send: Callback<Intent>,
    children: Html,
}

/// A swipe turns the page, as in a book, and a tap shows its movement again.
#[component]
fn Swipes(SwipesProps { send, children }: &SwipesProps) -> Html {
    let (node, start, send) = (use_node_ref(), use_mut_ref(|| None), send.clone());
    let surface = node.clone();
    let pointer = move |event: PointerEvent| {
        let at = vec2(event.client_x() as f32, event.client_y() as f32);
        match event.type_().as_str() {
            "pointerdown" => {
                capture(&surface, &event);
                start.replace(Some(at));
            }
            "pointerup" => match start.take().map(|from| at - from) {
                Some(by) if by.length() < SLOP => send.emit(Intent::Replay),
                Some(by) if by.x.abs() > SWIPE.max(by.y.abs()) => {
                    send.emit(if by.x < 0.0 { Intent::Next } else { Intent::Back });
                }
                _ => {}
            },
            _ => {}
        }
    };
    Surface { node, class: "swipes turning", pointer: Some(pointer.into()), ..Surface::default() }
        .view(Some(children.clone()))
}

/// The body of the dialog that prints the steps.
pub fn print_steps(state: &Owner, title: Text) -> Html {
    let Some(Screen::Building(Building { leaflet: Some(leaflet), .. })) = &state.screen else {
        return Html::default();
    };
    let sheet = Sheet::new(text!(leaflet_sheet), true, leaflet, move |it, paper| {
        Ok::<_, Text>(owner::steps(it, &title, paper))
    });
    html! { <Printer sheets={Rc::new(vec![sheet])}>{ Html::default() }</Printer> }
}

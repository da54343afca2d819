//! The blocks, and the pointer that turns them.

use gloo_events::EventListener;
use tantalizer_notation::link::Mode;
use tantalizer_play::tower::{Intent, describe_block};
use tantalizer_scene::tower::Rig;
use yew::prelude::*;

use super::View;
use super::{Shared, keys};
use crate::browser::{self, ElementSize, Frames};
use crate::shell::controls::switch;
use crate::shell::picture::{spot_of, svg};
use crate::shell::surface::{Surface, capture, on_wheel, turn_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    session: Shared,
    dispatch: Callback<Intent>,
}

pub enum Message {
    Resized,
    Tick(f32),
    Orbit(f32),
    /// Up by so many pixels.
    Scroll(f32),
    Pointer(PointerEvent),
}

pub struct Stage {
    rig: Rig,
    element: ElementSize,
    frames: Frames,
    wheel: Option<EventListener>,
    _keys: EventListener,
}

pub fn stage(view: &View) -> Html {
    html! { <Stage session={view.session.clone()} dispatch={view.dispatch.clone()} /> }
}

pub fn projection_switch(view: &View) -> Html {
    let choose = view.dispatch.reform(Intent::Stereographic);
    switch("View", &[(false, "3D"), (true, "Stereographic")], &view.session.stereographic, &choose)
}

impl Stage {
    fn keep_up(&mut self, session: &Shared) {
        if let Some(size) = self.element.size() {
            self.rig.keep_up(session, size);
        }
    }

    fn handle(&mut self, session: &Shared, event: &PointerEvent) -> Option<Intent> {
        let (size, at) = (self.element.size()?, self.element.locate(event));
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                capture(&self.element.node, event);
                self.rig.press(session, size, at, spot_of(event))
            }
            "pointermove" => {
                self.rig.drag(session, size, at);
                None
            }
            "pointerdown" => None,
            kind => self.rig.release(session, size, kind == "pointercancel"),
        }
    }
}

impl Component for Stage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            rig: Rig::new(&context.props().session, browser::prefers_reduced_motion()),
            element: ElementSize::default(),
            frames: Frames::default(),
            wheel: None,
            _keys: browser::on_shortcut(move |key| {
                let message =
                    keys::orbit(key).map(Message::Orbit).or(keys::scroll(key).map(Message::Scroll));
                message.map(|message| link.send_message(message)).is_some()
            }),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.rig.follow(&context.props().session);
        self.keep_up(&context.props().session);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { session, dispatch } = context.props();
        match message {
            Message::Resized => {
                self.element.measure();
                self.keep_up(session);
            }
            Message::Scroll(pixels) => {
                return self
                    .element
                    .size()
                    .is_some_and(|size| self.rig.scroll_by(session, size, pixels));
            }
            Message::Tick(seconds) => self.rig.tick(session, seconds),
            Message::Orbit(steps) => self.rig.orbit(steps),
            Message::Pointer(event) if !event.is_primary() => return false,
            Message::Pointer(event) => {
                let was_held = self.rig.is_held();
                if let Some(intent) = self.handle(session, &event) {
                    dispatch.emit(intent);
                }
                return was_held;
            }
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.element.watch(context.link().callback(|()| Message::Resized));
            let turned = context.link().callback(|event| Message::Scroll(-turn_of(&event)));
            self.wheel = on_wheel(&self.element.node, turned);
        }
        self.frames.keep_going(self.rig.is_moving(), context.link().callback(Message::Tick));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, pointer) =
            (&context.props().session, context.link().callback(Message::Pointer));
        let in_view = self.element.size().and_then(|size| self.rig.levels_in_view(session, size));
        let surface = Surface {
            node: self.element.node.clone(),
            class: if self.rig.is_held() { "canvas stage held" } else { "canvas stage" },
            label: Some(("img", describe(session, in_view).into())),
            busy: self.rig.is_moving(),
            pointer: Some(pointer),
            ..Surface::default()
        };
        surface.view(self.element.size().map(|size| svg(&self.rig.draw(session, size))))
    }
}

/// The tower in words, from the bottom up, or the levels of it that are in view.
fn describe(session: &Shared, in_view: Option<[usize; 2]>) -> String {
    let [first, last] = in_view.unwrap_or([1, 30]);
    let (walkthrough, stack) = (&session.walkthrough, session.game_on_show().position());
    let standing: Vec<_> = match (session.mode(), walkthrough.plan()) {
        (Mode::Edit, _) => vec![(session.edited, tantalizer::Placement::default())],
        (Mode::Solve, Some(plan)) => plan
            .landings
            .iter()
            .take(walkthrough.timeline.step())
            .map(|it| (it.block, it.placement))
            .collect(),
        _ => stack.order.iter().map(|&block| (block, stack.placements[block])).collect(),
    };
    let blocks = standing.into_iter().take(last).skip(first - 1);
    let blocks: Vec<String> =
        blocks.map(|(block, it)| describe_block(session.puzzle(), block, it)).collect();
    let height = session.puzzle().tower.height();
    let start = match in_view {
        Some(_) => format!("Levels {first} to {last} of {height}; Shift with W or S scrolls."),
        None => "The blocks, from the bottom up.".into(),
    };
    format!("{start} {}", blocks.join(" "))
}

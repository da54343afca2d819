use tantalizer_play::Spot;
use tantalizer_scene::{Picture, Vec2, vec2};
use web_sys::Element;
use yew::prelude::*;

use super::picture::{pressable, svg};
use crate::browser::{self, Gauge};

/// In pixels: a press that moves less than this is a tap.
const SLOP: f32 = 6.0;
/// The drags that would tip a camera over.
const STEEPEST: [f32; 2] = [-160.0, 30.0];

/// All that a picture depends on. It is drawn again only when that, or its size, changes.
pub trait Drawing: PartialEq + 'static {
    /// Draws it, with any 3D view turned by a drag of this many pixels.
    fn draw(&self, size: Vec2, dragged: Vec2) -> Picture;

    /// The picture in words, unless its buttons say it all.
    fn describe(&self) -> Option<String> {
        None
    }

    /// The button that the keyboard has moved to, which then takes the focus.
    fn cursor(&self) -> Option<Spot> {
        None
    }

    /// Whether dragging turns it.
    fn turns(&self) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
pub struct Props<D: Drawing> {
    pub drawing: D,
    /// Is told of each spot that is pressed.
    #[prop_or_default]
    pub press: Option<Callback<Spot>>,
}

pub enum Message {
    Resized,
    Pointer(PointerEvent),
}

/// A picture that fills its panel.
pub struct Canvas<D> {
    gauge: Gauge,
    dragged: Vec2,
    /// Where the pointer was pressed or last dragged to, and whether it has begun to drag.
    hand: Option<(Vec2, bool)>,
    cursor: Option<Spot>,
    drawing: std::marker::PhantomData<D>,
}

impl<D> Canvas<D> {
    fn follow(&mut self, event: &PointerEvent) -> bool {
        let at = self.gauge.locate(event);
        match (event.type_().as_str(), self.hand) {
            ("pointerdown", _) => self.hand = Some((at, false)),
            (_, Some((from, dragging)))
                if event.buttons() > 0 && (dragging || from.distance(at) > SLOP) =>
            {
                // With the pointer captured, letting go is no longer a click on a spot.
                let _ = self
                    .gauge
                    .node
                    .cast::<Element>()
                    .map(|it| it.set_pointer_capture(event.pointer_id()));
                let dragged = self.dragged + at - from;
                self.dragged = vec2(dragged.x, dragged.y.clamp(STEEPEST[0], STEEPEST[1]));
                self.hand = Some((at, true));
                return true;
            }
            _ if event.buttons() == 0 => self.hand = None,
            _ => {}
        }
        false
    }
}

impl<D: Drawing> Component for Canvas<D> {
    type Message = Message;
    type Properties = Props<D>;

    fn create(_: &Context<Self>) -> Self {
        Self {
            gauge: Gauge::default(),
            dragged: Vec2::ZERO,
            hand: None,
            cursor: None,
            drawing: std::marker::PhantomData,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Resized => self.gauge.measure(),
            Message::Pointer(event) => return self.follow(&event),
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.gauge.watch(context.link().callback(|()| Message::Resized));
        }
        let cursor = context.props().drawing.cursor();
        if let Some(spot) = cursor.filter(|_| !first && cursor != self.cursor) {
            browser::focus(&format!("[role=button][data-spot='{spot}']"));
        }
        self.cursor = cursor;
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { drawing, press } = context.props();
        let picture = self.gauge.size().map(|size| svg(&drawing.draw(size, self.dragged)));
        let pointer = drawing.turns().then(|| context.link().callback(Message::Pointer));
        frame(self.gauge.node.clone(), picture, drawing.describe(), press.clone(), pointer)
    }
}

/// Kept apart from the generic code, so that it is compiled once.
fn frame(
    node: NodeRef,
    picture: Option<Html>,
    words: Option<String>,
    press: Option<Callback<Spot>>,
    pointer: Option<Callback<PointerEvent>>,
) -> Html {
    let (onclick, onkeydown) = press.map(pressable).unzip();
    let role = words.is_some().then_some("img");
    html! {
        <div
            ref={node}
            class={if pointer.is_some() { "canvas turning" } else { "canvas" }}
            {role}
            aria-label={words}
            onpointerdown={pointer.clone()}
            onpointermove={pointer}
            {onclick}
            {onkeydown}
        >
            { picture }
        </div>
    }
}

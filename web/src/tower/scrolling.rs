//! A picture that fills its panel, and scrolls if it needs more room than that to be read.

use std::marker::PhantomData;

use tantalizer_play::Spot;
use tantalizer_scene::Vec2;
use yew::prelude::*;

use crate::browser::ElementSize;
use crate::shell::canvas::Drawing;
use crate::shell::picture::svg;
use crate::shell::surface::Surface;

#[derive(PartialEq, Properties)]
pub struct Props<D: Drawing> {
    /// It may draw a larger picture than it is asked for.
    pub drawing: D,
    pub press: Option<Callback<Spot>>,
}

pub struct Scrolling<D> {
    /// A box that never has scroll bars, so that they cannot change what is drawn.
    frame: ElementSize,
    drawing: PhantomData<D>,
}

impl<D: Drawing> Component for Scrolling<D> {
    type Message = ();
    type Properties = Props<D>;

    fn create(_: &Context<Self>) -> Self {
        Self { frame: ElementSize::default(), drawing: PhantomData }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.frame.measure();
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.frame.watch(context.link().callback(|()| ()));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { drawing, press } = context.props();
        let drawn = self.frame.size().map(|size| (drawing.draw(size, Vec2::ZERO), size));
        let surface = Surface {
            class: "canvas",
            label: drawing.describe().map(|words| ("img", words)),
            focusable: drawn.as_ref().is_some_and(|(picture, size)| picture.size != *size),
            press: press.clone(),
            ..Surface::default()
        };
        let picture = drawn.map(|(picture, size)| {
            let [width, height] = [0, 1].map(|axis| match picture.size[axis] {
                length if length > size[axis] => {
                    format!("{}%", (100.0 * length / size[axis]).ceil() as u32)
                }
                _ => "100%".into(),
            });
            html! { <svg {width} {height}>{ svg(&picture) }</svg> }
        });
        html! { <div class="scrolling" ref={self.frame.node.clone()}>{ surface.view(picture) }</div> }
    }
}

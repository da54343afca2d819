use tantalizer_play::tower::{Intent, Learn};
use tantalizer_scene::tower::Board as Which;
use yew::prelude::*;

use super::Shared;
use crate::browser::Gauge;
use crate::shell::picture::{pressable, svg};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Shared,
    pub which: Which,
    pub dispatch: Callback<Intent>,
}

/// A picture of the lesson, in which faces and edges can be picked.
pub struct Board {
    gauge: Gauge,
}

impl Component for Board {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { gauge: Gauge::default() }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.gauge.measure();
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.gauge.watch(context.link().callback(|()| ()));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { session, which, dispatch } = context.props();
        let (onclick, onkeydown) =
            pressable(dispatch.reform(|spot| Intent::Learn(Learn::Pick(spot))));
        html! {
            <div ref={self.gauge.node.clone()} class="canvas" {onclick} {onkeydown}>
                { self.gauge.size().map(|size| svg(&which.draw(session, size))) }
            </div>
        }
    }
}

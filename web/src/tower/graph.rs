use tantalizer_scene::tower::GraphView;
use yew::prelude::*;

use crate::browser::Gauge;
use crate::shell::picture::svg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: GraphView,
}

/// The multigraph, drawn again only when its view or its size changes.
pub struct Graph {
    gauge: Gauge,
}

impl Component for Graph {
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
        let view = &context.props().view;
        html! {
            <div ref={self.gauge.node.clone()} class="canvas" role="img" aria-label={view.describe()}>
                { self.gauge.size().map(|size| svg(&view.draw(size))) }
            </div>
        }
    }
}

use tantalizer_words::{Text, text};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::{Button, words};
use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Text,
    pub class: &'static str,
    pub close: Callback<()>,
    pub children: Html,
}

/// A modal dialog that is open for as long as it is drawn.
pub struct Dialog {
    node: NodeRef,
}

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { node: NodeRef::default() }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // Escape closes it at once, and it may be asked for again before it has been removed.
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>().filter(|it| !it.open()) {
            let _ = dialog.show_modal();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        // Closing, unlike removing, gives the focus back to whatever opened it.
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { title, class, close, children } = context.props();
        let (node, dismiss) = (self.node.clone(), close.clone());
        let on_backdrop = move |event: PointerEvent| {
            if event.target() == node.get().map(Into::into) {
                dismiss.emit(());
            }
        };
        html! {
            <dialog
                ref={self.node.clone()}
                class={*class}
                aria-label={words(title)}
                oncancel={close.reform(|_| ())}
                onpointerdown={on_backdrop}
            >
                <div class="sheet">
                    <div class="heading">
                        <h2>{ words(title) }</h2>
                        { Button::new(text!(dialog_close), close.clone()).icon(Icon::CLOSE).class("iconic quiet").view() }
                    </div>
                    { children.clone() }
                </div>
            </dialog>
        }
    }
}

use gloo_utils::window;
use tantalizer_scene::{Vec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, ResizeObserver};
use yew::{Callback, NodeRef};

/// Measures an element in a picture's units. A unit is a sixteenth of the element's font size, so
/// pictures grow their lines and letters along with the page's.
#[derive(Default)]
pub struct ElementSize {
    pub node: NodeRef,
    size: Vec2,
    watch: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

impl ElementSize {
    /// The size at the last [`ElementSize::measure`], unless the element is hidden.
    pub fn size(&self) -> Option<Vec2> {
        (self.size.min_element() >= 40.0).then_some(self.size)
    }

    /// Has `resized` called when the element first shows, and whenever its size changes.
    pub fn watch(&mut self, resized: Callback<()>) {
        let closure = Closure::<dyn Fn()>::new(move || resized.emit(()));
        let observer = ResizeObserver::new(closure.as_ref().unchecked_ref());
        if let (Ok(observer), Some(element)) = (observer, self.node.cast::<Element>()) {
            observer.observe(&element);
            self.watch = Some((observer, closure));
        }
    }

    pub fn measure(&mut self) {
        if let Some(element) = self.node.cast::<Element>() {
            let style = window().get_computed_style(&element).ok().flatten();
            let font = style.and_then(|style| style.get_property_value("font-size").ok());
            let zoom = font.map_or(1.0, |font| js_sys::parse_float(&font) as f32 / 16.0);
            self.size = vec2(element.client_width() as f32, element.client_height() as f32) / zoom;
        }
    }

    /// Where an event happened, in the picture.
    pub fn locate(&self, event: &MouseEvent) -> Vec2 {
        self.node.cast::<Element>().map_or(Vec2::ZERO, |element| {
            let frame = element.get_bounding_client_rect();
            let at = vec2(event.client_x() as f32, event.client_y() as f32);
            (at - vec2(frame.x() as f32, frame.y() as f32)) * self.size.x
                / (frame.width() as f32).max(1.0)
        })
    }
}

impl Drop for ElementSize {
    fn drop(&mut self) {
        if let Some((observer, _)) = &self.watch {
            observer.disconnect();
        }
    }
}

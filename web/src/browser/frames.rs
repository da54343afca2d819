use std::cell::Cell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use yew::Callback;

/// After a stall, or a spell in a hidden tab, animations carry on from where they were.
const LONGEST_FRAME: f32 = 0.1;
const USUAL_FRAME: f32 = 1.0 / 60.0;

/// Animation frames, for as long as something moves.
#[derive(Default)]
pub struct Frames {
    next: Option<AnimationFrame>,
    pending: Rc<Cell<bool>>,
    last_time: Rc<Cell<Option<f64>>>,
}

impl Frames {
    /// While `moving`, has `tick` told of the seconds up to the next frame.
    pub fn keep_going(&mut self, moving: bool, tick: Callback<f32>) {
        if !moving {
            *self = Self::default();
        } else if !self.pending.replace(true) {
            let (pending, last_time) = (self.pending.clone(), self.last_time.clone());
            self.next = Some(request_animation_frame(move |time| {
                pending.set(false);
                let seconds =
                    last_time.replace(Some(time)).map(|last| (time - last) as f32 / 1000.0);
                tick.emit(seconds.unwrap_or(USUAL_FRAME).min(LONGEST_FRAME));
            }));
        }
    }
}

//! The form for a new cube.

use tantalizer::happy::Difficulty;
use tantalizer_api::happy::DIFFICULTIES;
use tantalizer_notation::happy::difficulty_name;
use tantalizer_play::happy::{Edit, Intent};
use yew::prelude::*;

use crate::browser;
use crate::shell::controls::{Button, note, sending, switch};
use crate::shell::edit::make_button;

const SIDES: [(usize, &str); 5] = [(4, "4×4"), (5, "5×5"), (6, "6×6"), (7, "7×7"), (8, "8×8")];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The side to begin with.
    pub side: usize,
    pub conclude: Callback<Intent>,
}

#[derive(Clone, Copy)]
pub struct Generate {
    side: usize,
    difficulty: Difficulty,
}

impl Component for Generate {
    type Message = Self;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { side: context.props().side, difficulty: Difficulty::default() }
    }

    fn update(&mut self, _: &Context<Self>, changed: Self) -> bool {
        *self = changed;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Self { side, difficulty }, link) = (*self, context.link());
        let conclude = &context.props().conclude;
        let make =
            conclude.reform(move |()| Intent::Generate(side, difficulty, browser::random_seed()));
        let steps = match difficulty {
            Difficulty::Easy => "fewer than 7",
            Difficulty::Medium => "7 to 11",
            _ => "11 or more",
        };
        html! {
            <>
                { switch("Size", &SIDES, &side, &link.callback(move |side| Self { side, difficulty })) }
                { switch("Difficulty", &DIFFICULTIES.map(|it| (it, difficulty_name(it))), &difficulty, &link.callback(move |difficulty| Self { side, difficulty })) }
                { note("about", format!("Exactly one solution, and no loose corner. A careful solver would expect to place {steps} pieces after the first.")) }
                <div class="row">
                    { make_button(make).view() }
                    { Button::new("Start with bare rims", sending(conclude, Intent::Edit(Edit::Blank(side)))).view() }
                </div>
            </>
        }
    }
}

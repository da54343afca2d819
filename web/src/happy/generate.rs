//! The form for a new cube.

use tantalizer::happy::{Difficulty, Piece};
use tantalizer_notation::happy::DIFFICULTIES;
use tantalizer_play::happy::{Edit, Intent};
use tantalizer_words::happy::{about_difficulty, difficulty_name, square};
use tantalizer_words::text;
use yew::prelude::*;

use crate::browser;
use crate::shell::controls::{Button, note, sending, switch};
use crate::shell::edit::make_button;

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
        let make = conclude.reform(move |()| Intent::Generate {
            side,
            difficulty,
            seed: browser::random_seed(),
        });
        let sides: Vec<_> = Piece::SIDES.map(|it| (it, square(it))).collect();
        let difficulties = DIFFICULTIES.map(|it| (it, difficulty_name(it)));
        html! {
            <>
                { switch(text!(happy_generate_size), &sides, &side, &link.callback(move |side| Self { side, difficulty })) }
                { switch(text!(happy_generate_difficulty), &difficulties, &difficulty, &link.callback(move |difficulty| Self { side, difficulty })) }
                { note("about", about_difficulty(difficulty)) }
                <div class="row">
                    { make_button(make).view() }
                    { Button::new(text!(happy_generate_bare), sending(conclude, Intent::Edit(Edit::ClearRims { side }))).view() }
                </div>
            </>
        }
    }
}

//! Templates for a sheet of a chosen thickness, on paper or for a laser cutter.

use std::rc::Rc;

use tantalizer_play::happy::Material;
use tantalizer_scene::happy::print;
use tantalizer_words::happy::name;
use tantalizer_words::text;
use yew::prelude::*;

use super::Shared;
use crate::browser::files;
use crate::shell::controls::{Button, field, note};
use crate::shell::icon::Icon;
use crate::shell::print::{Printer, Sheet};

#[derive(Properties)]
pub struct Props {
    pub session: Shared,
}

/// The timer goes on behind the dialog, and must not wipe what is being typed.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(self.session.puzzle(), other.session.puzzle())
    }
}

pub enum Message {
    Thickness(String),
    Kerf(String),
    Save,
}

pub struct Print {
    material: Material,
    failed: bool,
}

impl Component for Print {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { material: Material::default(), failed: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let puzzle = context.props().session.puzzle();
        match (message, self.material.lengths()) {
            (Message::Thickness(typed), _) => self.material.thickness = typed,
            (Message::Kerf(typed), _) => self.material.kerf = typed,
            (Message::Save, Some(lengths)) => {
                let name = format!("{}-laser.svg", files::stem(&name(puzzle).to_string()));
                let file = print::laser_file(puzzle, lengths);
                self.failed = files::save(&name, "image/svg+xml", &file).is_err();
            }
            (Message::Save, None) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let cutting = Rc::new((session.puzzle().clone(), self.material.clone()));
        let templates = Sheet::new(text!(happy_sheet_templates), true, &cutting, |it, paper| {
            let (puzzle, material) = &**it;
            material.thickness().map(|thickness| print::templates(puzzle, thickness, paper))
        });
        let solution = Sheet::new(text!(pieces_sheet_solution), false, &session.0, |it, paper| {
            it.solution_to_print()
                .map(|(set, shown)| print::solution(it.puzzle(), set, shown, paper))
        });
        let sheets =
            if session.hides_answers() { vec![templates] } else { vec![templates, solution] };
        let laser = Button::new(text!(happy_laser), link.callback(|()| Message::Save))
            .icon(Icon::SAVE)
            .enabled(self.material.lengths().is_some());
        let trouble =
            self.failed.then(|| text!(happy_laser_failed)).or(self.material.kerf_warning());
        html! {
            <>
                <div class="row">
                    { field(text!(happy_thickness), "text", &self.material.thickness, 8, link.callback(Message::Thickness)) }
                    { field(text!(happy_kerf), "text", &self.material.kerf, 8, link.callback(Message::Kerf)) }
                    { trouble.map(|it| note("error", it)).unwrap_or_default() }
                </div>
                <Printer sheets={Rc::new(sheets)}>{ laser.view() }</Printer>
            </>
        }
    }
}

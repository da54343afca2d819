//! Templates for a sheet of a chosen thickness, on paper or for a laser cutter.

use std::rc::Rc;

use tantalizer_notation::happy::Puzzle;
use tantalizer_play::happy::Material;
use tantalizer_scene::happy::print;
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

impl Print {
    fn lengths(&self) -> Option<(f32, f32)> {
        self.material.thickness().ok().zip(self.material.kerf().ok())
    }
}

impl Component for Print {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { material: Material::default(), failed: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let puzzle = context.props().session.puzzle();
        match (message, self.lengths()) {
            (Message::Thickness(typed), _) => self.material.thickness = typed,
            (Message::Kerf(typed), _) => self.material.kerf = typed,
            (Message::Save, Some((thickness, kerf))) => {
                let (name, file) = (
                    format!("{}-laser.svg", files::stem(puzzle.name())),
                    print::laser_file(puzzle, thickness, kerf),
                );
                self.failed = files::save(&name, "image/svg+xml", &file).is_err();
            }
            (Message::Save, None) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let subject: Rc<(Rc<Puzzle>, _)> =
            Rc::new((session.puzzle().clone(), self.material.thickness()));
        let mut sheets = vec![Sheet::new("Templates", true, &subject, |it, paper| {
            Ok::<_, String>(print::templates(&it.0, it.1?, paper))
        })];
        sheets.extend((!session.hides_answers()).then(|| {
            Sheet::new("Solution", false, &session.0, |it, paper| {
                let set = it.set.clone()?;
                Ok::<_, String>(print::solution(
                    it.puzzle(),
                    set,
                    it.walkthrough.shown.ok_or("These pieces make no cube.")?,
                    paper,
                ))
            })
        }));
        let laser = Button::new("SVG for a laser cutter", link.callback(|()| Message::Save))
            .icon(Icon::SAVE);
        let trouble = match self.failed {
            true => Some("The browser would not make that file."),
            false => self.material.kerf().err().filter(|_| self.material.thickness().is_ok()),
        };
        html! {
            <>
                <div class="row">
                    { field("Sheet thickness (mm)", "text", &self.material.thickness, 8, link.callback(Message::Thickness)) }
                    { field("Laser’s kerf (mm)", "text", &self.material.kerf, 8, link.callback(Message::Kerf)) }
                    { trouble.map(|it| note("error", it)).unwrap_or_default() }
                </div>
                <Printer sheets={Rc::new(sheets)}>{ laser.enabled(self.lengths().is_some()).view() }</Printer>
            </>
        }
    }
}

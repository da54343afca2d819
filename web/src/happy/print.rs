//! Templates for a sheet of a chosen thickness, on paper or for a laser cutter.

use std::ops::RangeInclusive;
use std::rc::Rc;

use tantalizer_notation::happy::Puzzle;
use tantalizer_scene::happy::print::{self, KERFS, THICKNESSES};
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
    /// The thickness and the kerf, as they were typed.
    typed: [String; 2],
    failed: bool,
}

/// A length with any decimals after a point or a comma.
fn millimetres(
    typed: &str,
    name: &str,
    allowed: RangeInclusive<f32>,
    limits: &str,
) -> Result<f32, String> {
    let length = typed.trim().trim_end_matches("mm").trim().replace(',', ".");
    // The browser reads it, because Rust's own reader of floats is large.
    let length = Some(js_sys::parse_float(&length) as f32)
        .filter(|_| length.chars().all(|it| it.is_ascii_digit() || it == '.'));
    length
        .filter(|it| allowed.contains(it))
        .ok_or(format!("The {name} must be a number of millimetres, from {limits}."))
}

impl Print {
    fn thickness(&self) -> Result<f32, String> {
        millimetres(&self.typed[0], "thickness", THICKNESSES, "1 to 22")
    }

    fn lengths(&self) -> Result<(f32, f32), String> {
        Ok((self.thickness()?, millimetres(&self.typed[1], "kerf", KERFS, "0 to 0.8")?))
    }
}

impl Component for Print {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { typed: ["8", "0"].map(String::from), failed: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let puzzle = context.props().session.puzzle();
        match (message, self.lengths()) {
            (Message::Thickness(typed), _) => self.typed[0] = typed,
            (Message::Kerf(typed), _) => self.typed[1] = typed,
            (Message::Save, Ok((thickness, kerf))) => {
                let (name, file) = (
                    format!("{}-laser.svg", files::stem(puzzle.name())),
                    print::laser_file(puzzle, thickness, kerf),
                );
                self.failed = files::save(&name, "image/svg+xml", &file).is_err();
            }
            (Message::Save, Err(_)) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let subject: Rc<(Rc<Puzzle>, _)> = Rc::new((session.puzzle().clone(), self.thickness()));
        let mut sheets = vec![Sheet::new("Templates", true, &subject, |it, paper| {
            Ok(print::templates(&it.0, it.1.clone()?, paper))
        })];
        sheets.extend((!session.stance.challenge).then(|| {
            Sheet::new("Solution", false, &session.0, |it, paper| {
                let set = it.set.clone()?;
                Ok(print::solution(
                    it.puzzle(),
                    set,
                    it.folding.shown.ok_or("These pieces make no cube.")?,
                    paper,
                ))
            })
        }));
        let laser = Button::new("SVG for a laser cutter", link.callback(|()| Message::Save))
            .icon(Icon::SAVE);
        let trouble = match self.failed {
            true => Some("The browser would not make that file.".into()),
            false => self.lengths().err().filter(|_| self.thickness().is_ok()),
        };
        html! {
            <>
                <div class="row">
                    { field("Sheet thickness (mm)", "text", &self.typed[0], 8, link.callback(Message::Thickness)) }
                    { field("Laser’s kerf (mm)", "text", &self.typed[1], 8, link.callback(Message::Kerf)) }
                    { trouble.map(|it| note("error", it)).unwrap_or_default() }
                </div>
                <Printer sheets={Rc::new(sheets)}>{ laser.enabled(self.lengths().is_ok()).view() }</Printer>
            </>
        }
    }
}

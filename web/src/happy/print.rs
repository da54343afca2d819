//! Templates for a sheet of a chosen thickness, on paper or for a laser cutter.

use std::rc::Rc;

use tantalizer_play::happy::Material;
use tantalizer_scene::happy::{laser, print};
use tantalizer_words::happy::name;
use tantalizer_words::text;
use yew::prelude::*;

use super::{Cutting, Shared};
use crate::shell::print::Sheet;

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

#[component]
pub fn Print(Props { session }: &Props) -> Html {
    let (shown, puzzle) = (session.clone(), session.puzzle().clone());
    let laser_file = move |(lengths, with_frame)| match with_frame {
        true => laser::file_with_frame(&puzzle, lengths),
        false => Ok(laser::file(&puzzle, lengths)),
    };
    html! {
        <Cutting
            name={name(session.puzzle())}
            sheets={Callback::from(move |material| sheets(&shown, material))}
            laser_file={Callback::from(laser_file)}
            offers_frame=true
        />
    }
}

fn sheets(session: &Shared, material: Material) -> Vec<Sheet> {
    let cutting = Rc::new((session.puzzle().clone(), material));
    let templates = Sheet::new(text!(happy_sheet_templates), true, &cutting, |it, paper| {
        let (puzzle, material) = &**it;
        material.thickness().map(|thickness| print::templates(puzzle, thickness, paper))
    });
    let solution = Sheet::new(text!(pieces_sheet_solution), false, &session.0, |it, paper| {
        it.solution_to_print().map(|(set, shown)| print::solution(it.puzzle(), set, shown, paper))
    });
    let in_frame = Sheet::new(text!(frame_sheet), false, &cutting, |it, paper| {
        let (puzzle, material) = &**it;
        print::in_frame(puzzle, material.thickness()?, paper)
    });
    let mut sheets = vec![templates, in_frame];
    sheets.extend((!session.hides_answers()).then_some(solution));
    sheets
}

use std::rc::Rc;

use tantalizer_notation::tower::Puzzle;
use tantalizer_scene::print::{Pages, Paper};
use tantalizer_scene::tower::print;
use yew::prelude::*;

use super::Shared;
use crate::shell::controls::Button;
use crate::shell::print::{Printer, Sheet};

/// The sheets of a tower. A student is not offered those for a teacher.
pub fn view(session: &Shared, homework: Callback<()>) -> Html {
    let (puzzle, restricted) = (session.puzzle(), session.restricted());
    let sheet = |name, usual, pages: fn(&Rc<Puzzle>, Paper) -> Result<Pages, String>| {
        let puzzle = puzzle.clone();
        Sheet { name, usual, pages: Box::new(move |paper| pages(&puzzle, paper)) }
    };
    let mut sheets = vec![
        sheet("Nets", true, |puzzle, paper| Ok(print::nets(puzzle, paper))),
        sheet("Worksheet", true, print::worksheet),
    ];
    sheets.extend((!restricted).then(|| sheet("Key", false, print::key)));
    let homework = (!restricted).then(|| Button::new("Homework for a class", homework).view());
    html! { <Printer sheets={Rc::new(sheets)}>{ homework }</Printer> }
}

use std::rc::Rc;

use tantalizer_scene::tower::print::{key, nets, worksheet};
use yew::prelude::*;

use super::Shared;
use crate::shell::controls::Button;
use crate::shell::print::{Printer, Sheet};

/// The sheets of a tower. A student is not offered those for a teacher.
pub fn view(session: &Shared, homework: Callback<()>) -> Html {
    let (puzzle, teacher) = (session.puzzle(), !session.hides_answers());
    let mut sheets = vec![
        Sheet::new("Nets", true, puzzle, |puzzle, paper| Ok::<_, String>(nets(puzzle, paper))),
        Sheet::new("Worksheet", true, puzzle, worksheet),
    ];
    sheets.extend(teacher.then(|| Sheet::new("Key", false, puzzle, key)));
    let homework = teacher.then(|| Button::new("Homework for a class", homework).view());
    html! { <Printer sheets={Rc::new(sheets)}>{ homework }</Printer> }
}

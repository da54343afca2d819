use std::rc::Rc;

use tantalizer_scene::tower::print::{key, nets, worksheet};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::Shared;
use crate::shell::controls::Button;
use crate::shell::print::{Printer, Sheet};

/// The sheets of a tower. A student is not offered those for a teacher.
pub fn view(session: &Shared, homework: Callback<()>) -> Html {
    let (puzzle, teacher) = (session.puzzle(), !session.hides_answers());
    let mut sheets = vec![
        Sheet::new(text!(tower_print_nets), true, puzzle, |puzzle, paper| {
            Ok::<_, Text>(nets(puzzle, paper))
        }),
        Sheet::new(text!(tower_print_worksheet), true, puzzle, worksheet),
    ];
    sheets.extend(teacher.then(|| Sheet::new(text!(tower_print_key), false, puzzle, key)));
    let homework = teacher.then(|| Button::new(text!(tower_print_homework), homework).view());
    html! { <Printer sheets={Rc::new(sheets)}>{ homework }</Printer> }
}

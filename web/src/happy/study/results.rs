//! Saves and prints the study that is shown.

use std::rc::Rc;

use tantalizer_play::happy::study::Study;
use tantalizer_scene::happy::study::print::{figures, tables};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::print::{Printer, Sheet};
use crate::shell::table_export::TableExport;

pub fn results(study: &Rc<Study>) -> Html {
    let sheets = vec![
        Sheet::new(text!(results_sheet_figures), true, study, |it, paper| {
            Ok::<_, Text>(figures(it, paper))
        }),
        Sheet::new(text!(results_sheet_tables), true, study, |it, paper| {
            Ok::<_, Text>(tables(it, paper))
        }),
    ];
    let table = Some(Rc::new(study.results_in_one_table()));
    html! {
        <>
            <div class="row"><TableExport label={text!(results_save)} file="study-results.csv" {table} /></div>
            <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer>
        </>
    }
}

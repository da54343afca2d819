//! The study's results on paper: its figures, and its tables.

use std::rc::Rc;

use tantalizer_notation::homework::csv::Cell;
use tantalizer_play::happy::study::{ResultTable, Study, Survey};
use tantalizer_words::{Text, text};

use super::{dendrogram, map, plot, short};
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::print::{MM, Page, Pages, Paper, paged};

const TITLE: f32 = 15.0;
const TEXT: f32 = 11.5;
/// The height of a table's row, and the width of the column that heads the rows.
const ROW: f32 = 4.8 * MM;
const FIRST_COLUMN: f32 = 34.0 * MM;
/// A table with more columns than this has smaller headings, on several lines.
const MOST_WIDE_COLUMNS: usize = 6;

fn titled_page(study: &Study, paper: Paper) -> Page {
    let students = study.survey().map_or(0, Survey::students);
    let about =
        if study.of_class { text!(results_of_class, students) } else { text!(study_credit) };
    let mut page = Page::new(paper);
    page.heading(&text!(results_title).to_string(), &about.to_string());
    page
}

/// The plot that is chosen, any dendrogram, and the map of the components.
pub fn figures(study: &Rc<Study>, paper: Paper) -> Pages {
    let study = study.clone();
    vec![Box::new(move || {
        let Page { mut picture, rest } = titled_page(&study, paper);
        let Some(survey) = study.survey() else { return picture };
        let mut areas = rest.rows(2 + usize::from(survey.clusters.is_some())).into_iter();
        let mut titled = |picture: &mut Picture, title: Text| {
            let area = areas.next().unwrap_or(rest);
            picture.heading(area, &title.to_string(), TITLE, "").inset(2.0 * MM)
        };
        let (measure, ranking) =
            (study.measure().name(), survey.ranking(study.method).method.name());
        let area = titled(&mut picture, text!(study_plot_title, measure, ranking));
        plot::draw(&mut picture, area, &study, survey);
        if survey.clusters.is_some() {
            let area = titled(&mut picture, text!(study_clusters));
            dendrogram::draw(&mut picture, area, survey);
        }
        let area = titled(&mut picture, text!(study_map_title));
        map::draw(&mut picture, area, survey, &study.components());
        picture
    })]
}

/// Every table. None is parted between two pages.
pub fn tables(study: &Rc<Study>, paper: Paper) -> Pages {
    let (mut page, mut full) = (titled_page(study, paper), Vec::new());
    for table in study.results() {
        let is_narrow = table.headings.len() > MOST_WIDE_COLUMNS;
        let for_headings = if is_narrow { 2.4 * ROW } else { ROW };
        let height = 2.0 * TITLE + for_headings + ROW * (table.rows.len() + 1) as f32;
        if page.rest.size.y < height {
            full.push(std::mem::replace(&mut page, Page::new(paper)).picture);
        }
        let area = page.take(height);
        let area = page.picture.heading(area, &table.title.to_string(), TITLE, "");
        draw_table(&mut page.picture, &table, area.split_y(for_headings), is_narrow);
    }
    full.push(page.picture);
    paged(full.len(), 1, Rc::new(move |range| full[range.start].clone()))
}

fn draw_table(
    picture: &mut Picture,
    table: &ResultTable,
    (head, mut body): (Area, Area),
    is_narrow: bool,
) {
    let cells_of = |row: Area| {
        let (first, rest) = row.split_x(if is_narrow { FIRST_COLUMN } else { 1.6 * FIRST_COLUMN });
        [first].into_iter().chain(rest.columns(table.headings.len() - 1))
    };
    let rule = |row: Area, paint| {
        Shape::stroked(Path::line(&[row.at(0.0, 1.0), row.at(1.0, 1.0)]), paint, 0.6)
    };
    for (cell, heading) in cells_of(head).zip(&table.headings) {
        picture.paragraph(
            cell,
            &heading.to_string(),
            if is_narrow { 8.0 } else { TEXT },
            Paint::Muted,
        );
    }
    picture.add(rule(head, Paint::Ink));
    for cells in &table.rows {
        let row;
        (row, body) = body.split_y(ROW);
        for (area, cell) in cells_of(row).zip(cells) {
            let words = match cell {
                Cell::Number(number) => number.replace('-', "−"),
                _ if is_narrow => short(cell.as_str()),
                _ => tantalizer_notation::clipped(cell.as_str(), 32),
            };
            picture.add(Shape::left_text(words, area.at(0.0, 0.5), TEXT, Paint::Ink));
        }
        picture.add(rule(row, Paint::Faint));
    }
}

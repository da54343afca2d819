//! A riddle's pages: its words, and a net to cut out, blank or filled.

use std::rc::Rc;

use tantalizer::digit::{Cube, FACES, Solutions, Trial};
use tantalizer::{Budget, Listing, Progress, Solid};
use tantalizer_notation::Family;
use tantalizer_notation::colour::Rgb;
use tantalizer_notation::digit::Puzzle;
use tantalizer_play::digit::CubeView;
use tantalizer_words::{Text, digit as words, ready, text};

use super::cube::decorate;
use super::{net, unlettered};
use crate::Picture;
use crate::picture::Paint;
use crate::print::{MM, Page, Pages, Paper, cutout, paged};

const TEXT: f32 = 13.0;
/// The room that a net needs, with its tabs.
const NET_HEIGHT: f32 = 110.0 * MM;
/// A search that takes longer than this would freeze the page.
const MAX_SEARCH_STEPS: u64 = 3_000_000;

/// The riddle in words, and then a net with a cube's digits on it, which may be none.
pub fn riddle(puzzle: &Rc<Puzzle>, cube: Cube, paper: Paper) -> Pages {
    let lines = puzzle.riddle.lines().iter().map(words::line);
    pages(
        &ready::name(Family::Digit, &puzzle.title),
        &words::rules(puzzle.riddle.rules()),
        lines,
        &cube,
        paper,
    )
}

/// This solution or else the riddle's first, with its numbers; or why there is none.
pub fn solution(puzzle: &Rc<Puzzle>, shown: Option<Cube>, paper: Paper) -> Result<Pages, Text> {
    let first = || Solutions::new(&puzzle.riddle).advance(&mut Budget::new(MAX_SEARCH_STEPS));
    let cube = match shown.map_or_else(first, Progress::Found) {
        Progress::Found(cube) => cube,
        Progress::Paused => return Err(text!(digit_print_solve_first)),
        Progress::Done => return Err(text!(digit_print_no_solution)),
    };
    let title = text!(digit_print_solution_title, name = ready::name(Family::Digit, &puzzle.title));
    let numbers = Text::commas(Trial::new(&puzzle.riddle, &cube).numbers());
    let lines = [text!(digit_print_numbers, numbers)].into_iter();
    Ok(pages(&title, &text!(digit_print_how_to_hold), lines, &cube, paper))
}

fn pages(
    title: &Text,
    about: &Text,
    lines: impl Iterator<Item = Text>,
    cube: &Cube,
    paper: Paper,
) -> Pages {
    let (mut page, mut full) = (Page::new(paper), Vec::<Picture>::new());
    let mut make_room = |page: &mut Page, height: f32| {
        if page.rest.size.y < height {
            full.push(std::mem::replace(page, Page::new(paper)).picture);
        }
    };
    page.heading(&title.to_string(), &about.to_string());
    for line in lines.map(|it| it.to_string()) {
        let after = Picture::default().paragraph(page.rest, &line, TEXT, Paint::Ink);
        let height = page.rest.size.y - after.size.y;
        make_room(&mut page, height);
        page.rest = page.picture.paragraph(page.rest, &line, TEXT, Paint::Ink);
    }
    make_room(&mut page, NET_HEIGHT + 10.0 * MM);
    page.ruler();
    let (white, area) = (unlettered(Rgb([255; 3])), page.rest);
    cutout::draw(&mut page.picture, Solid::Cube, &[&white; FACES], "", area);
    let view = CubeView { cube: *cube, ..CubeView::default() };
    let squares = net::squares(cutout::edge_mm(Solid::Cube) as f32 * MM, area.centre());
    for (face, square) in squares.into_iter().enumerate() {
        decorate(&mut page.picture, &view, face, 0.0, &|point| {
            square.centre() + point * square.size
        });
    }
    full.push(page.picture);
    paged(full.len(), 1, Rc::new(move |range| full[range.start].clone()))
}

#[test]
fn a_long_riddle_runs_on_to_more_pages_and_loses_no_line() {
    use crate::picture::Form;
    let read = |text: &str| Rc::new(tantalizer_notation::digit::text::read(text).unwrap().puzzle);
    let pages =
        riddle(&read(&"fresh\nread prime: look\n".repeat(100)), Cube::default(), Paper::Letter);
    let mut lines = 0;
    for shape in pages.iter().flat_map(|page| page().shapes) {
        if let Form::Text { text, at, .. } = shape.form {
            assert!(at.y < Paper::Letter.size().y - 10.0 * MM);
            lines += usize::from(text.starts_with("Start afresh") || text.starts_with("Read the"));
        }
    }
    assert_eq!(lines, 200);
    let enigma = Rc::new(tantalizer_notation::digit::library::all().swap_remove(0));
    assert_eq!(riddle(&enigma, Cube::default(), Paper::Letter).len(), 1);
}

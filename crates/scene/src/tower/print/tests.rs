//! What the pages say, and what they keep back.

use std::rc::Rc;

use tantalizer_notation::homework::{Set, Student};
use tantalizer_notation::link::{Assignment, Link, Scheme, Task};
use tantalizer_notation::tower::{Puzzle, library, text};

use super::{homework_key, homework_sheets, key, nets, worksheet};
use crate::Picture;
use crate::picture::Form;
use crate::print::{Pages, Paper};

fn words(picture: &Picture) -> Vec<&str> {
    let texts = picture.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => Some(text.as_str()),
        Form::Path(_) => None,
    });
    texts.collect()
}

fn ready(title: &str) -> Rc<Puzzle> {
    let ready = library::all().iter().find(|it| it.puzzle.title.contains(title));
    Rc::new(ready.unwrap().puzzle.clone())
}

#[test]
fn the_key_has_sides_that_repeat_no_colour_and_the_worksheet_has_none() {
    let puzzle = ready("Instant Insanity");
    let column = |pages: Pages, side: &str| {
        let page = pages[0]();
        let after = words(&page).into_iter().skip_while(|&word| word != side).skip(1);
        let mut letters: Vec<char> = after.map_while(|word| word.parse().ok()).collect();
        letters.sort_unstable();
        String::from_iter(letters)
    };
    for side in ["left", "front", "right", "back"] {
        assert_eq!(column(key(&puzzle, Paper::A4).unwrap(), side), "BGRW");
        assert_eq!(column(worksheet(&puzzle, Paper::A4).unwrap(), side), "");
    }
}

#[test]
fn the_key_of_an_impossible_set_gives_the_reason() {
    let page = key(&ready("Fool"), Paper::Letter).unwrap()[0]();
    assert!(words(&page).join(" ").contains("every two components share one"));
    assert!(words(&page).iter().any(|word| word.starts_with("component 2 of")));
}

#[test]
fn a_big_tower_has_nets_but_no_worksheet() {
    let puzzle = Rc::new(text::read(&"RGBWRG\n".repeat(13), None).unwrap().puzzle);
    assert_eq!(nets(&puzzle, Paper::A4).len(), 7);
    let refusal = "One page has room for 12 blocks and 16 colours, and this tower has 13 and 4.";
    assert_eq!(worksheet(&puzzle, Paper::A4).err().unwrap().to_string(), refusal);
    assert_eq!(key(&puzzle, Paper::A4).err().unwrap().to_string(), refusal);
}

#[test]
fn each_student_has_a_sheet_with_their_own_link_and_a_place_in_the_key() {
    let task = |number: usize| {
        let student = Student { name: format!("<b>Example {number}"), ..Student::default() };
        let mut link = Link::from(Puzzle::clone(&ready("Instant Insanity")));
        link.set_task(Task::Homework(Assignment {
            set: 7,
            student: number,
            scheme: Scheme::DrawnGraph,
        }));
        (student, link)
    };
    let set = Rc::new(Set { id: 7, title: "9B".into(), tasks: (1..=6).map(task).collect() });
    let sheets = homework_sheets(&set, "https://example.org/", Paper::A4);
    assert_eq!(sheets.len(), 6);
    assert!(words(&sheets[3]()).concat().contains(&set.link(3).url("https://example.org/")));
    assert!(sheets[3]().document("").contains(">&lt;b&gt;Example 4<"));
    let key = homework_key(&set, Paper::A4);
    assert_eq!(key.len(), 2);
    assert!(words(&key[1]()).contains(&"6. <b>Example 6"));
}

#[test]
fn octahedra_have_a_second_page_whose_key_splits_the_twists_evenly() {
    let puzzle = ready("Simoson's octahedra");
    let second = |pages: Pages| {
        assert_eq!(pages.len(), 2);
        words(&pages[1]()).into_iter().map(String::from).collect::<Vec<_>>()
    };
    let [blank, filled] = [worksheet, key].map(|it| second(it(&puzzle, Paper::Letter).unwrap()));
    let has = |words: &[String], wanted: &str| words.iter().filter(|it| *it == wanted).count();
    for title in ["3. Test the neighbours", "4. Test the twists", "5. Stack the blocks", "Block 6"]
    {
        assert_eq!([has(&blank, title), has(&filled, title)], [1, 1], "{title}");
    }
    // The table of sides names the front once, and the key does on each block too.
    assert_eq!([has(&blank, "front"), has(&filled, "front")], [1, 7]);
    for blocks in ["1, 3, 5", "2, 4, 6"] {
        assert_eq!([has(&blank, blocks), has(&filled, blocks)], [0, 1]);
    }
}

#[test]
fn only_the_key_tells_which_students_have_impossible_cubes() {
    let file = include_str!("../../../../notation/tests/samples/homework-2.txt");
    let set = Rc::new(Set::read(file).unwrap());
    let sheets: Vec<Picture> = homework_sheets(&set, "", Paper::A4).iter().map(|it| it()).collect();
    // The faces' letters, the student and the link aside, every sheet says the same.
    let sentences = |sheet| {
        let is_sentence = |it: &&str| it.matches(' ').count() > 3 && !it.starts_with("No. ");
        words(sheet).into_iter().filter(is_sentence).collect::<Vec<_>>()
    };
    assert!(sentences(&sheets[0]).join(" ").contains("prove it"));
    assert!(sheets.iter().all(|it| sentences(it) == sentences(&sheets[0])));
    let key = homework_key(&set, Paper::A4)[0]();
    assert_eq!(words(&key).iter().filter(|it| it.contains("1 of 4")).count(), 2);
}

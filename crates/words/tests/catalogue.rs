//! The catalogue, and how its messages are filled in.
#![cfg(test)]

use std::fs;
use std::path::Path;

use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_words::colour::initials;
use tantalizer_words::{Span, Text, choose_language, text};

fn contents(folder: &Path, extension: &str) -> String {
    let content = |path: &Path| match path.is_dir() {
        true if extension == "rs" => contents(path, extension),
        false if path.extension().is_some_and(|it| it == extension) => {
            fs::read_to_string(path).unwrap()
        }
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| content(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new("../..");
    let code = contents(&root.join("crates"), "rs") + &contents(&root.join("web/src"), "rs");
    let first_word = |it: &str| -> String {
        it.trim_start().chars().take_while(|it| it.is_alphanumeric() || *it == '_').collect()
    };
    let used: Vec<String> = code.split("text!(").map(first_word).collect();
    let catalogue = contents(&root.join("locales/en"), "ftl");
    let ids =
        catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic)).map(first_word);
    assert_eq!(ids.filter(|id| !used.contains(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_users_words_are_never_markup() {
    let hostile = "<b>{ $last }\u{e}";
    let spans = Text::all_of([Text::verbatim(hostile), Text::from(2).strong()]).spans();
    let span = |text: &str, strong| Span { text: text.into(), strong };
    assert_eq!(spans, [span("<b>{ $last } and ", false), span("2", true)]);
}

#[test]
fn counts_are_grouped_and_other_numbers_are_not() {
    let list =
        Text::one_of([Text::count(999), Text::count("12345678901234567890"), Text::count(41472)]);
    assert_eq!(list.to_string(), "999, 12,345,678,901,234,567,890 or 41,472");
    assert_eq!(
        text!(list_and, before = 7921, last = u64::MAX).to_string(),
        "7921 and 18446744073709551615"
    );
    assert_eq!(Text::rounded_count(format!("19{}", "0".repeat(53))).to_string(), "1.9 × 10⁵⁴");
}

#[test]
fn a_text_is_looked_up_when_it_is_shown() {
    let text = Text::all_of([Text::verbatim("a"), Text::verbatim("b")]);
    choose_language("en-XA", String::new());
    assert_eq!(text.to_string(), "a ａｎｄ b");
    choose_language("en", String::new());
    assert_eq!(text.to_string(), "a and b");
}

#[test]
fn a_number_chooses_the_variant_with_its_own_value() {
    let cycles = |count: Text| text!(tower_row_cycles, count).to_string();
    assert_eq!([1.into(), Text::count(1)].map(cycles), ["One long cycle"; 2]);
    assert_eq!(cycles(2.into()), "2 cycles");
}

#[test]
fn plurals_numbers_and_initials_follow_the_language() {
    let catalogue = |tag: &str| contents(&Path::new("../../locales").join(tag), "ftl");
    choose_language("ro", catalogue("ro"));
    let moves = [1, 2, 19, 20, 101].map(|moves| text!(play_moves, moves).to_string());
    assert_eq!(moves, ["1 mutare", "2 mutări", "19 mutări", "20 de mutări", "101 mutări"]);
    let moves = [100, 119, 120, 1102].map(|moves| text!(play_moves, moves).to_string());
    assert_eq!(moves, ["100 de mutări", "119 mutări", "120 de mutări", "1102 mutări"]);

    choose_language("de", catalogue("de"));
    let numbers = [Text::count(41472), Text::count("1".repeat(16)), Text::decimal("−0.75")];
    assert_eq!(Text::all_of(numbers).to_string(), "41.472, 1.111.111.111.111.111 und −0,75");
    let colour = |(symbol, name): (&str, &str)| Colour {
        symbol: symbol.into(),
        name: name.into(),
        hue: Rgb::default(),
    };
    let colours = [("R", "red"), ("Y", "yellow"), ("GE", "gelb"), ("O", "olive")].map(colour);
    assert_eq!(initials(&colours, " ").to_string(), "R Ge GE O");
    let colours = [("L", "lime"), ("T", "teal"), ("N", "navy")].map(colour);
    assert_eq!(initials(&colours, " ").to_string(), "Hg Pe Mb");
}

#[test]
fn a_romanian_word_does_not_break_at_its_hyphen_but_a_keyword_can_be_copied() {
    let catalogue = "yes = într-un, al { 2 }-lea, --order, UTF-8, six{\"-\"}nine";
    choose_language("ro", catalogue.into());
    let bound = "într\u{2011}un, al 2\u{2011}lea, --order, UTF-8, six-nine";
    assert_eq!(text!(yes).to_string(), bound);

    choose_language("ro", contents(Path::new("../../locales/ro"), "ftl"));
    let advice = text!(reading_digit_no_property).to_string();
    assert!(advice.contains("twice-square") && advice.contains("multiple-of-7"), "{advice}");
}

#[test]
fn a_message_that_a_translation_lacks_stays_in_english() {
    choose_language("es", "list_or = { $before } o { $last }".into());
    assert_eq!(Text::one_of([Text::all_of([1, 2]), 3.into()]).to_string(), "1 and 2 o 3");
}

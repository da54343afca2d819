//! A class's times are never lost.

use tantalizer_notation::text::TextError;
use tantalizer_play::TextFile;
use tantalizer_play::happy::study::{Change, EXAMPLE, Outcome, TimesChange};
use tantalizer_play::store::{MemoryStorage, Store};
use tantalizer_words::Text;

use crate::{Tab, with_times};

#[test]
fn the_table_that_the_first_release_stored_opens() {
    let store = Store::default();
    store.write("tantalizer.times.1", include_str!("../../../notation/tests/samples/times-1.csv"));
    let Outcome::Class(class) = Tab::on(&store).times.outcome.clone() else { panic!("no table") };
    assert_eq!(class.totals().to_string(), "2 students, 3 cubes, 1 blank");
}

#[test]
fn an_answer_is_kept_with_its_table() {
    let mut tab = with_times("Name,Watt,Newton\nAda,1.35,2:10");
    let Outcome::Unsure { previews, .. } = tab.times.outcome.clone() else { panic!("no question") };
    assert_eq!(previews[0].lines[1].to_string(), "Mean times: Watt 1:35, Newton 2:10");
    assert!(tab.survey().is_none());
    tab.apply(Change::Times(TimesChange::Choose(previews[0].choice.clone())));
    assert_eq!(Tab::on(&tab.1).survey().unwrap().times[0], [Some(95.0)]);
}

#[test]
fn the_lines_that_answer_questions_keep_their_meanings() {
    let tab = with_times(include_str!("../../../notation/tests/samples/times-answered-1.csv"));
    let expected = [[95.0, 130.0].map(Some), [95.5, 80.0].map(Some), [200.0, 210.0].map(Some)];
    assert_eq!(tab.survey().unwrap().times, expected);
}

#[test]
fn two_tabs_keep_each_others_additions_and_removals() {
    let mut one = with_times("Name,A,B\nAda,50,60\nBo,70,80");
    let mut other = Tab::on(&one.1);
    one.paste("Name,A,B\nBo,70,80\nCy,90,95");
    other.paste("Name,Watt,B\nAda,50,60\nBo,70,80\nDi,40,45");
    assert_eq!(Tab::on(&one.1).times.text(), "Name,Watt,B\nBo,70,80\nDi,40,45\nCy,90,95\n");
    other.paste("");
    assert_eq!(Tab::on(&one.1).times.text(), "");
}

#[test]
fn a_file_replaces_the_table_only_when_the_teacher_says_so() {
    let mut tab = with_times(EXAMPLE);
    let file = Ok(TextFile { name: "times.csv".into(), text: "A,B\n50,60".into() });
    let unreadable = Err(Text::from(&TextError::NotText));
    for (file, replace, kept) in
        [(unreadable, true, EXAMPLE), (file.clone(), false, EXAMPLE), (file, true, "A,B\n50,60")]
    {
        tab.apply(Change::Times(TimesChange::File(file)));
        assert_eq!(Tab::on(&tab.1).times.text(), EXAMPLE);
        tab.apply(Change::Times(TimesChange::Replace(replace)));
        assert_eq!(Tab::on(&tab.1).times.text(), kept);
    }
}

#[test]
fn a_table_that_the_browser_refuses_is_not_replaced_by_an_older_one() {
    let mut storage = MemoryStorage::default();
    Tab::on(&Store::new(storage.clone())).paste("older");
    storage.refuses = true;
    let mut tab = Tab::on(&Store::new(storage));
    tab.paste("newer");
    assert!(tab.times.is_unsaved() && tab.times.text() == "newer");
}

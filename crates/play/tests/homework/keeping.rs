//! Nothing that a teacher has typed, made or pasted is lost.

use tantalizer_notation::Family;
use tantalizer_play::OpeningFile;
use tantalizer_play::homework::{Change, Intent, Page};
use tantalizer_play::store::{MemoryStorage, Storage};

use crate::Tab;

const SET: &str = include_str!("../../../notation/tests/samples/homework-1.txt");
const HANDED_IN: &str = include_str!("../../../notation/tests/samples/handed-in-1.txt");

fn labels(tab: &Tab) -> Vec<String> {
    tab.0.homework.sets().iter().map(|it| it.1.to_string()).collect()
}

fn with_set_open(storage: &MemoryStorage) -> Tab {
    let mut tab = Tab::on(storage);
    tab.open_file("set.txt", SET);
    tab
}

#[test]
fn what_the_first_release_stored_opens_and_is_left_as_it_was() {
    let storage = MemoryStorage::default();
    let stored = [
        ("tantalizer.homework.4242", SET),
        ("tantalizer.handed-in.1.4242", HANDED_IN),
        ("tantalizer.homework.5", "tantalizer homework 3"),
    ];
    assert!(stored.iter().all(|(key, text)| storage.write(key, text)));
    let mut tab = Tab::on(&storage);
    assert_eq!(labels(&tab), ["Class 9B"]);
    tab.act(Intent::Open(Some(4242)));
    assert_eq!((tab.open().page, tab.open().pasted()), (Page::Marks, HANDED_IN));
    assert_eq!(tab.open().final_marking().unwrap().links, 1);
    assert!(stored.iter().all(|(key, text)| storage.read(key).unwrap() == *text));
}

#[test]
fn two_tabs_on_one_sets_marks_keep_each_others_additions_and_removals() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [(); 2].map(|()| with_set_open(&storage));
    one.mark("Ada\nBo");
    other.mark("Cy");
    assert_eq!(other.open().pasted(), "Cy\nAda\nBo\n");
    one.mark("Bo\nDi");
    other.send(tantalizer_play::Intent::StoreChanged);
    for tab in [&one, &other, &with_set_open(&storage)] {
        assert_eq!(tab.open().pasted(), "Cy\nBo\nDi\n");
    }
}

#[test]
fn a_set_that_one_tab_removes_is_not_brought_back_by_another() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [(); 2].map(|()| with_set_open(&storage));
    one.mark("Ada");
    one.act(Intent::Remove);
    other.act(Intent::Paste("Bo".into()));
    assert!(other.0.homework.open.is_none() && labels(&other).is_empty());
    assert_eq!(storage.keys(), [""; 0]);
}

#[test]
fn a_backup_adds_its_hand_ins() {
    let [mut home, mut school] = [(); 2].map(|()| with_set_open(&MemoryStorage::default()));
    home.mark("Ada\nBo");
    school.mark("Ada\nCy");
    school.0.store.restore(home.0.store.backup().as_bytes()).unwrap();
    school.send(tantalizer_play::Intent::StoreChanged);
    assert_eq!(school.open().pasted(), "Ada\nCy\nBo\n");
}

#[test]
fn a_file_replaces_a_typed_list_only_when_the_teacher_says_so() {
    let mut tab = Tab::with_list("Ada\nBo");
    tab.open_file("set.txt", "tantalizer homework 1\ntitle: 9B");
    assert!(matches!(tab.0.homework.file, OpeningFile::Failed(_)));
    for (replace, text) in [(false, "Ada\nBo"), (true, "Cy")] {
        tab.open_file("list.csv", "Cy");
        assert_eq!(tab.draft().students().len(), 2);
        tab.act(Intent::Replace(replace));
        assert_eq!(tab.draft().text, text);
    }
    let mut empty = Tab::with_list("");
    empty.open_file("list.csv", "Cy");
    assert_eq!(empty.draft().students()[0].name, "Cy");
}

#[test]
fn the_form_outlasts_its_dialog_and_a_visit_to_another_family() {
    let mut tab = Tab::with_list("Ada");
    tab.act(Intent::Draft(Change::Title("9B".into())));
    for family in [Family::Nine, Family::Tower] {
        tab.send(tantalizer_play::Intent::Family(family));
    }
    tab.act(Intent::Begin);
    assert_eq!([&tab.draft().text, &tab.draft().title], ["Ada", "9B"]);
}

#[test]
fn sets_with_one_title_can_be_told_apart() {
    let mut tab = Tab::with_list("Ada");
    tab.act(Intent::Draft(Change::Title("Class 9B".into())));
    assert_eq!([tab.make().id, tab.make().id], [7, 8]);
    assert_eq!(labels(&tab), ["Class 9B", "Class 9B (2)"]);
    tab.act(Intent::Open(None));
    tab.open_file("set.txt", SET);
    assert_eq!(
        labels(&tab)[..2],
        ["Class 9B · 2 students · Set 4242", "Class 9B · 1 student · Set 7"]
    );
}

#[test]
fn a_set_that_the_browser_refuses_lasts_as_long_as_the_tab() {
    let mut storage = MemoryStorage::default();
    storage.refuses = true;
    let mut tab = with_set_open(&storage);
    tab.mark("Ada");
    tab.act(Intent::Open(None));
    tab.act(Intent::Open(Some(4242)));
    assert_eq!(tab.open().pasted(), "Ada");
    assert!(
        tab.open()
            .warning()
            .unwrap()
            .to_string()
            .starts_with("This browser will not keep the set.")
    );
}

use tantalizer_notation::link::Mode;
use tantalizer_notation::talk::Talk;
use tantalizer_play::store::MemoryStorage;
use tantalizer_play::talk::{Change, Choice};
use tantalizer_play::{Intent, TextFile};
use tantalizer_words::Text;

use super::{Harness, tab};

fn change(app: &mut Harness, changes: impl IntoIterator<Item = Change>) {
    changes.into_iter().for_each(|change| app.send(Intent::Talks(change)));
}

fn add(app: &mut Harness, heading: &str) {
    change(app, [Change::AddView]);
    let last = headings(app).len() - 1;
    change(app, [Change::Heading(last, heading.into())]);
}

fn headings(app: &Harness) -> Vec<&str> {
    app.app.talks.chosen().unwrap().1.scenes.iter().map(|it| &*it.heading).collect()
}

fn notice(app: &Harness) -> String {
    Text::from(app.app.talks.notice.as_ref().unwrap()).to_string()
}

fn file(text: &str) -> Change {
    Change::Open(Ok(TextFile { name: "talk.txt".into(), text: text.into() }))
}

#[test]
fn scenes_are_added_headed_reordered_removed_and_kept() {
    let storage = MemoryStorage::default();
    let mut app = tab(&storage);
    change(&mut app, [Change::New, Change::Title(" Club\nnight ".into())]);
    add(&mut app, "a");
    app.send(Intent::Mode(Mode::Solve));
    add(&mut app, "b");
    change(&mut app, [Change::AddRace, Change::SwapWithNext(0), Change::SwapWithNext(2)]);
    assert_eq!(headings(&app), ["b", "a", ""]);
    change(&mut app, [Change::RemoveScene(1)]);
    assert_eq!(headings(&app), ["b", ""]);
    change(&mut app, [Change::Undo, Change::RemoveScene(9), Change::Remove]);
    assert_eq!(tab(&storage).app.talks.own, []);
    change(&mut app, [Change::Undo]);
    assert_eq!(headings(&app), ["b", "a", ""]);

    let Talk { title, scenes } = tab(&storage).app.talks.own[0].talk.clone();
    assert_eq!((&*title, &scenes[0].link, scenes[2].is_race()), ("Club night", &app.here(), true));
}

#[test]
fn two_tabs_add_to_one_talk() {
    let storage = MemoryStorage::default();
    let (mut one, mut other) = (tab(&storage), tab(&storage));
    change(&mut one, [Change::New]);
    other.send(Intent::StoreChanged);
    let key = other.app.talks.own[0].key.clone();
    change(&mut other, [Change::Choose(Some(Choice::Own(key)))]);
    add(&mut one, "a");
    add(&mut other, "b");
    add(&mut one, "c");
    assert_eq!(headings(&one), ["a", "b", "c"]);
}

#[test]
fn a_backup_adds_its_version_of_a_talk_once_and_replaces_none() {
    let mut app = tab(&MemoryStorage::default());
    change(&mut app, [Change::New]);
    add(&mut app, "a");
    let backup = app.app.store.backup();
    add(&mut app, "b");
    let mut elsewhere = tab(&MemoryStorage::default());
    for (app, lengths) in [(&mut app, &[2, 1][..]), (&mut elsewhere, &[1])] {
        let added = [(); 2].map(|()| app.app.store.restore(backup.as_bytes()).unwrap().added);
        app.send(Intent::StoreChanged);
        let mut found: Vec<_> = app.app.talks.own.iter().map(|it| it.talk.scenes.len()).collect();
        found.sort_by(|a, b| b.cmp(a));
        assert_eq!((added, &found[..]), ([1, 0], lengths));
    }
}

#[test]
fn a_file_is_kept_once_and_a_bad_one_changes_nothing() {
    let mut app = tab(&MemoryStorage::default());
    let text = Talk::ready()[1].write();
    change(&mut app, [file(&text), file(&text), file(&format!("{text}1abc Broken"))]);
    assert!(notice(&app).contains("The link on line 12 does not open."), "{}", notice(&app));
    assert_eq!(
        app.app.talks.own.iter().map(|it| &it.talk).collect::<Vec<_>>(),
        [&Talk::ready()[1]]
    );
}

#[test]
fn a_full_talk_and_a_full_storage_say_so() {
    let mut app = tab(&MemoryStorage::default());
    let scenes = vec![Talk::ready()[0].scenes[0].clone(); Talk::MAX_SCENES];
    change(&mut app, [Change::Keep(Box::new(Talk { scenes, ..Talk::default() })), Change::AddView]);
    assert!(notice(&app).contains("at most 100 scenes"));
    assert_eq!(headings(&app).len(), Talk::MAX_SCENES);

    let mut full = MemoryStorage::default();
    full.refuses = true;
    let mut app = tab(&full);
    change(&mut app, [Change::New]);
    add(&mut app, "a");
    assert!(notice(&app).contains("will not store the talk"));
    assert_eq!(headings(&app), ["a"]);
}

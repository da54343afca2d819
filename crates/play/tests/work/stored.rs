//! The store's formats, its limits and its backup file.

use tantalizer_notation::Family;
use tantalizer_notation::backup::BackupError;
use tantalizer_notation::link::{Assignment, Scheme, Task};
use tantalizer_play::store::{MemoryStorage, Progress, Restored, Storage, Store};
use tantalizer_play::{AppState, Arrival, Command, WorkKeys};

use crate::tab::Tab;

/// It holds a game and edits in each family, and a lesson. Never change it.
const BACKUP_1: &[u8] = include_bytes!("../../../notation/tests/samples/backup-1.json");

#[test]
fn version_1_of_work_edits_and_the_backup_opens_whole() {
    let storage = MemoryStorage::default();
    let store = Store::new(storage.clone());
    assert_eq!(store.restore(BACKUP_1), Ok(Restored { added: 8, refused: 0 }));
    for family in Family::ALL {
        let mut tab = Tab::open(&storage, family.first_puzzle());
        assert_eq!(
            (tab.moves(), tab.seconds(), tab.app.session.can_undo_and_redo()),
            (2, 5, (true, true))
        );
        assert_eq!(tab.edges(), if family == Family::Tower { 2 } else { 0 });

        let edited = store
            .recent()
            .into_iter()
            .find(|it| (it.link.family(), it.progress) == (family, Progress::Edited));
        tab.paste(edited.unwrap().link);
        assert_eq!(
            (tab.here().title(), tab.app.session.draft().is_some()),
            ("Würfel", family == Family::Digit)
        );
        (0..2).for_each(|_| tab.command(Command::Undo));
        assert_eq!(tab.here().untouched(), family.first_puzzle());
    }
}

#[test]
fn version_1_of_a_history_entry_leads_to_its_edits_and_its_work() {
    let entry = include_str!("../../../notation/tests/samples/history-entry-1.txt").trim();
    let (storage, puzzle) = (MemoryStorage::default(), Family::Digit.first_puzzle());
    let store = Store::new(storage.clone());
    store.restore(BACKUP_1).unwrap();
    // The link alone would now open unedited, on this later attempt.
    storage.wait(1000);
    let mut friend = Tab::alone(puzzle.clone());
    friend.play(3..4);
    Tab::open(&storage, friend.here()).play(4..7);
    assert_eq!(Tab::open(&storage, puzzle.clone()).moves(), 4);

    let app = AppState::new(puzzle, &Arrival::Revisit(WorkKeys::parse(entry).unwrap()), store);
    assert_eq!((app.session.here().title(), app.session.here().view().moves), ("Würfel", 2));
    assert_eq!(app.session.keys().to_string(), entry);
}

#[test]
fn a_backup_adds_to_another_machine_and_takes_nothing_from_it() {
    let link = Family::Happy.first_puzzle();
    let [mut home, mut school] = [(); 2].map(|()| Tab::alone(link.clone()));
    home.play(0..2);
    home.app.store.keep(Some(link.clone()));
    school.play(3..6);
    school.app.store.keep(Some(Family::Nine.first_puzzle()));
    let (store, backup) = (&school.app.store, home.app.store.backup());
    assert_eq!(store.restore(backup.as_bytes()).map(|it| it.added), Ok(2));
    assert_eq!(store.restore(format!("\u{feff}{backup}").as_bytes()).map(|it| it.added), Ok(0));
    let progress = |store: &Store| store.recent().iter().map(|it| it.progress).collect::<Vec<_>>();
    assert_eq!(progress(store), [Progress::Playing(3), Progress::Playing(2)]);
    assert_eq!(store.kept_puzzles().len(), 2);
}

#[test]
fn work_that_went_on_from_a_backup_takes_its_place() {
    let (mut home, school) = (Tab::alone(Family::Tower.first_puzzle()), Store::default());
    home.play(0..2);
    let earlier = home.app.store.backup();
    home.play(2..4);
    for backup in [&earlier, &home.app.store.backup(), &earlier] {
        school.restore(backup.as_bytes()).unwrap();
    }
    assert_eq!(
        school.recent().iter().map(|it| it.progress).collect::<Vec<_>>(),
        [Progress::Playing(4)]
    );
}

#[test]
fn a_file_that_is_no_backup_is_refused_with_its_cause() {
    let store = Store::default();
    for (file, error) in [
        (&b"RGBYWR"[..], BackupError::NotABackup),
        (br#"{"format": "other"}"#, BackupError::NotABackup),
        (&BACKUP_1[..300], BackupError::Damaged { line: 1 }),
        (br#"{"format": "tantalizer backup 2", "items": [1]}"#, BackupError::Newer),
    ] {
        assert_eq!(store.restore(file), Err(error));
    }
    let foreign = br#"{"format": "tantalizer backup 1", "items": {"another.site": "1"}}"#;
    assert_eq!((store.restore(foreign), store.keys("")), (Ok(Restored::default()), Vec::new()));
}

#[test]
fn a_record_that_cannot_be_read_is_left_alone() {
    let storage = MemoryStorage::default();
    let [mut tower, mut other] =
        [0, 1].map(|at| Tab::open(&storage, Family::Tower.library().swap_remove(at)));
    tower.play(0..1);
    other.play(0..1);
    let key = |tab: &Tab| tab.app.session.keys().to_string().split_once(' ').unwrap().1.to_owned();
    // The second is another puzzle's game, whose positions do not fit this one.
    for damaged in ["{".to_owned(), storage.read(&key(&other)).unwrap()] {
        storage.keys().iter().for_each(|it| storage.remove(it));
        storage.write(&key(&tower), &damaged);
        let mut tab = Tab::open(&storage, Family::Tower.first_puzzle());
        tab.play(0..2);
        assert_eq!((tab.moves(), storage.read(&key(&tower))), (2, Some(damaged)));
    }
}

#[test]
fn the_oldest_work_goes_first_and_homework_last() {
    let storage = MemoryStorage::default();
    let mut homework = Family::Tower.first_puzzle();
    homework.set_task(Task::Homework(Assignment {
        set: 1,
        student: 1,
        scheme: Scheme::PickedGraph,
    }));
    Tab::open(&storage, homework.clone()).play(0..1);
    let mut tab = Tab::open(&storage, Family::Nine.first_puzzle());
    let puzzle = |seed| tantalizer_notation::nine::Puzzle::generate(seed).into();
    for seed in 0..320 {
        tab.pick(puzzle(seed));
        tab.play(0..1);
    }
    assert_eq!(storage.keys().len(), 300);
    let moves = [homework, puzzle(0), puzzle(319)].map(|link| Tab::open(&storage, link).moves());
    assert_eq!(moves, [1, 0, 1]);
}

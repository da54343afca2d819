//! What has been solved: personal bests, the way up each ladder, and days running.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use tantalizer_notation::Family;
use tantalizer_notation::day::Day;
use tantalizer_notation::link::Link;
use tantalizer_notation::results::{Results, Score, Win};
use tantalizer_notation::title::GivenTitle;

use super::Store;

pub(super) const RESULTS: &str = "tantalizer.results.1";
/// Past this many the oldest wins go, but for those on ready puzzles.
const MOST_WINS: usize = 1000;

/// The stored results, as they were at one moment.
#[derive(Clone, Debug)]
pub struct Wins {
    results: Results,
    /// The date at that moment.
    pub today: Day,
}

/// A win counts for the puzzle, whatever it was set as.
fn identity(link: &Link) -> String {
    link.clone().untouched().identity()
}

fn day_of(title: &str) -> Option<Day> {
    if let GivenTitle::Daily { day, .. } = GivenTitle::read(title)? { Some(day) } else { None }
}

impl Wins {
    /// Whether a link's puzzle has been solved.
    pub fn has_solved(&self, link: &Link) -> bool {
        self.results.puzzles.contains_key(&identity(link))
    }

    /// The best score on it.
    pub fn best(&self, link: &Link) -> Option<Score> {
        self.results.puzzles.get(&identity(link))?.best
    }

    /// Whether a family's puzzle for today has been solved.
    pub fn has_solved_daily(&self, family: Family) -> bool {
        self.results.dailies.contains(&GivenTitle::Daily { family, day: self.today }.to_string())
    }

    pub(crate) fn counted_as_daily(&self, link: &Link) -> bool {
        self.results.dailies.contains(link.title())
    }

    /// On how many days in a row a daily puzzle of any family has been solved. Today may be yet to come.
    pub fn days_running(&self) -> usize {
        let days: BTreeSet<Day> = self.results.dailies.iter().filter_map(|it| day_of(it)).collect();
        let last = Some(self.today).filter(|it| days.contains(it)).or(self.today.previous());
        std::iter::successors(last, |day| day.previous()).take_while(|it| days.contains(it)).count()
    }

    /// The first unsolved rung above a link's puzzle, or else the first of all.
    pub fn next_rung(&self, link: &Link) -> Option<Link> {
        let mut rungs: Vec<Link> = link.family().ladder().into_iter().map(|it| it.link).collect();
        let own = identity(link);
        if let Some(at) = rungs.iter().position(|it| identity(it) == own) {
            rungs.rotate_left(at);
            rungs.remove(0);
        }
        rungs.into_iter().find(|it| !self.has_solved(it))
    }
}

impl Store {
    /// What has been solved.
    pub fn wins(&self) -> Wins {
        let results = self.read(RESULTS).and_then(|text| Results::read(&text)).unwrap_or_default();
        Wins { results, today: self.today() }
    }

    /// The lowest rung, if a link is to the puzzle that its family opens on, and no rung has been solved.
    pub(crate) fn warm_up(&self, link: &Link) -> Option<Link> {
        let ladder = Some(link.family()).filter(|it| it.first_puzzle() == *link)?.ladder();
        let wins = self.wins();
        let is_new = !ladder.iter().any(|it| wins.has_solved(&it.link));
        ladder.into_iter().next().filter(|_| is_new).map(|it| it.link)
    }

    pub(crate) fn record_win(&self, link: &Link, best: Option<Score>) {
        let Wins { mut results, today } = self.wins();
        results.add(identity(link), Win { changed: self.time_after(0), best });
        // A game that was begun before midnight may end after it.
        if day_of(link.title()).is_some_and(|day| day == today || Some(day) == today.previous()) {
            results.dailies.insert(link.title().into());
        }
        drop_oldest(&mut results);
        self.put(RESULTS, &results.write());
    }
}

fn drop_oldest(results: &mut Results) {
    if results.puzzles.len() > MOST_WINS {
        let ready: BTreeSet<String> =
            Family::ALL.into_iter().flat_map(Family::library).map(|it| it.identity()).collect();
        let mut wins: Vec<(String, Win)> =
            std::mem::take(&mut results.puzzles).into_iter().collect();
        tiny_sort::stable::sort_by_key(&mut wins, |(identity, win)| {
            Reverse((ready.contains(identity), win.changed))
        });
        results.puzzles = wins.into_iter().take(MOST_WINS).collect();
    }
}

//! Calendar dates, for the daily puzzle.

use std::fmt;

use time::{Date, Duration, Month, OffsetDateTime};

/// A date, wherever one is on Earth. It is written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The date on a clock that reads so many milliseconds after the start of 1970.
    pub fn at(milliseconds: i64) -> Self {
        let start = OffsetDateTime::UNIX_EPOCH;
        Self(start.saturating_add(Duration::milliseconds(milliseconds)).date())
    }

    /// Reads what `to_string` wrote.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-');
        let year = parts.next()?.parse().ok()?;
        let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok().map(Self)
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    /// The month, from 1.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    /// The day of the month.
    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// The seed of its puzzles: its digits, such as 20270131.
    pub fn seed(self) -> u64 {
        let year = u64::from(self.0.year().unsigned_abs());
        (year * 100 + u64::from(self.month())) * 100 + u64::from(self.day())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.month(), self.day())
    }
}

#[test]
fn days_follow_the_calendar() {
    let first_of_march = Day::read("2028-03-01").unwrap();
    assert_eq!(first_of_march.previous().unwrap().to_string(), "2028-02-29");
    assert_eq!(first_of_march.seed(), 20_280_301);
    assert_eq!(Day::at(86_399_999).to_string(), "1970-01-01");
    assert_eq!(Day::at(86_400_000).to_string(), "1970-01-02");
    assert_eq!(Day::read("2027-02-29"), None);
}

//! The moment of a build, as the project's own time zone sees it.

use crate::problem::{Problem, excerpt};
use jiff::tz::{self, TimeZone};
use jiff::{Timestamp, civil::Date};

/// When a command runs, or is told to think that it does.
#[derive(Clone, Copy, Debug)]
pub enum When {
    /// What a clock says.
    Instant(Timestamp),
    /// The end of this day in the project's time zone, so that all that is dated on it is due.
    Day(Date),
}

impl From<Timestamp> for When {
    fn from(instant: Timestamp) -> Self {
        Self::Instant(instant)
    }
}

impl From<Date> for When {
    fn from(day: Date) -> Self {
        Self::Day(day)
    }
}

/// The moment of a build.
#[derive(Clone, Debug)]
pub struct Now {
    /// The moment itself. A post with a later time is held back.
    pub instant: Timestamp,
    /// The project's `timezone`, in which dates and times with no offset are meant.
    pub zone: TimeZone,
    /// The date in that zone.
    pub today: Date,
}

impl Now {
    /// The moment `when`, seen from `zone`.
    pub fn new(when: When, zone: TimeZone) -> Self {
        match when {
            When::Instant(instant) => {
                Self { instant, today: zone.to_datetime(instant).date(), zone }
            }
            When::Day(today) => {
                let instant = zone.to_timestamp(today.at(23, 59, 59, 0));
                Self { instant: instant.unwrap_or(Timestamp::MAX), today, zone }
            }
        }
    }

    /// The latest day that has begun anywhere on Earth, which it does first at UTC+14.
    pub fn last_begun(&self) -> Date {
        tz::offset(14).to_datetime(self.instant).date()
    }
}

/// Reads a time zone's name, such as `Australia/Sydney`.
pub(super) fn zone(name: &str) -> Result<TimeZone, Problem> {
    let name = name.trim().replace(' ', "_");
    TimeZone::get(&name).map_err(|_| {
        let city = format!("/{}", name.rsplit('/').next().unwrap_or_default().to_lowercase());
        let mut known = tz::db().available().map(|zone| zone.to_string());
        let hint = match known.find(|zone| zone.to_lowercase().ends_with(&city)) {
            Some(zone) => format!("did you mean \"{zone}\"?"),
            None => "name a region and its main city, such as \"Europe/Paris\"".to_owned(),
        };
        Problem::new(format!("unknown time zone \"{}\"", excerpt(&name))).hint(hint)
    })
}

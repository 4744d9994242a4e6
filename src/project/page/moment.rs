//! The dates and times of front matter, and the dates that file names and addresses hold.

use crate::problem::{Problem, excerpt};
use crate::project::fields;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};

/// Dates with their months spelt out, which cannot be misread either.
const SPELT_OUT: [&str; 4] = ["%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y"];
/// The zones that email's dates may name, and the European ones, with their hours from UTC.
const ZONES: [(&str, i32); 14] = [
    ("z", 0),
    ("utc", 0),
    ("gmt", 0),
    ("est", -5),
    ("edt", -4),
    ("cst", -6),
    ("cdt", -5),
    ("mst", -7),
    ("mdt", -6),
    ("pst", -8),
    ("pdt", -7),
    ("bst", 1),
    ("cet", 1),
    ("cest", 2),
];

/// A day, and a time on it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The day as it was typed, which is the one to show.
    pub date: Date,
    /// The time, or the start of the day if none was given.
    pub instant: Timestamp,
}

impl Moment {
    /// The start of a day in `zone`.
    pub(super) fn start_of(date: Date, zone: &TimeZone) -> Self {
        Self::at(date, Time::midnight(), zone)
    }

    fn at(date: Date, time: Time, zone: &TimeZone) -> Self {
        // Only the last days of the year 9999 are out of range.
        let instant = zone.to_timestamp(date.to_datetime(time)).unwrap_or(Timestamp::MAX);
        Self { date, instant }
    }

    /// Reads a date whose month has a name, as people and email write it.
    fn spelt_out(text: &str, zone: &TimeZone) -> Option<Self> {
        if let Ok(mailed) = jiff::fmt::rfc2822::parse(text) {
            return Some(Self { date: mailed.date(), instant: mailed.timestamp() });
        }
        let date = SPELT_OUT.iter().find_map(|form| Date::strptime(form, text).ok())?;
        Some(Self::start_of(date, zone))
    }

    /// Reads a date, with or without a time. A time with no offset of its own is in `zone`.
    pub(super) fn read(text: &str, zone: &TimeZone) -> Result<Self, Problem> {
        let text = text.trim();
        let date = match fields::date(text) {
            Ok(date) => date,
            Err(problem) => return Self::spelt_out(text, zone).ok_or(problem),
        };
        let Some((_, clock)) = text.split_once(['T', 't', ' ']) else {
            return Ok(Self::start_of(date, zone));
        };
        let (time, offset) = time_of_day(&clock.to_lowercase()).ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a time of day", excerpt(clock.trim())))
                .hint("write it as 2027-01-31 18:30, or with its offset as 2027-01-31 18:30 +01:00")
        })?;
        Ok(Self::at(date, time, offset.map(TimeZone::fixed).as_ref().unwrap_or(zone)))
    }
}

/// Reads `9:05`, `9:05 pm`, `21:05:00.5z` or `21:05:00 +0100 cet`.
fn time_of_day(text: &str) -> Option<(Time, Option<Offset>)> {
    let text = text.trim();
    let end = text.find(|letter: char| !letter.is_ascii_digit() && !":.".contains(letter));
    let (clock, rest) = text.split_at(end.unwrap_or(text.len()));
    let rest = rest.trim_start();
    let (time, rest) = match rest.get(..2) {
        Some(half @ ("am" | "pm")) => {
            let forms = ["%I:%M:%S%p", "%I:%M%p", "%I%p"];
            (
                forms.iter().find_map(|form| Time::strptime(form, format!("{clock}{half}")).ok()),
                &rest[2..],
            )
        }
        _ => (
            ["%H:%M:%S%.f", "%H:%M"].iter().find_map(|form| Time::strptime(form, clock).ok()),
            rest,
        ),
    };
    match rest.split(['[', ' ']).find(|word| !word.is_empty()) {
        Some(zone) => Some((time?, Some(offset(zone)?))),
        None => Some((time?, None)),
    }
}

/// Reads `+01:00`, `-0530`, `+1`, `utc+1` or `cet`.
fn offset(text: &str) -> Option<Offset> {
    if let Some((_, hours)) = ZONES.iter().find(|(name, _)| *name == text) {
        return Offset::from_seconds(hours * 3600).ok();
    }
    let (sign, digits) =
        text.trim_start_matches("utc").trim_start_matches("gmt").split_at_checked(1)?;
    let number: u16 = digits.replace(':', "").parse().ok()?;
    let (hours, minutes) =
        if digits.len() <= 2 { (number, 0) } else { (number / 100, number % 100) };
    let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
    match sign {
        "+" => Offset::from_seconds(seconds).ok(),
        "-" => Offset::from_seconds(-seconds).ok(),
        _ => None,
    }
}

/// The date that a name such as `2027-01-31-corners` starts with, and the rest of the name.
pub fn split_date(name: &str) -> Option<(Date, &str)> {
    let mut parts = name.splitn(3, ['-', '_', '.']);
    let (year, month, rest) = (parts.next()?, parts.next()?, parts.next()?);
    let (day, rest) = rest.split_once(['-', '_', ' ', '.']).unwrap_or((rest, ""));
    Some((date_of(year, month, day)?, rest.trim_start_matches(['-', ' '])))
}

/// The date in a path or an address: at the start of a name, or as `2027/01/31/`.
pub(super) fn date_in(path: &str) -> Option<Date> {
    let names: Vec<_> = path.split('/').collect();
    let named = names.iter().rev().find_map(|name| Some(split_date(name)?.0));
    let day = |name: &'_ str| name.split('.').next().unwrap_or_default().to_owned();
    named.or_else(|| names.windows(3).find_map(|run| date_of(run[0], run[1], &day(run[2]))))
}

fn date_of(year: &str, month: &str, day: &str) -> Option<Date> {
    let is_dated = year.len() == 4 && month.len() <= 2 && day.len() <= 2;
    let year = year.parse().ok().filter(|year| is_dated && *year >= 1000)?;
    Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_other_generators_write_them() {
        let zone = TimeZone::get("Australia/Sydney").unwrap();
        for (text, instant) in [
            ("2027-01-02", "2027-01-01T13:00:00Z"),
            ("2027-1-2 9:05", "2027-01-01T22:05:00Z"),
            ("2027-01-02 9:05 PM", "2027-01-02T10:05:00Z"),
            ("2027-01-02T09:05:30.5Z", "2027-01-02T09:05:30.5Z"),
            ("2027-01-02T09:05:00-05:30", "2027-01-02T14:35:00Z"),
            ("2027-01-02 09:05:00 +0100 CET", "2027-01-02T08:05:00Z"),
            ("2027-01-02 09:05 PST", "2027-01-02T17:05:00Z"),
            ("Sat, 02 Jan 2027 09:05:00 +0100", "2027-01-02T08:05:00Z"),
            ("January 2, 2027", "2027-01-01T13:00:00Z"),
        ] {
            let moment = Moment::read(text, &zone).unwrap();
            assert_eq!(
                [moment.date.to_string(), moment.instant.to_string()],
                ["2027-01-02", instant]
            );
        }
        for text in
            ["2027-01-02 25:00", "2027-01-02 noon", "2027-01-02 9:05 +99", "2027-01-02 9:05é"]
        {
            assert!(Moment::read(text, &zone).is_err(), "{text}");
        }
    }
}

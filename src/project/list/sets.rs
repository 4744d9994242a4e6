//! The themes that a `Set` or a `Date` column keeps together as one board.

use super::{Theme, folded, spaced};
use crate::problem::{Place, Problem, Problems, excerpt};
use crate::project::fields;
use jiff::civil::Date;
use std::collections::HashMap;

/// Themes that are dealt together, exactly as written.
#[derive(Debug)]
pub struct Set {
    /// What the `Set` column says, or else the date.
    pub name: String,
    /// The day whose daily it is. No two sets have the same.
    pub date: Option<Date>,
    /// Places in the list's themes.
    pub themes: Vec<usize>,
    /// Where it begins.
    pub place: Place,
}

#[derive(Debug)]
pub struct TypedDate {
    pub text: String,
    pub place: Place,
}

pub fn gather(themes: &[Theme]) -> Result<Vec<Set>, Problems> {
    let dates = dates(themes)?;
    // `Set` may start again from 1 on each day, or a set may have its date on its first row only.
    let (mut sets, mut latest) = (Vec::<Set>::new(), HashMap::<_, usize>::new());
    let mut by_date = HashMap::<Date, usize>::new();
    for (index, (theme, date)) in themes.iter().zip(dates).enumerate() {
        let Some(name) = theme.set.clone().or(date.map(|date| date.to_string())) else { continue };
        let key = folded(&name);
        let on_that_day = date.and_then(|date| by_date.get(&date)).copied();
        let of_that_name =
            latest.get(&key).copied().filter(|&set| date.is_none() || sets[set].date.is_none());
        let number = on_that_day.or(of_that_name).unwrap_or(sets.len());
        if number == sets.len() {
            sets.push(Set { name, date, themes: Vec::new(), place: theme.place.clone() });
        } else if theme.set.is_some() && folded(&sets[number].name) != key {
            let (first, second) = (excerpt(&sets[number].name), excerpt(&name));
            let problem =
                Problem::new(format!("the sets \"{first}\" and \"{second}\" have one date"));
            return Err(problem.hint("a day has one daily: change a date").at(&theme.place).into());
        }
        if let Some(date) = date {
            sets[number].date = Some(date);
            by_date.insert(date, number);
        }
        sets[number].themes.push(index);
        latest.insert(key, number);
    }
    Ok(sets)
}

/// Each theme's date. A spreadsheet saves dates in its country's order, which the column as a whole
/// may show.
fn dates(themes: &[Theme]) -> Result<Vec<Option<Date>>, Problems> {
    let in_order = |day_first: bool| {
        let read = |typed: &TypedDate| {
            let year_first = with_year_first(&typed.text, day_first);
            let date = year_first.and_then(|text| fields::date(&text).ok());
            let date = date.or_else(|| with_month_named(&typed.text));
            date.map_or_else(|| fields::date(&typed.text), Ok)
                .map_err(|fault| fault.at(&typed.place))
        };
        Problems::gather(themes.iter().map(|theme| theme.date.as_ref().map(read).transpose()))
    };
    match (in_order(true), in_order(false)) {
        (Ok(day_first), Ok(month_first)) => {
            let unclear = (0..themes.len()).find(|&index| day_first[index] != month_first[index]);
            let Some(typed) = unclear.and_then(|index| themes[index].date.as_ref()) else {
                return Ok(day_first);
            };
            let text = excerpt(&typed.text);
            Err(Problem::new(format!("\"{text}\" could start with the day or with the month"))
                .hint("write the year, the month and the day: 2027-01-31")
                .at(&typed.place)
                .into())
        }
        (Ok(dates), Err(_)) | (Err(_), Ok(dates)) => Ok(dates),
        (Err(problems), Err(_)) => Err(problems),
    }
}

/// `2027-01-31`, from `31/01/2027` or `01/31/2027`. With full stops, the day always comes first.
fn with_year_first(text: &str, day_first: bool) -> Option<String> {
    let parts: Vec<_> = text.split(' ').next()?.split(['/', '.', '-']).collect();
    let [first, second, year] = parts[..] else { return None };
    let (day, month) =
        if day_first || text.contains('.') { (first, second) } else { (second, first) };
    (year.len() == 4).then(|| format!("{year}-{month}-{day}"))
}

/// A date such as `31 January 2027`, `Jan 31, 2027` or `31-Jan-2027`.
fn with_month_named(text: &str) -> Option<Date> {
    let text = spaced(&text.replace([',', '-'], " "));
    let formats = ["%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"];
    let date = formats.into_iter().find_map(|format| Date::strptime(format, &text).ok());
    // In `27-Jan-31`, either number could be the year.
    date.filter(|date| date.year() >= 1000)
}

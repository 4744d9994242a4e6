//! The themes that a `Set` or a `Date` column keeps together as one board.

use super::{Theme, dates, folded};
use crate::problem::{Place, Problem, Problems, excerpt};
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

pub fn gather(themes: &[Theme]) -> Result<Vec<Set>, Problems> {
    let typed: Vec<_> = themes.iter().map(|theme| theme.date.as_ref()).collect();
    let dates = dates::read_column(&typed)?;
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

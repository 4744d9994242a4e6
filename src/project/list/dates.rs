//! A spreadsheet's column of dates.

use super::spaced;
use crate::problem::{Place, Problem, Problems, excerpt};
use crate::project::fields;
use jiff::civil::Date;

#[derive(Debug)]
pub struct TypedDate {
    pub text: String,
    pub place: Place,
}

/// Each row's date. A spreadsheet saves dates in its country's order, which the column as a whole
/// may show.
pub fn read_column(column: &[Option<&TypedDate>]) -> Result<Vec<Option<Date>>, Problems> {
    let in_order = |day_first: bool| {
        let read = |typed: &TypedDate| {
            let year_first = with_year_first(&typed.text, day_first);
            let date = year_first.and_then(|text| fields::date(&text).ok());
            let date = date.or_else(|| with_month_named(&typed.text));
            date.map_or_else(|| fields::date(&typed.text), Ok)
                .map_err(|fault| fault.at(&typed.place))
        };
        Problems::gather(column.iter().map(|typed| typed.map(read).transpose()))
    };
    match (in_order(true), in_order(false)) {
        (Ok(day_first), Ok(month_first)) => {
            let unclear = (0..column.len()).find(|&index| day_first[index] != month_first[index]);
            let Some(typed) = unclear.and_then(|index| column[index]) else {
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

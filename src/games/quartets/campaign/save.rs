//! The campaign as text. The first line has fields between semicolons: the format, the numbers of
//! the progress and of the attempt, the board's code, and the session's own save. The fail log
//! follows it.

use super::attempt::Attempt;
use super::level::Level;
use super::lives::{self, Lives};
use super::progress::{LOG_HEADER, Progress};
use super::rules::Campaign;
use crate::kit::{Puzzle, board::small_number};
use crate::play::{Outside, Player};

const FORMAT: &str = "1";

pub fn write(Campaign { progress, attempt, .. }: &Campaign) -> String {
    let Progress { level, fails, lives, coins, streak, stars, pars, log } = progress;
    let mut save = FORMAT.to_owned();
    let earned = [lives.since, lives.left, level.0, *fails, *coins, *streak, *stars, *pars];
    for number in
        earned.into_iter().chain([attempt.purchases, attempt.free_clues, attempt.failed.into()])
    {
        save = save + ";" + &number.to_string();
    }
    save + ";" + &attempt.table().puzzle.code() + ";" + &attempt.session.save() + "\n" + log
}

/// `None` if the save is damaged, or of another format.
pub fn read(save: &str, outside: Outside) -> Option<Campaign> {
    let (line, log) = save.split_once('\n').filter(|(_, log)| log.starts_with(LOG_HEADER))?;
    let mut fields = line.split(';');
    fields.next().filter(|&format| format == FORMAT)?;
    let since = fields.next()?.parse().ok()?;
    let mut number = || small_number(fields.next()?);
    let progress = Progress {
        lives: Lives { since, left: number().filter(|&left| left <= lives::MOST)? },
        level: Level(number().filter(|level| (1..=Level::LAST.0).contains(level))?),
        fails: number()?,
        coins: number()?,
        streak: number()?,
        stars: number()?,
        pars: number()?,
        log: log.to_owned(),
    };
    let (purchases, free_clues, failed) = (number()?, number()?, number()? > 0);
    let puzzle = Puzzle::decode(fields.next()?)?;
    let mut attempt = Attempt { purchases, free_clues, failed, ..Attempt::new(puzzle) };
    attempt.session.restore(fields.next()?, outside)?;
    fields.next().is_none().then(|| Campaign::resume(progress, attempt, outside.now))
}

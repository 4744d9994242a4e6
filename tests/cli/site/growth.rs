//! A site's size, which grows no faster than what is in it.

use super::collection;
use crate::sandbox::Sandbox;
use puzzlefolio::games;

#[test]
fn ten_times_the_collections_take_at_most_twelve_times_the_bytes() {
    let bytes = |count: usize| {
        let one = |number| collection("pipes", &format!("count = 2\nslug = \"set-{number}\""));
        let sandbox = Sandbox::project(&(0..count).map(one).collect::<String>());
        sandbox.run("build").succeeds();
        let listed = sandbox.page("pipes/index.html").texts(".menu a").len();
        assert_eq!(listed, count, "the game's own page leads to every collection");
        sandbox.files("output/site/pipes").values().map(Vec::len).sum::<usize>()
    };
    let (few, many) = (bytes(12), bytes(120));
    assert!(many <= few * 12, "{few} bytes grew to {many}");
}

/// Cloudflare Pages takes no more.
#[test]
fn three_years_of_a_daily_for_every_game_fit_in_twenty_thousand_files() {
    const DAYS: usize = 3 * 365 + 1;
    /// A daily has a share picture for 30 days either side of the build.
    const PICTURED_DAYS: usize = 61;
    let names: Vec<_> = games::ALL.iter().map(|game| game.name()).collect();
    let files = |days: usize, built: &str| {
        let sandbox = Sandbox::project(&format!(
            "base_url = \"https://example.org/\"\noffline = true\n\
             [daily]\nstart = 2027-01-01\ndays = {days}\ndifficulty = \"easy\"\ngames = {names:?}"
        ));
        sandbox.run(&format!("build --date {built}")).succeeds();
        sandbox.files("output/site").len()
    };
    let (one_day, two_days) = (files(1, "2027-02-02"), files(2, "2027-02-02"));
    let each_day = two_days - one_day;
    assert_eq!(each_day, names.len() + 1, "a page for each game, and one script for all");
    let pictures_a_day = files(1, "2027-01-31") - one_day;
    assert_eq!(pictures_a_day, names.len());
    let total = one_day + each_day * (DAYS - 1) + pictures_a_day * PICTURED_DAYS;
    assert!(total <= 20_000, "{total} files");
}

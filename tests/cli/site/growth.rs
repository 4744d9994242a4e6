//! A site's size, which grows no faster than what is in it.

use super::collection;
use crate::sandbox::Sandbox;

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

#[test]
fn a_day_of_dailies_takes_a_page_for_each_and_one_file_for_all() {
    let files = |days: usize| {
        let sandbox = Sandbox::project(&format!(
            "[daily]\nstart = 2027-01-01\ndays = {days}\ndifficulty = \"easy\"\ngames = [\"pipes\", \"twinline\"]"
        ));
        sandbox.run("build --date 2027-01-01").succeeds();
        sandbox.files("output/site").len()
    };
    assert_eq!(files(12) - files(2), 10 * (2 + 1));
}

//! Dailies that readers may have played stay as they are, unless the author passes `--past`.

use super::{LOCK, codes};
use crate::sandbox::{Run, Sandbox};
use std::fs;

const CONFIG: &str = "puzzlefolio.toml";

/// Twenty days from 1 March, built on the tenth.
fn running() -> Sandbox {
    let daily = "[daily]\nstart = 2030-03-01\ndays = 20\ngames = \"pipes\"\ndifficulty = \"easy\"";
    let sandbox = Sandbox::project(daily);
    sandbox.run("build --date 2030-03-10").succeeds();
    sandbox
}

#[test]
fn every_edit_that_withdraws_a_played_day_stops() {
    for (from, to) in [("03-01", "03-05"), ("days = 20", "days = 5"), ("\"pipes\"", "\"twinline\"")]
    {
        let sandbox = running();
        let before = sandbox.edit(CONFIG, from, to).files("");
        for command in ["check", "build", "lock prune"] {
            sandbox.run(&format!("{command} --date 2030-03-10")).fails(&["pipes/daily", "--past"]);
        }
        assert!(sandbox.files("") == before);
        sandbox.run("build --past --date 2030-03-10").succeeds();
        sandbox.run("build --locked --date 2030-04-01").succeeds();
    }
}

#[test]
fn a_day_that_is_brought_back_has_its_puzzle_and_is_held_again() {
    let sandbox = running();
    let first = sandbox.page("pipes/daily/2030-03-01.html").code();
    sandbox.edit(CONFIG, "03-01", "03-02").run("build --past --date 2030-03-10").succeeds();
    assert!(!sandbox.has("output/site/pipes/daily/2030-03-01.html"));
    sandbox.edit(CONFIG, "03-02", "03-01").run("build --date 2030-03-10").succeeds();
    assert_eq!(sandbox.page("pipes/daily/2030-03-01.html").code(), first);
    sandbox.edit(CONFIG, "03-01", "03-02").run("build --date 2030-03-10").fails(&["--past"]);
}

#[test]
fn days_withdrawn_before_they_began_stop_no_later_build() {
    let sandbox = running();
    sandbox.edit(CONFIG, "days = 20", "days = 15").run("build --date 2030-03-10").succeeds();
    sandbox.run("build --locked --date 2030-04-01").succeeds();
}

#[test]
fn a_refresh_spares_every_day_that_has_begun_somewhere() {
    let sandbox = running();
    let before = codes(&sandbox, "pipes/daily");
    sandbox.edit(CONFIG, "\"test\"", "\"other\"");
    let refresh = |what: &str| sandbox.run(&format!("lock refresh {what} --date 2030-03-10"));
    for what in ["pipes", "--all", "pipes/daily --from 2030-03-11"] {
        refresh(what).fails(&["may have played", "--from 2030-03-12", "--past"]);
    }
    refresh("--all --from 2030-03-12").succeeds();
    refresh("--all").succeeds();
    let after = codes(&sandbox, "pipes/daily");
    assert!(after[..11] == before[..11] && after[11] != before[11]);
    refresh("pipes --from 2030-03-01 --past").succeeds();
    assert_ne!(codes(&sandbox, "pipes/daily")[0], before[0]);
}

#[test]
fn with_no_seed_a_lost_lock_stops_the_build() {
    let sandbox = Sandbox::new();
    sandbox.write(CONFIG, "title = \"T\"\ngames = \"pipes\"").run("build").succeeds();
    fs::remove_file(sandbox.path(LOCK)).unwrap();
    let before = sandbox.files("");
    sandbox.run("build").fails(&["puzzlefolio.lock is missing"]);
    assert!(sandbox.files("") == before);
    fs::remove_dir_all(sandbox.path("output")).unwrap();
    Run::of(sandbox.command("build").env("CI", "true"), b"").fails(&["each run in CI"]);
    sandbox.run("build").succeeds();
}

#[test]
fn the_time_zone_decides_which_day_it_is() {
    use puzzlefolio::project::Project;
    let sandbox = Sandbox::project("timezone = \"Australia/Sydney\"\ngames = []");
    let instant: jiff::Timestamp = "2030-03-09T14:00Z".parse().unwrap();
    let now = Project::open(&sandbox.path(""), instant.into()).ok().unwrap().config.now;
    assert_eq!([now.today, now.last_begun()].map(|day| day.to_string()), ["2030-03-10"; 2]);
    sandbox.write("content/post.md", "+++\ndate = 2030-03-10\n+++\nNews");
    puzzlefolio::build(&sandbox.path(""), &puzzlefolio::Options::new(instant), &()).unwrap();
    assert!(sandbox.has("output/site/post.html"));
    sandbox.configure("timezone = \"Sydney\"").run("check").fails(&["\"Australia/Sydney\"?"]);
}

#[test]
fn init_writes_the_machines_time_zone() {
    let sandbox = Sandbox::new();
    Run::of(sandbox.command("init").env("TZ", "Asia/Tokyo"), b"").succeeds();
    assert!(sandbox.read(CONFIG).contains("timezone = \"Asia/Tokyo\""));
}

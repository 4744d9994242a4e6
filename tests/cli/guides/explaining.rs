//! Embeds that explain a puzzle, and those that name one of the site's own.

use super::{embed, project};
use crate::sandbox::Sandbox;
use puzzlefolio::{games, kit::Status};

#[test]
fn every_game_has_a_walkthrough_with_the_solvers_reasons() {
    for game in games::ALL {
        let (sandbox, name) = (project(), game.name());
        let settings =
            format!("game = \"{name}\"\ndifficulty = \"easy\"\nseed = 7\nshow = \"walkthrough\"");
        sandbox.write("content/a.md", embed(&settings)).run("build").succeeds();
        sandbox.assert_site_is_whole();
        let page = sandbox.page("a.html");
        let solved = sandbox.pipe("solve --explain", page.code()).succeeds().records().remove(0);
        let steps = solved["steps"].as_array().unwrap();
        let reasons: Vec<_> = steps.iter().map(|step| step["say"].as_str().unwrap()).collect();
        assert_eq!(page.texts(".stages li"), reasons, "{name}");
        assert_eq!(page.texts(".stages p").len(), 1, "{name} ends with its win");
        assert_eq!(page.values(".board", "data-mode"), ["walkthrough"]);
    }
}

#[test]
fn notes_take_the_place_of_reasons_and_a_walkthrough_may_start_late() {
    let sandbox = project();
    let settings =
        "game = \"pinwheel\"\nseed = 7\nshow = \"walkthrough\"\nnotes = [\"\", \"<b>Mine\"]";
    sandbox.write("content/a.md", embed(settings)).run("build").succeeds();
    let (page, code) = (sandbox.page("a.html"), sandbox.page("a.html").code());
    let steps = page.texts(".stages li");
    assert!(!steps[0].is_empty() && steps[1] == "<b>Mine");
    let first = &sandbox.pipe("solve --explain", code).records()[0]["steps"][0]["moves"][0];
    sandbox
        .edit("content/a.md", "notes", &format!("moves = {first}\nnotes"))
        .run("build")
        .succeeds();
    assert_eq!(sandbox.page("a.html").texts(".stages li").len(), steps.len() - 1);
    sandbox.edit("content/a.md", "[\"\",", &format!("[{}", "\"\", ".repeat(30)));
    sandbox.run("build").fails(&["a.md:7:", "31 notes"]);
}

#[test]
fn arrows_and_labels_are_drawn_and_boards_stand_side_by_side() {
    let sandbox = project();
    let board = |show| {
        embed(&format!(
            "game = \"pipes\"\nshow = \"{show}\"\narrows = [\"A1>C3\"]\nlabels = {{ B2 = \"<x>\" }}"
        ))
    };
    let text = [board("figure"), board("play"), "Text".into(), board("answer")].concat();
    sandbox.write("content/a.md", text).run("build").succeeds();
    let page = sandbox.page("a.html");
    assert_eq!(page.texts("text").iter().filter(|text| *text == "<x>").count(), 3);
    assert_eq!(page.texts(".overlay text"), ["<x>"]);
    assert_eq!(page.texts(".side-by-side > figure").len(), 2);
    for (setting, part) in [
        ("arrows = [\"A1\"]", "not an arrow"),
        ("arrows = [\"A1>a1\"]", "to itself"),
        ("labels = { Z9 = \"x\" }", "\"Z9\" is not a cell"),
        ("notes = [\"x\"]", "walkthrough"),
    ] {
        let text = embed(&format!("game = \"pipes\"\n{setting}"));
        project().write("content/a.md", text).run("check").fails(&["a.md:4:", part]);
    }
}

#[test]
fn an_embed_can_name_a_collections_puzzle_or_todays_daily() {
    let sandbox = Sandbox::project(
        "[[collection]]\ngame = \"pipes\"\ndifficulty = \"easy\"\ncount = 3\n\
         [daily]\nstart = 2027-01-01\ndays = 3\ngames = [\"pipes\"]\ndifficulty = \"easy\"",
    );
    sandbox.write("content/a.md", embed("puzzle = \"pipes/easy/3\""));
    sandbox.write("content/b.md", embed("daily = \"pipes\"\ncaption = \"Today\""));
    sandbox.write("content/pipes/easy/index.md", "Gentle ones.");
    sandbox.run("build --date 2027-01-02").succeeds();
    sandbox.assert_site_is_whole();
    assert_eq!(sandbox.page("a.html").code(), sandbox.page("pipes/easy/3.html").code());
    assert_eq!(sandbox.page("b.html").code(), sandbox.page("pipes/daily/2027-01-02.html").code());
    assert_eq!(sandbox.page("pipes/easy/index.html").texts(".prose p"), ["Gentle ones."]);
    let answer = sandbox.page("pipes/easy/3-answer.html");
    assert_eq!(answer.values(".offer [data-mode=walkthrough]", "data-puzzle"), [answer.code()]);
    for (setting, part) in [
        ("puzzle = \"pipes/easy/4\"", "from 1 to 3"),
        ("puzzle = \"pipes/esay/1\"", "did you mean \"pipes/easy\"?"),
        ("daily = \"twinline\"", "unknown daily"),
        ("daily = \"pipes\"\nshow = \"answer\"", "only be played"),
    ] {
        sandbox.write("content/a.md", embed(setting)).run("check").fails(&["a.md:3:", part]);
    }
}

#[test]
fn two_lists_of_one_name_cannot_share_a_board() {
    let sandbox = project();
    for folder in ["a", "b"] {
        let groups: String =
            (0..8).map(|n| format!("{folder}{n},{folder}a{n},b{n},c{n},d{n}\n")).collect();
        sandbox.write(&format!("content/{folder}/list.csv"), groups);
        sandbox.write(
            &format!("content/{folder}/post.md"),
            embed("game = \"quartets\"\ngroups = \"list.csv\""),
        );
    }
    sandbox.run("check").fails(&["b/post.md:2", "a/post.md:2", "another list"]);
}

#[test]
fn the_walkthrough_of_each_of_the_samples_collected_and_embedded_boards_ends_in_a_win() {
    let lock =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzlefolio.lock")).unwrap();
    let mut checked = 0;
    for line in lock.lines() {
        // A collection's lines start with its game and number their puzzles; dailies have dates.
        let [name, slot, _, code] = line.split(' ').collect::<Vec<_>>()[..] else { continue };
        let is_collected =
            games::named(name.split('/').next().unwrap()).is_ok() && slot.parse::<u32>().is_ok();
        if is_collected || name.starts_with("embed/") {
            let puzzle = games::read_line(code).unwrap().solve().unwrap().unwrap();
            let moves = puzzle.steps().unwrap().into_iter().flat_map(|step| step.moves);
            let table = puzzle.puzzle().table(&moves.collect::<Vec<_>>(), None).unwrap();
            assert_eq!(table.status(), Status::Won, "{name} {slot}");
            checked += 1;
        }
    }
    assert!(checked >= 100, "{checked}");
}

#[test]
fn an_embed_speaks_the_sites_language() {
    let sandbox = Sandbox::project("games = []\nlanguage = \"de\"");
    let board = embed("game = \"quartets\"\nseed = 7\nshow = \"answer\"");
    sandbox.write("content/a.md", &board).run("build").succeeds();
    let english = project();
    english.write("content/a.md", &board).run("build").succeeds();
    assert_ne!(
        sandbox.page("a.html").texts("figure text"),
        english.page("a.html").texts("figure text")
    );
}

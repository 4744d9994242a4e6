//! What `solve` reads besides codes, and what it adds when asked.

use crate::sandbox::Sandbox;
use puzzlefolio::games;

#[test]
fn every_game_reads_back_the_boards_that_it_prints() {
    let sandbox = Sandbox::new();
    for game in games::ALL {
        let variants = game.variants().iter().filter(|_| game.setting("variant").is_some());
        let variants = variants.map(|variant| format!("--variant {}", variant.name));
        for flags in variants.chain([String::new()]) {
            let generate = format!("generate {} -d easy -n 3 -s 1 {flags}", game.name());
            let drawn = sandbox.run(&generate).succeeds().out;
            let solve = format!("solve --game {}", game.name());
            let typed = format!("\n\n{}\n\n", drawn.replace('\n', "\r\n"));
            let records = sandbox.pipe(&solve, typed).succeeds().records();
            let redrawn = records.iter().map(|record| {
                games::read_code(record["code"].as_str().unwrap()).unwrap().notation()
            });
            assert_eq!(redrawn.collect::<Vec<_>>().join("\n"), drawn, "{generate}");
        }
    }
}

#[test]
fn a_faulty_drawing_is_named_by_its_line() {
    let sandbox = Sandbox::new();
    let drawn = sandbox.run("generate twinline -d easy -s 1").out;
    let typed = format!("{drawn}\n1 . ?\n. . 2\n\n{drawn}");
    sandbox.pipe("solve --game twinline", typed).fails(&["<stdin>:8"]);
    sandbox.pipe("solve --game twinline", "2x2:3c48").fails(&["a pipes puzzle among twinline"]);
}

#[test]
fn explain_adds_steps_in_the_language_asked_for() {
    let sandbox = Sandbox::new();
    let code = sandbox.run("generate pipes -d easy -s 1 --format code").out;
    let steps = |flags: &str| sandbox.pipe(flags, &code).succeeds().records()[0]["steps"].clone();
    let (english, french) = (steps("solve --explain"), steps("solve --explain --language fr"));
    assert!(english[0]["technique"].is_string() && english[0]["cells"].is_array());
    assert_ne!(english[0]["say"], french[0]["say"]);
    assert!(steps("solve").is_null());
    sandbox.pipe("solve --language xx", &code).fails(&["unknown language"]);
}

#[test]
fn games_lists_every_level_and_setting() {
    let listed = Sandbox::new().run("games").succeeds().out;
    for game in games::ALL {
        let entry = listed.split("\n\n").find(|entry| entry.starts_with(game.name())).unwrap();
        assert!(
            game.levels()
                .iter()
                .all(|level| entry.contains(&format!("{} ({})", level.name, level.size)))
        );
        assert!(game.settings().iter().all(|setting| entry.contains(setting.name)));
    }
}

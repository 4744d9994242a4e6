//! What `games`, `generate` and `solve` show to a person.

use crate::sandbox::Sandbox;
use puzzlefolio::games;

/// What a command prints when a terminal is its standard output.
fn on_a_terminal(arguments: &str) -> String {
    let command = format!("'{}' {arguments}", env!("CARGO_BIN_EXE_puzzlefolio"));
    Sandbox::new().tool("script", &["-qec", &command, "/dev/null"]).succeeds().out.replace('\r', "")
}

#[test]
fn a_terminal_gets_diagrams_unless_a_format_is_named() {
    assert!(on_a_terminal("generate maze -d easy -s 1").starts_with("Maze, Easy, 10x10\n┌"));
    assert!(on_a_terminal("generate maze -d easy -s 1 -f text").starts_with("#####"));
    let board = "generate twinline -s 1 -f code";
    let piped = format!("{board} | '{}' solve", env!("CARGO_BIN_EXE_puzzlefolio"));
    assert!(on_a_terminal(&piped).contains('━'));
    assert!(on_a_terminal(&format!("{piped} -f json")).starts_with("{\"code\""));
}

#[test]
fn every_game_shows_a_board_with_its_code_and_then_more_for_its_answer() {
    let sandbox = Sandbox::new();
    for game in games::ALL {
        let generate = format!("generate {} -d easy -s 1 -f diagram", game.name());
        let shown = sandbox.run(&generate).succeeds().out;
        let (board, code) = shown.trim_end().rsplit_once('\n').unwrap();
        let answer = sandbox.pipe("solve -f diagram", code).succeeds().out;
        assert_eq!(answer.lines().next(), board.lines().next());
        assert!(answer.lines().any(|line| !board.contains(line)), "{answer}");
        let explained = sandbox.pipe("solve -f diagram --explain", code).succeeds().out;
        assert!(explained.starts_with(answer.trim_end()) && explained.contains("\n  1. "));
    }
}

#[test]
fn a_loop_is_drawn_round_its_numbers() {
    let solved = Sandbox::new().pipe("solve -g slitherlink -f diagram", "3 3\n1 1\n").succeeds();
    let drawn: Vec<_> = solved.out.trim_end().lines().skip(1).collect();
    assert_eq!(drawn, ["┌───────┐", "│ 3   3 │", "└───────┘", "  1   1", "·   ·   ·"]);
}

#[test]
fn a_second_solution_is_mentioned() {
    let solved = Sandbox::new().pipe("solve -f diagram", ".".repeat(81)).succeeds();
    assert!(solved.out.contains("more than one solution"));
}

#[test]
fn every_game_lists_its_levels_sizes_and_settings() {
    for game in games::ALL {
        let listed = Sandbox::new().run(&format!("games {}", game.name())).succeeds().out;
        let settings = game.settings().iter().map(|setting| setting.name);
        for key in settings.chain(["difficulty", "size"]) {
            assert!(listed.contains(&format!("\n  {key} ")), "{listed}");
        }
    }
    assert!(Sandbox::new().run("games sudoku").out.contains("4x4, 6x6, 9x9 or 16x16"));
}

#[test]
#[cfg(target_os = "linux")]
fn serve_opens_the_site_or_else_the_books() {
    use crate::sandbox::Run;

    for (template, ending) in [("classroom", "/\n"), ("book", "/.books/\n")] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("init --template {template}")).succeeds();
        // In place of a browser, this says what it was given and stops the server.
        sandbox.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >opened\nkill $PPID\n");
        sandbox.tool("chmod", &["+x", "bin/xdg-open"]).succeeds();
        Run::of(sandbox.command("serve --port 0 --open").env("PATH", sandbox.path("bin")), b"");
        let address = sandbox.read("opened");
        let port =
            address.strip_prefix("http://127.0.0.1:").and_then(|rest| rest.strip_suffix(ending));
        assert!(port.is_some_and(|port| port.parse::<u16>().is_ok()), "{address}");
    }
}

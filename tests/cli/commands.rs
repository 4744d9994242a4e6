//! `generate`, `solve`, `verify`, `init`, and the command line itself.

mod showing;
mod solving;

use crate::sandbox::Sandbox;
use puzzlefolio::games;
use std::{io::Read, process::Stdio};

#[test]
fn generated_codes_solve_and_their_records_verify() {
    let sandbox = Sandbox::new();
    for game in games::ALL {
        let codes = sandbox
            .run(&format!("generate {} -n 3 --seed a --format code", game.name()))
            .succeeds();
        let solved = sandbox.pipe("solve", &codes.out).succeeds();
        for (record, code) in solved.records().iter().zip(codes.out.lines()) {
            assert_eq!(record["code"], code);
            assert_eq!(record["solutions"].as_u64(), game.is_unique().then_some(1));
        }
        sandbox.pipe("verify", &solved.out).succeeds().says(&["3 records"]);
    }
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_run() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("generate pipes").succeeds();
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(sandbox.run(&format!("generate pipes --seed {seed}")).out, first.out);
    assert_ne!(sandbox.run("generate pipes").out, first.out);
}

#[test]
fn flags_are_read_as_people_type_them() {
    let sandbox = Sandbox::new();
    let clean = sandbox
        .run("generate pipes --difficulty hard --size 10x8 --seed -3 --format net")
        .succeeds();
    assert!(clean.out.starts_with("10x8:"));
    for size in ["10X8", "10×8"] {
        let typed =
            format!("generate Pipes --difficulty HARD --size {size} --seed -3 --format NET");
        assert_eq!(sandbox.run(&typed).succeeds().out, clean.out);
    }
}

#[test]
fn pictures_and_pages_go_into_a_folder() {
    let sandbox = Sandbox::new();
    for (format, start) in
        [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("html", b"<!DOCTYPE html>")]
    {
        sandbox
            .run(&format!("generate quartets -n 2 --seed 1 --format {format} --out {format}"))
            .succeeds();
        let files = sandbox.files(format);
        assert_eq!(files.len(), 2);
        assert!(files[&format!("quartets-2.{format}")].starts_with(start));
        assert_eq!(sandbox.run(&format!("generate pipes --format {format}")).status, Some(2));
    }
}

#[test]
fn a_folder_loses_only_what_an_earlier_run_wrote() {
    let sandbox = Sandbox::new();
    for format in ["svg", "png", "html", "json", "code", "text", "diagram", "net"] {
        let generate = |seed: u8| {
            sandbox.run(&format!("generate pipes -n 2 -s {seed} -f {format} -o {format}"))
        };
        assert!(!generate(1).succeeds().err.contains("replacing"));
        generate(2).succeeds().says(&["replacing 2 from an earlier run"]);
        let second = sandbox.files(format).into_keys().nth(1).unwrap();
        sandbox.write(&format!("{format}/{second}"), "A plan of the boiler room.");
        let before = sandbox.files(format);
        generate(3).fails(&[&second, "would be written over"]);
        assert!(sandbox.files(format) == before);
    }
}

#[test]
fn bad_requests_get_a_cause_and_a_hint_and_print_nothing() {
    for (arguments, parts) in [
        ("pipe", ["unknown game \"pipe\"", "did you mean \"pipes\"?"]),
        ("pipes -d hart", ["--difficulty", "did you mean \"hard\"?"]),
        ("pipes --size 7by7", ["--size", "columns by rows"]),
        ("pipes --size 9999x9999", ["--size", "100"]),
        ("pipes --rows 4", ["no use for --rows", "remove"]),
        ("twinline --format net", ["pipes only", "--format code"]),
        ("pipes --size 3x3 -n 500", ["too few", "larger size"]),
    ] {
        assert_eq!(
            Sandbox::new().run(&format!("generate {arguments} --seed 1")).fails(&parts).out,
            ""
        );
    }
    assert_eq!(Sandbox::new().run("generate pipes --count 0").status, Some(2));
}

#[test]
fn an_unsolvable_board_is_null_and_the_rest_are_still_solved() {
    let unsolvable =
        r#"{"game":"pinwheel","board":{"rows":5,"cols":5,"dots":[[0,0]],"anchors":[[0,1]]}}"#;
    let input = format!("\u{feff}2x2:3c48\r\n\r\n{unsolvable}\r\n 2x2:9c22 \r\n");
    let records =
        Sandbox::new().pipe("solve", input).fails(&["<stdin>:3", "no solution"]).records();
    assert_eq!(
        records.iter().map(|record| record["answer"].is_null()).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn every_bad_line_is_named_and_nothing_is_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", "2x2:3c48\npi1AAAA\n{\"game\":\"pipes\"}\nhello\n");
    let parts = [
        "in.txt:2",
        "damaged",
        "in.txt:3",
        "missing field `board`",
        "in.txt:4",
        "not a puzzle code",
        "`solve --game NAME` reads drawn boards",
    ];
    assert_eq!(sandbox.run("solve in.txt").fails(&parts).out, "");
    sandbox.pipe("solve", b"2x2:3c48\n\xe9\n").fails(&["<stdin>:2", "not UTF-8"]);
    let long = format!("{}oops\n", "2x2:3c48\n".repeat(150_000));
    sandbox.pipe("solve", long).fails(&["<stdin>:150001:"]);
    sandbox.pipe("solve", vec![b'x'; 9 << 20]).fails(&["<stdin>:1", "over 2 MB"]);
}

#[test]
fn verify_names_the_answer_that_does_not_win() {
    let sandbox = Sandbox::new();
    let mut records = sandbox.run("generate pipes -n 3 --seed 1 --format json").records();
    let turns = &mut records[1]["answer"]["turns"][0];
    *turns = ((turns.as_u64().unwrap() + 1) % 4).into();
    let input: String = records.iter().map(|record| format!("{record}\n")).collect();
    let run = sandbox.pipe("verify", input).fails(&["<stdin>:2", "does not win"]);
    assert_eq!(run.err.matches("error").count(), 1);
    sandbox.pipe("verify", "\n").fails(&["no records"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("generate pipes -n 1000000 --seed 1");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn init_starts_a_project_that_builds_and_never_overwrites() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    sandbox.run("init").succeeds();
    other.run("init").succeeds();
    assert_ne!(sandbox.read("puzzlefolio.toml"), other.read("puzzlefolio.toml"));
    sandbox.run("build --base-url https://example.org/some/path").succeeds();
    sandbox.assert_site_is_whole();
    assert!(
        games::ALL
            .iter()
            .all(|game| sandbox.has(&format!("output/site/{}/index.html", game.name())))
    );
    assert!(
        sandbox.has("output/books/first-book.pdf")
            && sandbox.has("output/site/guides/first-guide.html")
    );
    let before = sandbox.files("");
    sandbox.run("init").fails(&["puzzlefolio.toml exists"]);
    assert!(sandbox.files("") == before);
}

#[test]
fn each_template_builds_what_it_is_for_with_no_warning() {
    for (template, made) in [
        ("book", "output/books/volume-1-cover.pdf"),
        ("classroom", "output/books/this-week.pdf"),
        ("site --deploy cloudflare", ".github/workflows/deploy.yml"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("init --template {template}")).succeeds();
        let said = sandbox.run("build").succeeds().err;
        assert!(sandbox.has(made) && !said.contains("warning"), "{template}: {said}");
    }
}

#[test]
fn a_workflow_can_be_added_to_a_project() {
    let sandbox = Sandbox::project("");
    sandbox.run("init --deploy github").succeeds();
    let files: Vec<_> = sandbox.files("").into_keys().collect();
    assert_eq!(files, [".github/workflows/deploy.yml", "puzzlefolio.toml"]);
}

#[test]
fn check_lists_every_problem_by_kind() {
    let sandbox = Sandbox::project("games = []");
    let links: String = (1..=60).map(|number| format!("[a](gone-{number}.md)\n")).collect();
    sandbox.write("content/a.md", links).run("build").fails(&["10 more", "puzzlefolio check"]);
    sandbox.run("check").fails(&["60 errors: ", "content/a.md:1: ", "content/a.md:60: "]);
}

#[test]
fn outside_a_project_the_way_to_start_one_is_named() {
    Sandbox::new().run("build").fails(&["no puzzlefolio.toml", "puzzlefolio init"]);
}

#[test]
fn completions_know_the_commands() {
    let script = Sandbox::new().run("completions bash").succeeds().out;
    assert!(script.contains("--per-page") && script.contains("refresh"));
}

//! `bundle`. The browser tests play what it writes.

use super::collection;
use crate::sandbox::Sandbox;

fn project() -> Sandbox {
    let sandbox = Sandbox::project(&format!(
        "language = \"de\"\n[theme]\nlight = {{ pipes = \"#123\" }}\n{}{}",
        collection("pipes", "count = 2"),
        collection("pipes", "count = 1\nslug = \"more\""),
    ));
    sandbox.write("styles/own.css", "h1::after { content: \"</style>\" }");
    sandbox
}

#[test]
fn a_collection_a_game_or_a_code_becomes_one_file_with_the_sites_own_puzzles_and_look() {
    let sandbox = project();
    sandbox.run("bundle pipes/easy --out easy.html").succeeds();
    sandbox.run("bundle PIPES --out all/index.html").succeeds();
    sandbox.run("build --locked").succeeds();
    let codes = ["easy/1", "easy/2", "more/1"]
        .map(|page| sandbox.page(&format!("pipes/{page}.html")).code());
    sandbox.run(&format!("bundle {} --out one.html", codes[1])).succeeds();
    for (file, holds) in [
        ("easy.html", [true, true, false]),
        ("all/index.html", [true, true, true]),
        ("one.html", [false, true, false]),
    ] {
        let page = sandbox.read(file);
        assert_eq!(codes.each_ref().map(|code| page.contains(code)), holds, "{file}");
        for part in ["lang=\"de\"", "--accent: #112233", "h1::after"] {
            assert!(page.contains(part), "{file} lacks {part}");
        }
        assert_eq!(page.matches("</style>").count(), 1);
    }
}

#[test]
fn what_cannot_be_bundled_is_named() {
    let sandbox = project();
    sandbox.run("bundle pipes/esay --out x.html").fails(&["did you mean \"pipes/easy\""]);
    sandbox.run("bundle pipes --out puzzlefolio.toml").fails(&["does not end in .html"]);
    sandbox.run("bundle pi1-damaged --out x.html").fails(&["code"]);
    Sandbox::new().run("bundle pipes --out x.html").fails(&["there is no puzzlefolio.toml"]);
    sandbox.edit("puzzlefolio.toml", "seed = \"test\"", "");
    sandbox.run("bundle pipes --out x.html").fails(&["no seed", "puzzlefolio build"]);
    assert!(!sandbox.has("x.html") && !sandbox.has("puzzlefolio.lock"));
}

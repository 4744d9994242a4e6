//! Boards that an author draws: fragments of them, their levels, and what is said when they fail.

use super::{embed, project};
use puzzlefolio::games;

fn drawn(game: &str, more: &str, board: &str) -> String {
    embed(&format!("game = \"{game}\"\n{more}\nboard = '''\n{board}'''"))
}

const FRAGMENTS: [(&str, &str); 22] = [
    ("pipes", "└"),
    ("pipes", "┌ ┐ .\n└ ┘ ┼"),
    ("pinwheel", "* .\n. *"),
    ("polypivot", "#o#\n#.."),
    ("polypivot", "#o  a#b\n#.  ..."),
    ("polypivot", "target 4x3 margin 1\n1:B1\n#o#"),
    ("twinline", "3 . 4"),
    ("quartets", "Mars"),
    ("quartets", "Dog | Cat\nRocket | Tiger"),
    ("sudoku", "1 . 3\n. 5 .\n7 . ."),
    ("sudoku", "cages\nA A .\nA . .\nsums\nA=6"),
    ("sudoku", "1 . .\n. . 2\nregions\nA A B\nA B B"),
    ("slitherlink", "0 3"),
    ("starbattle", "A* A- B\nA- C- B"),
    ("starbattle", "- - -\n- * -"),
    ("nonogram", "3 1: . # # . x . ."),
    ("nonogram", "rows: 3 1 / 2"),
    ("nonogram", "# x .\n. # ."),
    ("maze", "#####\n....#\n#.###"),
    ("maze", "###\n#S.\n###"),
    ("wordsearch", "C A T"),
    ("wordsearch", "C . .\n. A .\n. . T\nx . .\n- cat"),
];

#[test]
fn a_figure_may_be_any_fragment() {
    for game in games::ALL {
        assert!(FRAGMENTS.iter().any(|(name, _)| *name == game.name()), "{}", game.name());
    }
    let sandbox = project();
    for (number, (game, fragment)) in FRAGMENTS.into_iter().enumerate() {
        let figure = drawn(game, "show = \"figure\"\nlabels = { A1 = \"here\" }", fragment);
        sandbox.write(&format!("content/{number}.md"), figure);
    }
    sandbox.run("build").succeeds();
    sandbox.assert_site_is_whole();
    for (number, (_, fragment)) in FRAGMENTS.into_iter().enumerate() {
        let texts = sandbox.page(&format!("{number}.html")).texts("figure > svg text");
        assert!(texts.contains(&"here".into()), "{fragment}");
    }
}

#[test]
fn a_fragment_is_only_a_figure_and_has_only_its_own_cells() {
    let stray_label = drawn("pipes", "show = \"figure\"\nlabels = { Z9 = \"x\" }", "└");
    project().write("content/a.md", stray_label).run("check").fails(&["a.md:5:", "not a cell"]);
    project().write("content/a.md", drawn("pipes", "", "└")).run("check").fails(&["a.md:5:"]);
}

#[test]
fn a_board_that_fails_says_where_and_comes_back_mended() {
    let twinline = |top: &str| top.to_owned() + &". . . . . .\n".repeat(6 - top.lines().count());
    let (sparse, even, stranded) = (
        twinline("1 . . 2 . .\n"),
        twinline("1 . 2 . . .\n"),
        twinline("1 3 . . . .\n4 . . 2 . .\n"),
    );
    let killer = "cages\nA A B B\nC C D D\nE E F F\nG G H H\nsums\nA=3 B=7 C=7 D=3 E=4 F=6 G=6 H=5";
    let groups = "a | b | e | f\nc | d | g | h\nlimit 1\nOne | a | b | c | d\nTwo | e | f | g | h";
    let failing = [
        ("twinline", &*sparse, "more than one solution: two of them differ at "),
        ("twinline", &even, "A1 and C1 are on the same"),
        ("twinline", &stranded, "no solution: reasoning leaves no way through "),
        ("pipes", "─ ╴\n╵ └", "the piece at A1 cannot be turned"),
        ("pipes", "┌ ┬ ╴\n└ ┴ ╴", "need 10: look at A2 and B2"),
        ("pinwheel", "* o . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .", "colour of A1"),
        ("polypivot", "target 2x2 margin 1\n1:A1 2:B2\no# o#", "pieces 1 and 2 can fill in"),
        ("quartets", groups, "it takes 2 swaps at the least, but its limit is 1"),
        ("sudoku", "1 . . 1\n. . . .\n. . . .\n. . . .", "breaks down at A1 and D1"),
        ("sudoku", "1 2 3 4\n3 4 1 2\n. . . .\n. . . .", "two of them differ at "),
        ("sudoku", killer, "give the cage of "),
        ("slitherlink", "0 3 . .\n3 . . .\n. . . .\n. . . .", "reasoning breaks down at "),
        ("slitherlink", ". . . .\n. 3 . .\n. . . .\n. . . .", "two of them differ at "),
        ("starbattle", "AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE", "two of them differ at "),
        ("starbattle", "AACCC\nBBCCC\nDDCCC\nDDEEE\nDDEEE", "no solution: "),
        ("nonogram", "# .\n. #", "differ at A1, B1, A2 and B2"),
        ("nonogram", "rows: 3 / 1 / 1\ncolumns: 1 / 3 / 2", "no solution: "),
        ("maze", "#####\n#S#.#\n#.#.#\n#.#E#\n#####", "no nearer than A2"),
        ("maze", "#####\n#S..#\n#.#.#\n#..E#\n#####", "put a wall between "),
        ("wordsearch", "C A X\nD O G\nQ Q Q\n- cat\n- dog", "put T at C1"),
    ];
    for game in games::ALL {
        assert!(failing.iter().any(|(name, ..)| *name == game.name()), "{}", game.name());
    }
    for (game, board, part) in failing {
        let sandbox = project();
        let checked = sandbox.write("content/a.md", drawn(game, "", board)).run("check");
        let fault = checked.fails(&["a.md:5:", part, "which makes this board:"]).err;
        let lines = fault.lines().skip_while(|line| !line.ends_with("this board:")).skip(1);
        let mended: Vec<_> = lines.take_while(|line| !line.contains("or set show")).collect();
        let checked =
            sandbox.write("content/a.md", drawn(game, "", &mended.join("\n"))).run("check");
        checked.succeeds().says(&[&format!("a.md:2: this {game} board ")]);
    }
}

#[test]
fn a_valid_board_reports_its_level() {
    for game in games::ALL {
        let (sandbox, name) = (project(), game.name());
        let made = sandbox
            .run(&format!("generate {name} --difficulty easy --seed 7 --format json"))
            .succeeds();
        let board = games::read_line(made.records()[0]["code"].as_str().unwrap()).unwrap();
        let checked =
            sandbox.write("content/a.md", drawn(name, "", &board.notation())).run("check");
        let said = checked.succeeds().says(&[&format!("a.md:2: this {name} board is ")]).err;
        assert!(said.contains("is easy") || said.contains("is most like easy"), "{said}");
    }
}

#[test]
fn a_solved_network_is_scrambled_and_locked() {
    let sandbox = project();
    let solved = drawn("pipes", "", "╶ ┬ ╴\n╶ ┼ ╴\n╶ ┴ ╴");
    sandbox.write("content/a.md", solved).run("build").succeeds();
    assert!(sandbox.read("puzzlefolio.lock").contains(&sandbox.page("a.html").code()));
}

//! The files that authors write, or bring from other programs.

use super::{exercise, fuzz_text};
use crate::lists::workbook;
use crate::sandbox::Sandbox;
use puzzlefolio::catalog::{Seen, Stream};
use puzzlefolio::games;
use puzzlefolio::kit::Request;
use puzzlefolio::problem::{Problems, Source};
use puzzlefolio::project::{Project, Recipe, When, read_puzzles};

/// Whether input was accepted. If it was not, the reasons can be shown.
fn is_accepted<T>(result: Result<T, Problems>) -> bool {
    result.inspect_err(|problems| assert!(!problems.all_errors(false).is_empty())).is_ok()
}

/// Reads a list for both games that take one, and deals a board of each from it.
fn deal_from(sandbox: &Sandbox, name: &str) -> bool {
    let path = sandbox.path(name).display().to_string();
    let deal = |game, settings: Vec<(&'static str, String)>| {
        let game = games::named(game)?;
        let settings = settings.into_iter().collect();
        let recipe = Recipe::new(game, Request { settings, ..Request::new(&game.levels()[1]) })?;
        let made = Stream::new(&recipe, "fuzz").make(&["1"], &mut Seen::new(), &())?;
        recipe.plan.unlock(&recipe.plan.lock(&made[0])).unwrap();
        exercise(made[0].puzzle());
        Ok(())
    };
    let groups = deal("quartets", vec![("groups", path.clone()), ("rows", "4".into())]);
    let words = deal("wordsearch", vec![("list", path)]);
    [is_accepted(groups), is_accepted(words)].contains(&true)
}

const ROWS: [&str; 4] = [
    "Trees,oak,ash,elm,yew",
    "Pets,cat,dog,emu,guinea pig",
    "Cafés,crème,noir,latte,Straße",
    "Metals,tin,zinc,gold,iron",
];

#[test]
fn lists() {
    let each = |write: fn(&str, &str) -> String| -> String {
        ROWS.iter()
            .filter_map(|row| row.split_once(','))
            .map(|(name, words)| write(name, words))
            .collect()
    };
    let dated =
        each(|name, words| format!("1;31/01/2027;\"{name}\";{}\n", words.replace(',', ";")));
    let samples = [
        ("a.csv", ROWS.join("\n")),
        ("a.csv", format!("Spring\nSet;Date;Group;Word 1;Word 2;Word 3;Word 4\n{dated}")),
        ("a.csv", "Trees,Pets,Gases,Ores\noak,cat,neon,tin\nash,dog,argon,zinc\nelm,emu,xenon,gold\nyew,yak,radon,iron\nfir,,,\n".into()),
        ("a.txt", each(|name, words| format!("{name}: {}\n", words.replace(',', ", ")))),
        ("a.md", each(|name, words| format!("## {name}\n- {}\n\n", words.replace(',', "\n- ")))),
        ("a.toml", each(|name, words| format!("[[group]]\nname='{name}'\ntiles=['{}']\n", words.replace(',', "','")))),
    ];
    let sandbox = Sandbox::new();
    for (name, sample) in samples {
        fuzz_text(&sample, |text| deal_from(sandbox.write(name, text), name));
    }
}

#[test]
fn workbooks() {
    let sandbox = Sandbox::new();
    fuzz_text(&(ROWS.join("\n") + "\nSums,0=7,1=1.5,2=0.25,0=1e3"), |text| {
        let rows: Vec<_> = text.lines().collect();
        deal_from(sandbox.write("a.xlsx", workbook(&rows)), "a.xlsx")
    });
}

/// The formats that are only read, and so cannot be had from a generated board.
#[test]
fn files_of_puzzles() {
    let samples = [
        "title \"Plus\"\nwidth 5\nheight 5\n\nrows\n1\n1\n5\n1\n1\n\ncolumns\n1\n1\n5\n1\n1\n",
        "5x5:1/1/5/1/1/1/1/5/1/1",
        "5x5t0:3a2c1b2b0b2b1c2a3",
        "Date,Code\n2027-02-14,2x2:3c48\n# A note\nhttps://example.org/pinwheel/play.html#pw1JVUxKchlgx8\n",
    ];
    for sample in samples {
        fuzz_text(sample, |text| {
            let listed = read_puzzles(&Source::new("codes.txt", text), None);
            listed.iter().flatten().for_each(|listed| exercise(&*listed.given.puzzle));
            is_accepted(listed)
        });
    }
}

#[test]
fn settings() {
    let sandbox = Sandbox::new();
    let opens = |name, text: &str| {
        let today = When::Day(jiff::civil::date(2027, 1, 1));
        is_accepted(Project::open(&sandbox.write(name, text).path(""), today))
    };
    let config = "title = 'A'\nlanguage = 'fr'\ntimezone = 'Asia/Tokyo'\n[words]\nplay.hint = 'Aide'\n\
                  [daily]\nstart = 2027-01-01\ndays = 9\n[daily.mini]\ngame = 'sudoku'\nsize = '6x6'\n\
                  [[collection]]\ngame = 'starbattle'\nstars = 2\nsize = '10x10'\ncount = 3\n";
    fuzz_text(config, |text| opens("puzzlefolio.toml", text));
    sandbox.write("puzzlefolio.toml", config);
    let book = "title = 'B'\nprinter = 'kdp'\ntrim = '148x210mm'\nisbn = '978-0-306-40615-7'\nspine = '7.9mm'\n\
                [[chapter]]\ngame = 'maze'\nshape = 'cat'\ncount = 2\nper_page = 2\n\
                [[chapter]]\ngame = 'sudoku'\nfrom = 'mini'\nstart = 2027-01-02\ncount = 2\n";
    fuzz_text(book, |text| opens("content/books/b.toml", text));
}

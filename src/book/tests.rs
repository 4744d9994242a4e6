//! What cannot be reached through a book file: spoilt keys, and pages that break the rules.

use super::covers::panels::Panels;
use super::parts::manuscript::Manuscript;
use super::printers::{self, preflight::Preflight};
use super::proof;
use super::puzzles::card;
use super::puzzles::demands::Demands;
use super::text::flow::{Block, Keep, paginate};
use super::text::page::Page;
use super::text::paragraph::{Align, Span};
use super::text::style::{Style, rule};
use crate::catalog::{Catalog, lock::Lock};
use crate::kit::{Difficulty, size};
use crate::pdf::{Album, BLACK, Details, Fonts, Frame, INCH, OwnFonts, Press, Survey, Writer};
use crate::problem::{Problem, Source};
use crate::project::BookFile;
use crate::scene::Rgb;

fn book(design: &str, chapter: &str) -> (BookFile, Catalog) {
    let text = format!("title = \"Test\"\n{design}\n[[chapter]]\n{chapter}");
    let book = BookFile::from_source(Source::new("book.toml", text)).unwrap();
    let mut catalog = Catalog::new(Lock::default(), Some("test"), book.orders()).unwrap();
    catalog.fill(&book.orders().collect::<Vec<_>>(), &()).unwrap();
    (book, catalog)
}

fn with_style<T>(design: &str, run: impl FnOnce(&BookFile, &Style, &Album) -> T) -> T {
    let (book, _) = book(design, "game = \"pipes\"\ndifficulty = \"easy\"\ncount = 1");
    let fonts = Fonts::new(Default::default(), OwnFonts::default()).unwrap();
    run(
        &book,
        &Style::new(&book.design, &fonts, &book.language),
        &Album::new(|name| Err(Problem::new(name))),
    )
}

#[test]
fn a_spoilt_key_stops_the_build_and_names_its_puzzle() {
    let spoilers: [fn(&str) -> String; 3] = [
        |moves| moves.rsplit_once(' ').unwrap().0.to_owned(),
        |moves| moves.split_once(' ').unwrap().1.to_owned(),
        |moves| moves.replacen(['↻', '↺', '↔'], "?", 1),
    ];
    for game in ["'pinwheel'", "'quartets'\nswaps = true"] {
        let (book, catalog) = book("", &format!("game = {game}\ndifficulty = \"easy\"\ncount = 3"));
        for spoil in spoilers {
            let mut manuscript = Manuscript::gather(&book, &catalog, None).unwrap();
            let key = &mut manuscript.chapters[0].entries[1].key;
            key.moves = spoil(&key.moves);
            let problems = proof::plan(&manuscript, |_| Ok(())).expect_err("the key was spoilt");
            assert!(
                problems.0[0].message.starts_with("puzzle 2: the printed key fails"),
                "{problems}"
            );
        }
    }
}

#[test]
fn a_move_that_is_split_between_lines_fails_its_check() {
    let (book, catalog) = book("", "game = \"pinwheel\"\ndifficulty = \"easy\"\ncount = 1");
    let manuscript = Manuscript::gather(&book, &catalog, None).unwrap();
    with_style("", |_, style, _| {
        let set =
            |width| card::key_text(&manuscript.chapters[0].entries[0], width, Align::Left, style);
        assert!(set(30.0).is_ok());
        assert!(set(12.0).is_err());
    });
}

#[test]
fn lines_keep_every_word_and_never_overrun() {
    with_style("", |_, style, _| {
        let text = style.words.of("pinwheel", "pencil").replace("\n\n", " ");
        for width in (70..400u16).step_by(13).map(f32::from) {
            let set = style.paragraph(&[Span::new(&text, style.body)], width, Align::Left);
            assert!(set.texts[0].split_whitespace().eq(text.split_whitespace()));
            assert!(set.texts[0].lines().all(|line| style.width(line, style.body) < width + 0.5));
        }
    });
}

#[test]
fn kept_blocks_move_together_and_a_heading_is_never_left_behind() {
    use Keep::*;
    let pages = |blocks: &[(f32, Keep)]| {
        let block = |&(height, keep)| Block { content: (), height, before: 0.0, keep };
        paginate(blocks.iter().map(block).collect(), 10.0).iter().map(Vec::len).collect::<Vec<_>>()
    };
    assert_eq!(pages(&[(5.0, No), (1.0, Firmly), (3.0, Loosely), (3.0, No)]), [1, 3]);
    assert_eq!(pages(&[(5.0, No), (1.0, Firmly), (3.0, Loosely), (8.0, No)]), [3, 1]);
    assert_eq!(pages(&[(5.0, No), (1.0, Firmly), (6.0, Loosely), (8.0, No)]), [1, 2, 1]);
}

#[test]
fn text_is_kerned() {
    with_style("", |_, style, _| {
        let width = |text| style.width(text, style.body);
        assert!(width("AV") < width("A") + width("V") - 0.2);
    });
}

/// Draws `frame` at a place on each of `count` pages, on a press that corrects nothing.
fn draw(
    (book, style, album): (&BookFile, &Style, &Album),
    count: usize,
    (x, y, frame): (f32, f32, Frame),
    mut inspect: impl FnMut(usize, &Survey) -> Result<(), Problem>,
) -> String {
    let press = Press { line: 0.0, grey: 0, ..printers::press(&book.design, book.design.ink) };
    let mut page = Frame::new(6.0 * INCH, 9.0 * INCH);
    page.put(x, y, frame);
    let mut nowhere = std::io::sink();
    let mut writer = Writer::new(style.fonts, album, press, Details::default(), &mut nowhere);
    match writer.add_pages(count, &|_| Ok(page.clone()), &mut inspect) {
        Ok(()) => "passes".into(),
        Err((number, problem)) => format!("{number}: {}", problem.message),
    }
}

#[test]
fn preflight_fails_on_ink_that_breaks_each_rule() {
    with_style("printer = \"kdp\"", |book, style, album| {
        let check = |pages, x, y, frame| {
            let mut preflight = Preflight::new(&book.design, pages);
            draw((book, style, album), 3, (x, y, frame), |number, ink| preflight.page(number, ink))
        };
        let block = |grey| Frame::filled(9.0, 9.0, 0.0, Rgb(grey, grey, grey));
        let letter = |size| style.line("f", style.body.italic().sized(size));
        let cases = [
            (check(150, 27.0, 18.0, block(0)), "passes"),
            (
                check(151, 27.0, 18.0, block(0)),
                "1: the inside margin is 0.38 in, and KDP needs 0.5",
            ),
            (check(150, 397.0, 18.0, block(0)), "2: the inside margin"),
            (check(150, 406.0, 18.0, block(0)), "1: the outer margin"),
            (check(150, 99.0, 17.0, block(0)), "1: the top margin"),
            (check(150, 99.0, 622.0, block(0)), "1: the bottom margin"),
            // Its box is within the margin, but its tail is not.
            (check(150, 27.0, 99.0, letter(30.0)), "1: the inside margin"),
            // The same for the middle of this line, and its edge.
            (check(150, 99.0, 17.0, rule(50.0, 4.0, BLACK)), "1: the top margin"),
            (check(150, 99.0, 99.0, letter(7.0)), "passes"),
            (check(150, 99.0, 99.0, letter(6.9)), "1: there is type of 6.90 pt"),
            (check(150, 99.0, 99.0, rule(50.0, 0.7, BLACK)), "1: there is a line of 0.70 pt"),
            (check(150, 99.0, 99.0, block(229)), "passes"),
            (check(150, 99.0, 99.0, block(235)), "1: there is a grey of 7.84%"),
            (check(150, 0.0, 0.0, Frame::default()), "3: this makes more than 2 blank pages"),
        ];
        for (found, wanted) in cases {
            assert!(found.starts_with(wanted), "{found}, not {wanted}");
        }
    });
    with_style("printer = \"ingram\"", |book, style, album| {
        let (mut preflight, text) = (Preflight::new(&book.design, 2), style.line("x", style.body));
        let found =
            draw((book, style, album), 2, (99.0, 99.0, text), |at, ink| preflight.page(at, ink));
        assert_eq!(found, "2: IngramSpark needs the last page blank");
    });
}

#[test]
fn a_cover_fails_on_text_near_an_edge_a_fold_or_the_barcode() {
    with_style("printer = \"kdp\"", |book, style, album| {
        let passes = |pages, x: f32, y: f32| {
            let panels = Panels::new((6.0, 9.0), 0.5, pages, printers::rules(&book.design));
            let text = (x * INCH, y * INCH, style.line("x", style.body));
            draw((book, style, album), 1, text, |_, ink| panels.check(ink, false)) == "passes"
        };
        assert!(passes(80, 0.4, 4.0) && passes(80, 6.9, 4.0) && passes(80, 6.3, 4.0));
        assert!(!passes(80, 0.3, 4.0), "near the trim");
        assert!(!passes(80, 6.7, 4.0), "near the fold");
        assert!(!passes(78, 6.3, 4.0), "on too thin a spine");
        assert!(!passes(80, 5.0, 8.3), "in the barcode's box");
    });
}

/// Run with `UPDATE_DOCS=1` to rewrite the table.
#[test]
fn the_manual_says_what_fits() {
    type Cell = dyn Fn(&Demands, (f32, f32), &Style) -> String;
    let trims =
        [("5x8", false), ("6x9", false), ("8.5x11", false), ("a4", false), ("8.5x11", true)];
    let name = |&(trim, large): &(&str, bool)| {
        format!(" {trim}{} |", if large { " large print" } else { "" })
    };
    let mut table =
        format!("| Puzzle |{}\n|{}\n", String::from_iter(trims.iter().map(name)), "---|".repeat(6));
    let fonts = Fonts::new(Default::default(), OwnFonts::default()).unwrap();
    let mut row = |name: &str, chapter: &str, cell: &Cell| {
        let (mut book, catalog) = book("printer = \"kdp\"", &format!("{chapter}\ncount = 30"));
        let size = catalog.chapter(&book.chapters[0]).unwrap()[0].size();
        table += &format!("| {} |", name.replace("SIZE", &size.to_string()));
        for (trim, large_print) in trims {
            (book.design.trim, book.design.large_print) = (trim.parse().unwrap(), large_print);
            let manuscript = Manuscript::gather(&book, &catalog, None).unwrap();
            let style = Style::new(&book.design, &fonts, &book.language);
            let demands = Demands::measure(&manuscript.chapters[0], &manuscript, &style).unwrap();
            let room = Page::new(&book.design, book.design.trim, 150, &style).room();
            table += &format!(" {} |", cell(&demands, room, &style));
        }
        table += "\n";
    };
    for game in crate::games::ALL {
        let usual = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        for level in game.levels().iter().filter(|level| usual.contains(&level.difficulty)) {
            let (game, level) = (game.name(), level.name);
            let per_page =
                |demands: &Demands, room, style: &Style| match demands.grid(None, room, style) {
                    Some(grid) if grid.is_spread() => "spread".into(),
                    Some(grid) => grid.per_page.to_string(),
                    None => "no".into(),
                };
            row(
                &format!("{game}, {level}, SIZE"),
                &format!("game = {game:?}\ndifficulty = {level:?}"),
                &per_page,
            );
        }
    }
    row("the largest pipes", "game = \"pipes\"\nsize = \"30x30\"", &|demands, room, style| {
        let less = (0..).find(|&less| {
            demands
                .shrunk(size(30, 30), size(30 - less, 30 - less))
                .grid(Some(1), room, style)
                .is_some()
        });
        format!("{0}x{0}", 30 - less.unwrap())
    });
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/books.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let start = manual.find("| Puzzle |").unwrap();
    let old = &manual[start..=start + manual[start..].find("\n\n").unwrap()];
    match std::env::var_os("UPDATE_DOCS") {
        Some(_) => std::fs::write(path, manual.replace(old, &table)).unwrap(),
        None => assert!(old == table, "run this with UPDATE_DOCS=1 to write:\n{table}"),
    }
}

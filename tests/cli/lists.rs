//! Authors' lists of groups, as they really save them, and the built-in groups in other languages.

use crate::sandbox::Sandbox;
use serde_json::Value;
use std::collections::BTreeSet;

/// `count` groups of four, as rows with no header.
fn rows(count: usize) -> Vec<String> {
    let row = |n| format!("Theme {n},ant{n},bee{n},cow{n},dog{n}\n");
    (1..=count).map(row).collect()
}

fn collection(count: usize) -> String {
    format!(
        "games = \"quartets\"\ncampaign = false\n[[collection]]\ngame = \"quartets\"\nslug = \"own\"\n\
         groups = \"groups.csv\"\ncount = {count}\n"
    )
}

fn names(record: &Value) -> BTreeSet<&str> {
    let groups = record["board"]["groups"].as_array().unwrap();
    groups.iter().map(|group| group["name"].as_str().unwrap()).collect()
}

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// A zip archive that stores these files as they are.
fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let length = (text.len() as u32).to_le_bytes();
        let sum = crc(text.as_bytes()).to_le_bytes();
        let name_length = (name.len() as u32).to_le_bytes();
        let facts =
            [&[20, 0, 0, 0, 0, 0, 0, 0, 33, 0][..], &sum, &length, &length, &name_length].concat();
        let offset = (archive.len() as u32).to_le_bytes();
        directory.extend(
            [&b"PK\x01\x02\x14\0"[..], &facts, &[0; 10], &offset, name.as_bytes()].concat(),
        );
        archive.extend([&b"PK\x03\x04"[..], &facts, name.as_bytes(), text.as_bytes()].concat());
    }
    let count = (files.len() as u16).to_le_bytes();
    let [length, offset] = [directory.len(), archive.len()].map(|n| (n as u32).to_le_bytes());
    [&archive[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &length, &offset, &[0; 2]]
        .concat()
}

/// A workbook of one sheet. A cell such as `2=0.5` is a number with the style of that index: 0.00,
/// 0% or a date.
pub fn workbook(rows: &[&str]) -> Vec<u8> {
    let mut sheet = String::new();
    for (row, number) in rows.iter().zip(1..) {
        sheet += &format!("<row r='{number}'>");
        for (cell, column) in row.split(',').zip('A'..) {
            sheet += &match cell.split_once('=') {
                Some((style, value)) => {
                    format!("<c r='{column}{number}' s='{style}'><v>{value}</v></c>")
                }
                None => format!("<c r='{column}{number}' t='inlineStr'><is><t>{cell}</t></is></c>"),
            };
        }
        sheet += "</row>";
    }
    let relation = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id='r1' Target='{target}' Type='http://schemas.\
             openxmlformats.org/officeDocument/2006/relationships/{kind}'/></Relationships>"
        )
    };
    zip(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='Week' sheetId='1' r:id='r1'/></sheets></workbook>",
        ),
        (
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'></xf><xf numFmtId='2'></xf><xf numFmtId='9'></xf>\
             <xf numFmtId='14'></xf></cellXfs></styleSheet>",
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn a_workbook_is_read_as_the_spreadsheet_shows_it() {
    let mut sheet = [
        "Date,Connection,Clue 1,Clue 2,Clue 3,Clue 4",
        "3=46390,Figures,0=7,1=1.5,2=0.25,007",
        "3=46390,Trees,oak,ash,elm,yew",
        "3=46390,Pets,cat,dog,rat,emu",
        "3=46390,Gases,neon,argon,xenon,radon",
    ];
    let sandbox = Sandbox::new();
    sandbox.write("a.xlsx", workbook(&sheet));
    let board = sandbox.run("generate quartets --groups a.xlsx").succeeds().out;
    assert!(board.contains("Figures | 7 | 1.50 | 25% | 007"), "{board}");

    sheet[2] = "3=46390,Halves,3=46389,ash,elm,yew";
    sandbox.write("a.xlsx", workbook(&sheet));
    sandbox.run("generate quartets --groups a.xlsx").fails(&["a.xlsx:3", "2027-01-02", "as Text"]);
    sandbox.write("a.xlsx", "Trees,oak,ash,elm,yew");
    sandbox.run("generate quartets --groups a.xlsx").fails(&["cannot read a.xlsx as a workbook"]);
}

#[test]
fn check_shows_what_was_read_from_themes_in_columns() {
    let sandbox = Sandbox::project(&(collection(2) + "rows = 4"));
    let columns = "Trees,Pets,Gases,Metals\noak,cat,neon,tin\nash,dog,argon,zinc\nelm,rat,xenon,iron\n\
                   yew,emu,radon,gold\nfir,,,lead\n";
    sandbox.write("groups.csv", columns);
    let reading =
        "groups.csv: 4 groups: Trees (oak, ash, elm, yew, fir), Pets, Gases, Metals; in columns";
    sandbox.run("check").succeeds().says(&[reading]);
}

#[test]
fn deleting_a_row_stops_the_build_or_changes_no_board() {
    let (sandbox, rows) = (Sandbox::project(&collection(1)), rows(12));
    sandbox.write("groups.csv", rows.concat()).run("build").succeeds();
    let published = sandbox.files("output/site");
    let mut stops = 0;
    for gone in &rows {
        let run =
            sandbox.write("groups.csv", rows.concat().replace(gone, "")).run("build --locked");
        if run.status != Some(0) {
            run.fails(&["groups.csv", "has been deleted"]);
            stops += 1;
        }
        assert!(sandbox.files("output/site") == published, "{gone}");
    }
    assert_eq!(stops, 8);
}

#[test]
fn a_list_is_dealt_out_before_any_group_returns() {
    let sandbox = Sandbox::new();
    sandbox.write("groups.csv", rows(40).concat());
    let run =
        sandbox.run("generate quartets --groups groups.csv --count 5 --format json").succeeds();
    assert_eq!(run.records().iter().flat_map(names).collect::<BTreeSet<_>>().len(), 40);
}

/// Three sets of four groups, under a column with this heading and these values.
fn sets(heading: &str, values: [&str; 3]) -> String {
    let rows =
        rows(12).into_iter().enumerate().map(|(index, row)| format!("{},{row}", values[index / 4]));
    format!("{heading},Group,Tile 1,Tile 2,Tile 3,Tile 4\n{}", rows.collect::<String>())
}

#[test]
fn sets_are_dealt_exactly_as_written() {
    let sandbox = Sandbox::new();
    sandbox.write("groups.csv", sets("Set", ["C", "A", "B"]));
    let command = "generate quartets --groups groups.csv --format json --count";
    let records = sandbox.run(&format!("{command} 3")).succeeds().records();
    for (record, first) in records.iter().zip([1, 5, 9]) {
        let expected: BTreeSet<_> = (first..first + 4).map(|n| format!("Theme {n}")).collect();
        assert!(names(record).iter().eq(&expected));
    }
    sandbox.run(&format!("{command} 4")).fails(&["groups.csv has only 3 sets"]);
    sandbox.edit("groups.csv", "B,Theme 12", "A,Theme 12");
    sandbox.run(&format!("{command} 1")).fails(&["groups.csv:10", "the set \"B\" has 3 groups"]);
}

#[test]
fn a_dated_set_is_that_days_daily_and_no_other_days() {
    let daily = "games = \"quartets\"\n[daily]\nstart = 2026-03-01\ndays = 6\n[daily.quartets]\ngroups = \"groups.csv\"";
    let sandbox = Sandbox::project(daily);
    sandbox.write("groups.csv", sets("Date", ["2026-03-05", "2026-03-02", ""]));
    sandbox.run("build").succeeds();
    for (day, theme) in [(1, 9), (2, 5), (3, 9), (4, 9), (5, 1), (6, 9)] {
        let page = sandbox.read(&format!("output/site/quartets/daily/2026-03-0{day}.html"));
        let shown = [1, 5, 9].map(|first| page.contains(&format!(">ant{first}<")));
        assert_eq!(shown, [1, 5, 9].map(|first| first == theme), "{day}");
    }
    sandbox.run("build --locked").succeeds();
}

#[test]
fn a_photo_on_a_tile_is_published_without_its_owner() {
    let sandbox = Sandbox::project(&collection(1));
    let mut picture = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut picture, image::ImageFormat::Png).unwrap();
    let (picture, text) = (picture.into_inner(), b"tEXtAuthor\0Private Person");
    let chunk =
        [&(text.len() as u32 - 4).to_be_bytes()[..], text, &crc(text).to_be_bytes()].concat();
    let after_header = 33;
    sandbox.write("cat.png", [&picture[..after_header], &chunk, &picture[after_header..]].concat());
    sandbox
        .write("groups.csv", rows(8).concat().replace("ant1", "cat.png"))
        .run("build")
        .succeeds();
    let files = sandbox.files("output/site");
    let mut tiles =
        files.iter().filter(|(name, _)| name.contains("pictures-") && name.ends_with(".png"));
    assert!(!String::from_utf8_lossy(tiles.next().unwrap().1).contains("Private Person"));
}

#[test]
fn built_in_tiles_are_named_in_the_sites_language_or_as_its_author_says() {
    let lesson = "```puzzle\ncode = \"qu15mJ8nppw6kUQErdBhoJ08mfget\"\n```\n";
    for (config, names) in [
        ("language = \"fr\"", [">marteau<", ">camion<"]),
        ("language = \"en-us\"", [">wrench<", ">truck<"]),
        (
            "[words]\ntile.lorry = \"juggernaut\"\ngroup.\"Road vehicles\" = \"Traffic\"",
            [">spanner<", ">juggernaut<"],
        ),
    ] {
        let sandbox = Sandbox::project(&format!("games = \"quartets\"\n{config}"));
        sandbox.write("content/page.md", format!("# Page\n\n{lesson}")).run("build").succeeds();
        let page = sandbox.read("output/site/page.html");
        assert!(names.iter().all(|name| page.contains(name)), "{config}");
        let scripts =
            sandbox.files("output/site/assets").into_values().flatten().collect::<Vec<_>>();
        assert_eq!(
            String::from_utf8_lossy(&scripts).contains("\\nTraffic\\n"),
            config.contains("Traffic")
        );
    }
}

#[test]
fn american_english_has_no_british_spelling() {
    let words = Sandbox::new().run("words en-US").succeeds().out;
    let texts = words
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(_, text)| text.to_lowercase());
    for text in texts {
        for british in
            ["anticlockwise", "centre", "colour", "neighbour", "licence", "lorry", " round the"]
        {
            assert!(!text.contains(british), "{text}");
        }
    }
}

//! Lists in every shape, and what is said where the shape cannot be told.

use super::{List, Wanted};

const GROUPS: Wanted = Wanted { theme: "group", word: "tile", fewest: 4, usual: Some(4) };
const THEMES: Wanted = Wanted { theme: "theme", word: "word", fewest: 4, usual: None };

const ROWS: &str = "\
Organs,kidney,liver,lung,heart
Planets,Earth,Mars,Venus,Saturn
Gases,argon,neon,oxygen,helium
Metals,tin,zinc,copper,iron
";

fn read(name: &str, text: &str, wanted: Wanted) -> Result<List, String> {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    List::read(&path, wanted).map_err(|problems| {
        let first = &problems.0[0];
        let place = first.place.as_ref().unwrap().to_string();
        let line = place.rsplit_once(name).unwrap().1;
        format!("{line} {} ({})", first.message, first.hint.as_deref().unwrap_or_default())
    })
}

/// The list written again, a theme to a row.
#[track_caller]
fn as_rows(name: &str, text: &str, wanted: Wanted) -> String {
    let list = read(name, text, wanted).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
    let mut rows = String::new();
    for theme in list.themes {
        let words: Vec<_> = theme.words.into_iter().map(|word| word.text).collect();
        rows += &format!("{},{}\n", theme.name.unwrap_or_default(), words.join(","));
    }
    rows
}

fn turned(rows: &str) -> String {
    let rows: Vec<Vec<_>> = rows.lines().map(|row| row.split(',').collect()).collect();
    let line = |column| {
        let cells = rows.iter().map(|row| row.get(column).copied().unwrap_or_default());
        cells.collect::<Vec<_>>().join(",") + "\n"
    };
    (0..rows.iter().map(Vec::len).max().unwrap()).map(line).collect()
}

fn each_row(write: impl Fn(&str, Vec<&str>) -> String) -> String {
    let rows = ROWS.lines().map(|row| row.split_once(',').unwrap());
    rows.map(|(name, words)| write(name, words.split(',').collect())).collect()
}

#[test]
fn a_header_in_any_language_is_not_a_theme() {
    let headers = [
        "Connection,Clue 1,Clue 2,Clue 3,Clue 4",
        "Whatever,Word 1,Word 2,Word 3,Word 4",
        "Category,Thing 1,Thing 2,Thing 3,Thing 4",
        "Oberbegriff,Begriff 1,Begriff 2,Begriff 3,Begriff 4",
        "Nom du groupe,Premier mot,Deuxième mot,Troisième mot,Quatrième mot",
        "Категория,Слово 1,Слово 2,Слово 3,Слово 4",
        "Kundi,Neno,Neno,Neno,Neno",
        "group,a,b,c,d",
        "Theme,1,2,3,4",
        "Category,Words",
        ",Word 1,Word 2,Word 3,Word 4",
        "Class 4,Spring term\n\nGroup,Tile 1,Tile 2,Tile 3,Tile 4",
    ];
    for header in headers {
        for wanted in [GROUPS, THEMES] {
            assert_eq!(as_rows("a.csv", &format!("{header}\n{ROWS}"), wanted), ROWS, "{header}");
        }
    }
}

#[test]
fn a_row_that_could_be_a_header_is_asked_about() {
    for first in ["Kundi,Neno 1,Neno 2,Neno 3,Neno 4", "Name,Tom,Dick,Harry,Sally", "Kundi,1,2,3,4"]
    {
        let list = format!("{first}\n{ROWS}");
        let fault = read("a.csv", &list, GROUPS).unwrap_err();
        assert!(fault.starts_with(":1 this row could be a header"), "{fault}");
        assert!(fault.ends_with("Group,Tile 1,Tile 2,Tile 3,Tile 4)"), "{fault}");
        assert_eq!(as_rows("a.csv", &format!("Group,1,2,3,4\n{list}"), GROUPS), list);
    }
}

#[test]
fn themes_of_any_length_are_read_along_rows_or_down_columns() {
    let ragged = ROWS.replace("Saturn", "Saturn,Neptune,Uranus").replace("iron", "iron,gold");
    let square = format!("{ROWS}Forces,drag,thrust,weight,friction\n");
    for rows in [ROWS, &ragged, &square, &ROWS.to_uppercase(), &ragged.to_lowercase()] {
        for wanted in [GROUPS, THEMES] {
            assert_eq!(as_rows("a.csv", rows, wanted), rows);
            assert_eq!(as_rows("a.csv", &turned(rows), wanted), rows);
        }
    }
    let headed = turned(&format!("Theme,Word 1,Word 2,Word 3,Word 4\n{}", square.to_uppercase()));
    assert_eq!(as_rows("a.csv", &headed, GROUPS), square.to_uppercase());
}

#[test]
fn a_table_that_reads_both_ways_says_what_to_add() {
    let rows = format!("{ROWS}Forces,drag,thrust,weight,friction\n").to_uppercase();
    let fault = read("a.csv", &turned(&rows), GROUPS).unwrap_err();
    assert!(fault.contains("could go with \"PLANETS\" or with \"KIDNEY\""), "{fault}");
    assert!(fault.contains("\"Groups in rows\" or \"Groups in columns\""), "{fault}");
    assert_eq!(as_rows("a.csv", &format!("Groups in columns\n{}", turned(&rows)), GROUPS), rows);
    assert_eq!(as_rows("a.csv", &format!("Groups in rows\n{rows}"), GROUPS), rows);

    let longer = turned(&rows) + "SPLEEN,NEPTUNE,XENON,GOLD,LIFT\n";
    assert!(read("a.csv", &longer, GROUPS).unwrap_err().contains("in rows or in columns"));
    let names_last = each_row(|name, words| format!("{},{name}\n", words.join(",")));
    assert!(read("a.csv", &names_last, GROUPS).unwrap_err().contains("first or last"));
    let numbered = each_row(|name, words| format!("1,{name},{}\n", words.join(",")));
    assert!(read("a.csv", &numbered, GROUPS).unwrap_err().contains("holds numbers or dates"));
}

#[test]
fn other_ways_to_write_a_list_give_the_same_themes() {
    let word_by_word =
        each_row(|name, words| words.iter().map(|word| format!("{name},{word}\n")).collect());
    let forms = [
        ("a.txt", each_row(|name, words| format!("{name}: {}\n", words.join(", ")))),
        ("a.txt", each_row(|name, words| format!("{name}\n{}\n\n", words.join("\n")))),
        ("a.txt", each_row(|name, words| format!("{name}:\n{}\n", words.join("\n")))),
        ("a.md", each_row(|name, words| format!("## {name}\n\n- {}\n", words.join("\n- ")))),
        ("a.csv", each_row(|name, words| format!("{name};{}\n", words.join(", ")))),
        ("a.csv", format!("Theme,Word\n{word_by_word}")),
        (
            "a.csv",
            "Theme,Word\n".to_owned()
                + &each_row(|name, words| format!("{name},{}\n", words.join("\n,"))),
        ),
        ("a.csv", word_by_word),
        ("a.csv", format!("```csv\n{ROWS}```\n")),
        (
            "a.txt",
            "Class 4, spring\n".to_owned()
                + &each_row(|name, words| format!("{name}:\u{a0}{}\n", words.join(","))),
        ),
        (
            "a.md",
            format!(
                "| Group | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n{}",
                each_row(|name, words| format!("| {name} | {} |\n", words.join(" | ")))
            ),
        ),
        ("a.toml", each_row(|name, words| format!("{name} = {words:?}\n"))),
        (
            "a.toml",
            each_row(|name, words| format!("[[theme]]\nname = '{name}'\nwords = {words:?}\n")),
        ),
    ];
    for (name, text) in forms {
        for wanted in [GROUPS, THEMES] {
            assert_eq!(as_rows(name, &text, wanted), ROWS, "{text}");
        }
    }
}

#[test]
fn a_colon_follows_a_name_however_the_lines_are_written() {
    let lines = "TREES: OAK, ASH, ELM, YEW\nPets: cat, dog, emu, yak\n,,,\nGases: neon, argon, xenon, radon\n,,,\n,,,\n";
    let rows = "TREES,OAK,ASH,ELM,YEW\nPets,cat,dog,emu,yak\nGases,neon,argon,xenon,radon\n";
    assert_eq!(as_rows("a.txt", lines, THEMES), rows);
}

#[test]
fn bare_words_are_one_theme() {
    let words = "cat\ndog\nParis, Texas\nemu\nyak\n";
    for text in [words, &words.replace('\n', "\r\n\r\n"), &format!("# a note\nWords\n{words}")] {
        assert_eq!(as_rows("a.txt", text, THEMES), ",cat,dog,Paris, Texas,emu,yak\n");
    }
    assert_eq!(as_rows("a.txt", "Pets\ncat\ndog\nemu\n", THEMES), "Pets,cat,dog,emu\n");
    assert_eq!(as_rows("a.txt", "Cat\nDog\nEmu\nYak\n", THEMES), ",Cat,Dog,Emu,Yak\n");
    let unclear = "Cat\nDog\nEmu\nYak\nOwl\n\nFig\nOak\nAsh\nElm\nYew\n";
    assert!(read("a.txt", unclear, THEMES).unwrap_err().starts_with(":7 \"Fig\" could be"));
}

#[test]
fn values_stay_as_typed() {
    let toml = "Odd = [1.50, 1_000, 0x1F, true, 2027-01-02, '007']";
    assert_eq!(as_rows("a.toml", toml, GROUPS), "Odd,1.50,1_000,0x1F,true,2027-01-02,007\n");
    let csv = "Odd,1.50,007,No,NULL,1/2\n";
    assert_eq!(as_rows("a.csv", csv, GROUPS), csv);
}

#[test]
fn set_and_date_columns_keep_themes_together() {
    let sets = |header: &str, marks: [&str; 4]| {
        let rows = ROWS.lines().zip(marks).map(|(row, mark)| format!("{mark},{row}\n"));
        let text = format!("{header},Group,1,2,3,4\n{}", rows.collect::<String>());
        let sets = read("a.csv", &text, GROUPS)?.sets.into_iter().map(|set| {
            let date = set.date.map(|date| date.to_string()).unwrap_or_default();
            format!("{} {date} {:?}", set.name, set.themes)
        });
        Ok::<_, String>(sets.collect::<Vec<_>>().join("; "))
    };
    assert_eq!(sets("Set", ["B", "A", "b", ""]).unwrap(), "B  [0, 2]; A  [1]");
    assert_eq!(
        sets("Date", ["13/01/2027", "02/01/2027", "2027-01-13", ""]).unwrap(),
        "2027-01-13 2027-01-13 [0, 2]; 2027-01-02 2027-01-02 [1]"
    );
    assert_eq!(
        sets("Set,Fecha", ["1,2027-01-05", "1,", "1,2027-01-06", "1,2027-01-06"]).unwrap(),
        "1 2027-01-05 [0, 1]; 1 2027-01-06 [2, 3]"
    );
    let named = ["5 January 2027", "\"Jan 5, 2027\"", "05-jan-2027", "2027-01-05"];
    assert_eq!(sets("Date", named).unwrap(), "2027-01-05 2027-01-05 [0, 1, 2, 3]");
    assert!(sets("Date", ["05-Jan-27", "", "", ""]).is_err());
    let unclear = sets("Date", ["01/02/2027", "", "", ""]).unwrap_err();
    assert!(unclear.starts_with(":2 \"01/02/2027\" could start with the day or with the month"));
    let twice = sets("Set,Date", ["1,2027-01-05", "2,2027-01-05", ",", ","]).unwrap_err();
    assert!(twice.starts_with(":3 the sets \"1\" and \"2\" have one date"), "{twice}");
}

#[test]
fn the_reading_shows_what_was_taken_and_what_was_left() {
    let text = each_row(|name, words| format!("{name},{},easy\n", words.join(",")));
    let list = read("a.csv", &format!("Group,1,2,3,4,Notes\n{text}"), GROUPS).unwrap();
    let expected = "a.csv: 4 groups: Organs (kidney, liver, lung, heart), Planets, Gases, Metals; \
                    in rows; \"Notes\" not used";
    assert!(list.reading.ends_with(expected), "{}", list.reading);
}

#[test]
fn an_unclosed_quotation_mark_does_not_swallow_the_list() {
    let fault = read("a.csv", &ROWS.replace("Mars", "\"Mars"), GROUPS).unwrap_err();
    assert!(fault.starts_with(":2 a quotation mark opens"), "{fault}");
}

//! Authors' own groups.

use super::super::Quartets;
use super::super::press::notation;
use super::super::press::plan::Plan;
use super::super::rules::{Board, State};
use super::{dealt, request};
use crate::kit::{Difficulty, Publish, Puzzle, Request};
use crate::scene::{Gallery, Palette, Scene, png};
use tempfile::TempDir;

const CLEAN: &str = "\
Colours,red,green,blue,yellow
Numbers,1,2,3,4
Towns,\"Paris, Texas\",Leeds,Köln,Oslo
Weights,1 kg,2 kg,3 kg,4 kg
";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// The plan for four rows, or each problem as `line: message`.
    fn plan(&self, name: &str, text: &str) -> Result<Plan, Vec<String>> {
        self.write(name, text);
        let request = request(Difficulty::Medium, &[("groups", name), ("rows", "4")]);
        let folder = format!("{}/", self.0.path().display());
        Plan::new(&Request { folder: folder.clone().into(), ..request }).map_err(|problems| {
            let shown = problems
                .0
                .into_iter()
                .map(|problem| format!("{}: {}", problem.place.unwrap(), problem.message));
            shown.map(|line| line.replace(&folder, "")).collect()
        })
    }

    fn board(&self, name: &str, text: &str) -> Board {
        dealt(&self.plan(name, text).unwrap(), 1)
    }

    fn faults(&self, name: &str, text: &str) -> Vec<String> {
        self.plan(name, text).err().unwrap()
    }
}

#[test]
fn a_list_as_a_spreadsheet_saves_it_gives_the_same_board() {
    let folder = Folder::new();
    let clean = folder.board("a.csv", CLEAN);
    let separated = |by| CLEAN.replace(", ", "¬").replace(',', by).replace('¬', ", ");
    let each_line = |before: &str, after: &str| {
        CLEAN.lines().map(|line| format!("{before}{line}{after}\n")).collect::<String>()
    };
    let forms = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("sep=;\n{}", separated(";").replace('"', "")),
        separated("\t"),
        separated(" , ").replace("\"Paris, Texas\"", "\"Paris,  Texas\"").replace(" , \"", ",\""),
        format!("Week 3,,,,\n,,,,\nGroup,Tile 1,Tile 2,Tile 3,Tile 4\n{CLEAN},,,,\n"),
        format!("Catégorie,un,deux,trois,quatre\n{CLEAN}"),
        format!("Group name,First tile,Second tile,Third tile,Fourth tile\n{CLEAN}"),
        format!("Set,Word,Word,Word,Word\n{CLEAN}"),
        format!("notes,name,w1,w2,w3,w4\n{}", each_line("hard,", "")),
        each_line(",", ",,"),
        separated(";")
            .lines()
            .fold("Tile 4;Tile 3;Tile 2;Tile 1;Group".to_owned(), |list, line| {
                list + "\n" + &line.rsplit(';').collect::<Vec<_>>().join(";")
            }),
        CLEAN.replace('ö', "o\u{308}"),
        CLEAN.lines().map(|line| line.replace(",green", ", \"green\"") + "\n\n").collect(),
    ];
    for form in forms {
        assert_eq!(folder.board("b.csv", &form), clean, "{form}");
    }
    let toml = r#"group = [
        { name = "Colours", tiles = ["red", "green", "blue", "yellow"] },
        { name = "Numbers", tiles = [1, 2, 3, 4] },
        { name = "Towns", tiles = ["Paris, Texas", "Leeds", "Köln", "Oslo"] },
        { name = "Weights", tiles = ["1 kg", "2 kg", "3 kg", "4 kg"] },
    ]"#;
    assert_eq!(folder.board("c.TOML", toml), clean);
}

#[test]
fn a_first_group_that_looks_a_little_like_a_header_is_kept() {
    let folder = Folder::new();
    let rest = "B,b,bb,bbb,bbbb\nC,c,cc,ccc,cccc\nD,d,dd,ddd,dddd\n";
    let firsts =
        ["Group 1,cat,dog,cow,pig", "Group 1,word1,word2,word3,word4", "Alpha,a1,a2,a3,a4"];
    for first in CLEAN.lines().chain(firsts) {
        assert!(folder.plan("a.csv", &format!("{first}\n{rest}")).is_ok(), "{first}");
    }
    let unclear = format!("Name,Tom,Dick,Harry,Sally\n{rest}");
    let message = "a.csv:1: this row could be a header, or a group called \"Name\"";
    assert_eq!(folder.faults("a.csv", &unclear), [message]);
    assert!(folder.plan("a.csv", &format!("Group,1,2,3,4\n{unclear}")).is_ok());
}

#[test]
fn every_fault_is_given_with_its_line() {
    let folder = Folder::new();
    let long = "x".repeat(41);
    let faulty =
        format!("Pets,cat,dog,fish\n\n{CLEAN}Twins,a,b,c,A\nArt,a,b,c,gone.png\nL,a,b,c,{long}\n");
    let expected = [
        "a.csv:1: the group \"Pets\" has 3 tiles",
        "a.csv:7: the group \"Twins\" has \"A\" twice",
        "a.csv:8: cannot read gone.png: No such file or directory (os error 2)",
        &format!("a.csv:9: the tile \"{long}\" has 41 characters"),
    ];
    assert_eq!(folder.faults("a.csv", &faulty), expected);
    assert_eq!(
        folder.faults("a.csv", &CLEAN.replace("Numbers,1,2,3,4\n", "")),
        ["a.csv:3: this list ends after 3 groups, and a board needs 4"]
    );
    assert_eq!(
        folder.faults("a.csv", &CLEAN.replace("red", " KO\u{308}LN ")),
        ["a.csv:3: the groups \"Colours\" (a.csv:1) and \"Towns\" share the tile \"Köln\""]
    );
    assert_eq!(
        folder.faults("a.toml", "[[group]]\nname = 'Pets'\ntiles = ['cat']"),
        ["a.toml:3: the group \"Pets\" has 1 tile"]
    );
}

#[test]
fn groups_that_clash_never_share_a_board() {
    let plan = Folder::new().plan("a.csv", &format!("{CLEAN}Moods,BLUE,glad,sad,calm\n")).unwrap();
    let mut seen = [0, 0];
    for board in (0..40).map(|seed| dealt(&plan, seed)) {
        let has = |name| board.groups.iter().any(|group| group.name == name);
        assert_ne!(has("Colours"), has("Moods"));
        seen[usize::from(has("Moods"))] += 1;
    }
    assert!(seen[0] > 0 && seen[1] > 0);
}

#[test]
fn a_mended_typo_or_a_new_group_changes_no_locked_puzzle() {
    let folder = Folder::new();
    let plan = folder.plan("a.csv", &CLEAN.replace("yellow", "yelow")).unwrap();
    let board = dealt(&plan, 1);
    let word = Quartets::lock(&plan, &Puzzle::ungraded(board.clone()));
    let unlock =
        |list: &str, word: &str| Quartets::unlock(&folder.plan("a.csv", list).unwrap(), word);
    let mended = unlock(&format!("{CLEAN}More,a,b,c,d\n"), &word).unwrap().board;
    assert_eq!((&mended.tiles, mended.limit), (&board.tiles, board.limit));
    assert!(notation::write(&mended).contains("Colours | red | green | blue | yellow"));
    let identity = |board: &Board| Quartets::identity(board, &State::start(board));
    assert_eq!(identity(&mended), identity(&board));

    let clashing = format!("{}More,a,b,c,d\n", CLEAN.replace("yellow", "Oslo"));
    assert!(unlock(&clashing, &word).err().unwrap().message.contains("share the tile \"Oslo\""));
    for cut in 0..word.len() {
        assert!(unlock(CLEAN, &format!("{}{}", &word[..cut], &word[cut + 1..])).is_err());
    }
}

/// The labels, row by row, of a deal that was locked from `before` and is read against `after`.
fn relocked(before: &str, after: &str) -> Result<Vec<String>, String> {
    let folder = Folder::new();
    let plan = folder.plan("a.csv", before).unwrap();
    let first_four = plan.own.as_ref().unwrap().hand_of(&[0, 1, 2, 3]);
    let board = plan.deal(&first_four, &mut crate::kit::Rng::new(1)).unwrap();
    let word = Quartets::lock(&plan, &Puzzle::ungraded(board));
    let puzzle = Quartets::unlock(&folder.plan("b.csv", after).unwrap(), &word);
    let board = puzzle.map_err(|problem| problem.message)?.board;
    Ok(board.tiles.iter().map(|&tile| board.face(tile).label.clone()).collect())
}

fn with(labels: &[String], old: &str, new: &str) -> Vec<String> {
    labels.iter().map(|label| if label == old { new } else { label }.to_owned()).collect()
}

#[test]
fn a_locked_deal_follows_its_groups_and_tiles_when_they_move() {
    let dealt = relocked(CLEAN, CLEAN).unwrap();
    let sorted = CLEAN.lines().rev().collect::<Vec<_>>().join("\n");
    let added = format!("More,a,b,c,d\nLights,red,blue,green,off\n{CLEAN}");
    let renamed = sorted.replace("Colours", "Hues");
    let longer = CLEAN.replace("red", "pink,red");
    for list in [&sorted, &added, &renamed, &longer] {
        assert_eq!(relocked(CLEAN, list).unwrap(), dealt, "{list}");
    }
    let mended = sorted.replace("red,green,blue,yellow", "gold,blue,red,green");
    assert_eq!(relocked(CLEAN, &mended).unwrap(), with(&dealt, "yellow", "gold"));
}

#[test]
fn no_other_row_takes_the_place_of_a_deleted_one() {
    let colours = "Colours,red,green,blue,yellow\n";
    let others = [
        "More,a,b,c,d",
        "Lights,red,green,blue,off",
        "Colours,red,green,blue,pink",
        "Paints,red,green,blue,yellow",
        "Paints,red,green,blue,yellow,pink",
    ];
    for other in others {
        let before = format!("{CLEAN}{other}\n");
        let at_the_end = before.replace(colours, "");
        let in_its_place = CLEAN.replace(colours, &format!("{other}\n"));
        for after in [at_the_end, in_its_place] {
            let fault = relocked(&before, &after).unwrap_err();
            assert!(fault.starts_with("the group that was number 1 in"), "{fault}");
        }
    }
}

#[test]
fn a_longer_theme_gives_any_four_and_no_spare_replaces_a_deleted_tile() {
    let list = CLEAN.replace("yellow", "yellow,pink,mauve");
    let plan = Folder::new().plan("a.csv", &list).unwrap();
    let groups = (0..30).flat_map(|seed| dealt(&plan, seed).groups);
    let labels = groups.flat_map(|group| group.faces.clone()).map(|face| face.label);
    assert_eq!(labels.collect::<std::collections::BTreeSet<_>>().len(), 18);

    let dealt = relocked(&list, &list).unwrap();
    for colour in ["red", "green", "blue", "yellow", "pink", "mauve"] {
        let mended = relocked(&list, &list.replace(colour, "teal"));
        assert_eq!(mended.unwrap(), with(&dealt, colour, "teal"));
        let deleted = relocked(&list, &list.replace(&format!(",{colour}"), ""));
        let is_dealt = dealt.iter().any(|label| label == colour);
        assert_eq!(deleted.ok(), Some(dealt.clone()).filter(|_| !is_dealt), "{colour}");
    }
}

#[test]
fn pictures_are_named_by_content_and_an_svg_keeps_only_its_shapes() {
    let folder = Folder::new();
    let dot = png::file(Scene::new(4, 4), 4, Palette::Black, &Gallery::default()).unwrap();
    folder.write("red_dot.JPG", &dot);
    folder.write("other.png", &dot);
    folder.write(
        "green.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script>
        <circle r="4"/></svg>"#,
    );
    let list = CLEAN.replace("red,green", "red_dot.JPG,green.svg");
    let plan = folder.plan("a.csv", &list).unwrap();
    let (material, board) = (Quartets::material(&plan), dealt(&plan, 1));
    let faces = &board.groups.iter().find(|group| group.name == "Colours").unwrap().faces;
    let [png, svg] = [0, 1].map(|slot| faces[slot].picture.as_deref().unwrap());
    assert_eq!((faces[0].label.as_str(), &png[16..], material.files.len()), ("red dot", ".png", 3));
    let svg = str::from_utf8(material.pictures.get(svg).unwrap()).unwrap();
    assert!(svg.contains("<path") && !svg.contains("script"), "{svg}");

    let twice = folder.faults("a.csv", &list.replace("Oslo", "other.png"));
    assert!(twice[0].ends_with("share the tile \"other\""), "{twice:?}");
    folder.write("green.svg", "<svg");
    assert!(folder.faults("a.csv", &list)[0].starts_with("a.csv:1: green.svg: "));
}

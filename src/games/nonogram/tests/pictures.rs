use super::*;
use crate::games::nonogram::press::library::suited_to;
use crate::games::nonogram::press::making::Search;
use crate::kit::logic::YES;
use crate::kit::pencil::Pencil;
use crate::kit::{Puzzle, size};
use std::collections::BTreeSet;

fn name(board: &Board) -> &str {
    &board.picture.as_ref().unwrap().name
}

#[test]
fn each_level_deals_150_pictures_before_one_returns_all_of_that_level() {
    for level in Nonogram::LEVELS {
        let made = dealt(&request(level.difficulty), 150);
        assert_eq!(made.iter().map(|(board, _)| name(board)).collect::<BTreeSet<_>>().len(), 150);
        for (board, solution) in made {
            assert_eq!(Nonogram::grade(&board), Some(level.difficulty), "{}", name(&board));
            assert_eq!(Nonogram::solutions(&board).unwrap(), [solution]);
        }
    }
}

#[test]
fn every_level_can_be_had_at_the_least_and_the_greatest_size() {
    for level in Nonogram::LEVELS {
        for size in [size(5, 5), size(10, 10), size(20, 15), size(50, 50)] {
            let request = Request { size: Some(size), ..Request::new(level) };
            let (board, _) = &dealt(&request, 1)[0];
            assert_eq!((board.size, Nonogram::grade(board)), (size, Some(level.difficulty)));
        }
    }
}

#[test]
fn no_two_pictures_for_one_size_share_a_name_and_all_are_well_formed() {
    for size in [5, 10, 15, 20].map(|side| size(side, side)) {
        let mut names = BTreeSet::new();
        for built_in in suited_to(size) {
            let master = built_in.master();
            let draft = master.sampled(size, &mut Rng::new(0));
            for (language, name) in built_in.names.into_iter().enumerate() {
                assert!(names.insert((language, name)), "{name}");
                assert!(master.picture(&draft, name).is_well_formed(size));
            }
        }
    }
}

#[test]
fn a_picture_that_returns_is_another_grid_and_no_search_takes_a_hundred_times_the_usual() {
    for level in Played::LEVELS {
        let (size, mut steps) = (level.size, Vec::new());
        let mut masters: Vec<_> = suited_to(size).map(|picture| picture.master()).collect();
        // One that makes no first grid is never dealt.
        masters.retain(|master| Search::new(master, size, None).first().is_some());
        let mut grids = vec![BTreeSet::new(); masters.len()];
        for seed in 0..10_000 {
            let place = seed % masters.len();
            let mut search = Search::new(&masters[place], size, None);
            let draft = search.another(&mut Rng::new(seed as u64));
            grids[place].extend(
                draft.map(|draft| Vec::from_iter(size.cells().filter(|&at| draft.filled.has(at)))),
            );
            steps.push(search.steps);
        }
        steps.sort_unstable();
        assert!(steps[9_999] < 100 * steps[5_000], "{} and {}", steps[9_999], steps[5_000]);
        assert!(grids.iter().all(|grids| grids.len() >= 4));
    }
}

#[test]
fn the_built_in_pictures_last_for_ten_years_of_dailies() {
    for level in Played::LEVELS {
        let made = crate::generate("nonogram", level.name, None, 3_653, "years");
        assert_eq!(made.map(|puzzles| puzzles.len()).map_err(|error| error.to_string()), Ok(3_653));
    }
}

#[test]
fn a_name_is_in_the_books_language_and_its_code_does_not_show_it() {
    let request = Request { language: "fr-CA".into(), ..request(Difficulty::Easy) };
    let made = dealt(&request, 170);
    let (board, _) = made.iter().find(|(board, _)| name(board) == "Cœur").unwrap();
    let code = Puzzle::<Played>::ungraded(board.clone()).code();
    assert_eq!(&Puzzle::<Played>::decode(&code).unwrap().board, board);
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let bits: String =
        code.chars().map(|sign| format!("{:06b}", alphabet.find(sign).unwrap())).collect();
    let plain: String = "Cœur".bytes().map(|byte| format!("{byte:08b}")).collect();
    assert!(!bits.contains(&plain) && !Nonogram::write_notation(board).contains("Cœur"));
}

fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#).into()
}

fn with_pictures(files: &[(&str, Vec<u8>)], side: i32) -> (Request, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut request = Request { size: Some(size(side, side)), ..request(Difficulty::Easy) };
    request.settings.insert("pictures", folder.path().display().to_string());
    (request, folder)
}

#[test]
fn an_authors_shape_keeps_its_details_whatever_its_ground() {
    let face = r#"<circle cx="50" cy="50" r="40" fill="gold"/><path d="M30 32h16v16H30zM54 32h16v16H54z"/>"#;
    for ground in ["none", "white", "navy"] {
        let drawn = svg(&format!(
            r#"<path d="M0 0h100v100H0z" fill="{ground}"/>{}"#,
            face.replace("<path", r#"<path fill="maroon""#)
        ));
        let (request, _folder) = with_pictures(&[("02_happy-face.SVG", drawn)], 10);
        let (board, solution) = &dealt(&request, 1)[0];
        assert_eq!(name(board), "Happy face");
        let [corner, eye, chin] = [0, 33, 75].map(|index| solution[index] == YES);
        assert_eq!([corner, eye, chin], [false, false, true], "{ground}");
    }
}

#[test]
fn pixel_art_of_the_boards_size_is_its_answer() {
    let rows = ["##...", "#####", ".####", ".#..#", ".#..#"];
    let shade =
        |x: u32, y: u32| if rows[y as usize].as_bytes()[x as usize] == b'#' { 0 } else { 255 };
    let mut png = std::io::Cursor::new(Vec::new());
    let image = image::GrayImage::from_fn(5, 5, |x, y| image::Luma([shade(x, y)]));
    image.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let (request, _folder) = with_pictures(&[("dog.png", png.into_inner())], 5);
    assert_eq!(dealt(&request, 1)[0].0.clues, board(&rows.join("/")).clues);
}

#[test]
fn a_picture_that_will_not_work_is_named_with_a_size_that_does() {
    let bars = svg(r#"<path d="M0 0h100v4H4v92h92V4h4v96H0zM0 48h100v4H0z"/>"#);
    let (request, folder) = with_pictures(&[("window.svg", bars)], 5);
    let problem = &Nonogram::plan(&request).err().unwrap().0[0];
    assert!(problem.message.ends_with("window.svg makes no nonogram at 5x5"), "{problem:?}");
    let advised = problem.hint.as_ref().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    assert!(Nonogram::plan(&Request { size: Some(advised), ..request.clone() }).is_ok());

    std::fs::write(folder.path().join("block.svg"), svg(r#"<path d="M0 0h40v60h60v40H0z"/>"#))
        .unwrap();
    let warnings = Nonogram::material(&Nonogram::plan(&request).unwrap()).warnings;
    assert!(warnings.iter().any(|warning| warning.message.contains("window.svg")));

    std::fs::write(folder.path().join("torn.png"), b"torn").unwrap();
    assert!(Nonogram::plan(&request).err().unwrap().0[0].message.contains("torn.png"));
}

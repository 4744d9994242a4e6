//! The pixels of a scene are those that resvg draws from its SVG file.

use super::*;
use crate::catalog::gallery_of;
use crate::project::picture;
use crate::scene::svg;

#[test]
fn every_game_looks_as_resvg_draws_it() {
    for game in crate::games::ALL {
        let puzzle = game.read_code(game.lesson().code).unwrap();
        let moves = puzzle.solve().unwrap().unwrap().moves();
        for moves in [&[], &moves[..]] {
            let scene = puzzle.table(moves, None).unwrap().draw();
            let gallery = gallery_of([&scene], &Gallery::default()).unwrap();
            let (palette, width) = (Palette::Light(game.accent()), scene.width as u32 * 2);
            let file = svg::file(scene.clone(), palette, &gallery);
            let tree = picture::drawing(file.as_bytes()).unwrap();
            let wanted = picture::render(&tree, width as f32).unwrap();
            let found = pixels(scene, width, palette, &gallery).unwrap();
            assert_eq!(found.data().len(), wanted.len());
            // The two soften an edge a little differently.
            let pairs = found.data().iter().zip(wanted.iter());
            let unlike = pairs.filter(|(found, wanted)| found.abs_diff(**wanted) > 64).count();
            assert!(unlike * 1000 < wanted.len(), "{}: {unlike} of {}", game.name(), wanted.len());
        }
    }
}

#[test]
fn what_lies_beyond_the_edges_is_cut_off() {
    let mut scene = Scene::new(8, 8);
    scene.add(Path::rect(Point { x: -20, y: -20 }, 24, 50, 0).filled(Paint::Ink));
    scene.add(Path::rect(Point { x: 6, y: 4 }, 50, 50, 0).filled(Paint::Ink));
    let pixels = pixels(scene, 8, Palette::Black, &Gallery::default()).unwrap();
    let row = |y| (0..8).map(|x| pixels.pixel(x, y).unwrap().red()).collect::<Vec<_>>();
    assert_eq!(row(0), [0, 0, 0, 0, 255, 255, 255, 255]);
    assert_eq!(row(7), [0, 0, 0, 0, 255, 255, 0, 0]);
}

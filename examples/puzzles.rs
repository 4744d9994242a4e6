//! Makes a puzzle of each game, and solves it again from its code alone.
//!
//!     cargo run --example puzzles

fn main() -> Result<(), puzzlefolio::Problems> {
    for game in ["pinwheel", "polypivot", "pipes", "quartets", "twinline"] {
        let puzzle = puzzlefolio::generate(game, "easy", None, 1, "example")?.remove(0);
        println!("{game}: {}\n{}", puzzle.code(), puzzle.notation());

        let solved = puzzlefolio::solve(&puzzle.code())?.expect("it was made with an answer");
        puzzlefolio::verify(&solved.record())?;
        println!("answer: {}\n", solved.moves().join(" "));
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}

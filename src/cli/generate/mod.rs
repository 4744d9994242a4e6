//! `puzzlefolio generate`.

mod folder;
mod rendering;

use super::request::{self, LanguageFlag, RequestFlags};
use super::show::{self, DIAGRAM};
use super::terminal::{self, Bar};
use clap::builder::PossibleValuesParser;
use folder::Folder;
use puzzlefolio::book::export::{Artist, Form};
use puzzlefolio::catalog::{Progress, Seen, Stream};
use puzzlefolio::games;
use puzzlefolio::kit::{AnyGame, Material, Purpose};
use puzzlefolio::problem::{Problem, Problems};
use rayon::prelude::*;
use rendering::Rendering;
use std::collections::BTreeSet;
use std::path::PathBuf;

const MAX_COUNT: i64 = 10_000_000;
const PICTURE_FORMATS: [&str; 3] = ["svg", "png", "html"];

/// Print puzzles, or write each as a picture or a playable file
#[derive(clap::Args)]
#[command(after_help = "`puzzlefolio games` lists each game's levels, sizes and settings.

Examples:
  puzzlefolio generate pipes --difficulty hard --size 10x10
  puzzlefolio generate twinline --count 100 --seed 7 --format json
  puzzlefolio generate polypivot --format png --out pictures")]
pub struct Generate {
    #[arg(help = format!("One of: {}", request::game_names()))]
    game: String,
    /// How many. No two are the same
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_COUNT))]
    count: u32,
    /// What to make of each. svg, png and html need --out [default: diagram on a terminal, else text]
    #[arg(long, short, value_name = "F", ignore_case = true)]
    #[arg(value_parser = formats(), requires_ifs = PICTURE_FORMATS.map(|format| (format, "out")))]
    format: Option<String>,
    /// Which picture svg and png give: the screen's, or in black ink the puzzle for a pencil or its key
    #[arg(long, value_name = "F", default_value = "screen", ignore_case = true)]
    #[arg(value_parser = ["screen", "paper", "answer"])]
    form: String,
    /// A png's pixels to an inch [default: 300 for paper and answer]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(20..=1200))]
    dpi: Option<u16>,
    /// The folder in which to write a file for each puzzle
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    request: RequestFlags,
}

fn formats() -> PossibleValuesParser {
    let foreign: BTreeSet<_> = games::ALL.iter().flat_map(|game| game.foreign()).collect();
    [DIAGRAM, "text", "json", "code"].into_iter().chain(foreign).chain(PICTURE_FORMATS).into()
}

impl Generate {
    pub fn run(self) -> Result<(), Problems> {
        let game = games::named(&self.game)?;
        let (format, form) = self.format_and_form(game)?;
        let language = self.language.read()?;
        let recipe = self.request.recipe_in(game, Purpose::Screen, &language)?;
        let Material { files, pictures, readings, warnings, .. } = recipe.plan.material();
        terminal::remark(&readings.into_iter().map(Problem::new).collect::<Vec<_>>(), &warnings);
        let artist = Artist::new(&language.words, &pictures)?;
        let rendering = Rendering {
            format: &format,
            form,
            dpi: self.dpi,
            language: &language,
            pictures: &pictures,
            artist,
        };
        let count = self.count as usize;
        let folder =
            self.out.as_deref().map(|path| Folder::open(path, game, &format, count, files));
        let folder = folder.transpose()?;
        let stream = Stream::new(&recipe, &self.request.seed()?);
        let (mut seen, bar) = (Seen::new(), Bar::new());
        bar.start("puzzles", count);
        // Printed a batch at a time, so that memory does not grow with the count.
        let batch = (400_000 / recipe.request.size().area()).clamp(16, 4096);
        for first in (1..=count).step_by(batch) {
            let slots: Vec<_> =
                (first..=count).take(batch).map(|number| number.to_string()).collect();
            let puzzles = stream.make(&slots, &mut seen, &bar)?.into_par_iter().enumerate();
            if let Some(folder) = &folder {
                puzzles.try_for_each(|(index, puzzle)| {
                    folder.write(first + index, &rendering.file(&puzzle)?)
                })?;
            } else {
                let texts =
                    puzzles.map(|(index, puzzle)| rendering.in_list(&puzzle, first + index));
                let text = texts.collect::<Result<Vec<_>, _>>()?.concat();
                bar.aside(|| terminal::print(text.as_bytes()))?;
            }
        }
        drop(bar);
        if let Some(folder) = &folder {
            terminal::say(folder.report(count));
        }
        Ok(())
    }

    /// The format, and the printed form if a picture is not to be the screen's.
    fn format_and_form(&self, game: &dyn AnyGame) -> Result<(String, Option<Form>), Problem> {
        let for_files = self.out.is_some().then_some("text");
        let format = show::format(self.format.as_deref().or(for_files), "text");
        let owners = games::ALL.iter().filter(|game| game.foreign().contains(&format.as_str()));
        let owners: Vec<_> = owners.map(|game| game.name()).collect();
        if !owners.is_empty() && !owners.contains(&game.name()) {
            let message = format!("--format {format} is for {} only", owners.join(" and "));
            return Err(Problem::new(message).hint("use --format code"));
        }
        let form = match self.form.to_lowercase().as_str() {
            "paper" => Some(Form::Paper),
            "answer" => Some(Form::Answer),
            _ => None,
        };
        if form.is_some() && !["svg", "png"].contains(&format.as_str()) {
            return Err(Problem::new("--form is for pictures").hint("add --format svg or png"));
        }
        if self.dpi.is_some() && format != "png" {
            return Err(Problem::new("--dpi is for PNG files").hint("add --format png"));
        }
        Ok((format, form))
    }
}

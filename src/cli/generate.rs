//! `puzzlefolio generate`.

use super::request::{self, LanguageFlag, RequestFlags};
use super::terminal::{self, Bar};
use clap::builder::PossibleValuesParser;
use puzzlefolio::book::export::{self, Artist, Form};
use puzzlefolio::build::output::Guard;
use puzzlefolio::catalog::{self, Progress, Seen, Stream};
use puzzlefolio::games;
use puzzlefolio::kit::{Material, Purpose, Verified};
use puzzlefolio::problem::{Problem, Problems, counted};
use puzzlefolio::scene::{Gallery, Palette, png, svg};
use puzzlefolio::{project::Language, site};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const MAX_COUNT: i64 = 10_000_000;
const PICTURE_FORMATS: [&str; 3] = ["svg", "png", "html"];
/// Sharp at the width of a page of text.
const PNG_WIDTH: i32 = 1200;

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
    /// What to make of each. svg, png and html need --out
    #[arg(long, short, value_name = "F", default_value = "text", ignore_case = true)]
    #[arg(value_parser = formats(), requires_ifs = PICTURE_FORMATS.map(|format| (format, "out")))]
    format: String,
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
    ["text", "json", "code"].into_iter().chain(foreign).chain(PICTURE_FORMATS).into()
}

impl Generate {
    pub fn run(mut self) -> Result<(), Problems> {
        self.format.make_ascii_lowercase();
        let game = games::named(&self.game)?;
        let owners = games::ALL.iter().filter(|game| game.foreign().contains(&&*self.format));
        let owners: Vec<_> = owners.map(|game| game.name()).collect();
        if !owners.is_empty() && !owners.contains(&game.name()) {
            let message = format!("--format {} is for {} only", self.format, owners.join(" and "));
            return Err(Problem::new(message).hint("use --format code").into());
        }
        let form = self.printed_form()?;
        let language = self.language.read()?;
        let recipe = self.request.recipe_in(game, Purpose::Screen, &language)?;
        let Material { files, pictures: own_pictures, readings, warnings, .. } =
            recipe.plan.material();
        terminal::remark(&readings.into_iter().map(Problem::new).collect::<Vec<_>>(), &warnings);
        let artist = Artist::new(&language.words, &own_pictures)?;
        let guard = Guard::sparing(files);
        let stream = Stream::new(&recipe, &self.request.seed()?);
        let (mut seen, bar, count) = (Seen::new(), Bar::new(), self.count as usize);
        bar.start("puzzles", count);
        // Printed a batch at a time, so that memory does not grow with the count.
        let batch = (400_000 / recipe.request.size().area()).clamp(16, 4096);
        for first in (1..=count).step_by(batch) {
            let slots: Vec<_> =
                (first..=count).take(batch).map(|number| number.to_string()).collect();
            let puzzles = stream.make(&slots, &mut seen, &bar)?;
            let rendered = puzzles.into_par_iter().enumerate().map(|(index, puzzle)| {
                let mut bytes = match form {
                    Some(form) => self.printed(artist.svg(&puzzle, form)?)?,
                    None => self.render(&puzzle, &own_pictures, &language)?,
                };
                match &self.out {
                    Some(folder) => {
                        let path = self.path(folder, game.name(), first + index);
                        guard.write(&path, &std::mem::take(&mut bytes))?;
                    }
                    None if self.format == "text" && first + index > 1 => bytes.insert(0, b'\n'),
                    None => {}
                }
                Ok(bytes)
            });
            let printed = rendered.collect::<Result<Vec<_>, Problem>>()?.concat();
            bar.aside(|| terminal::print(&printed))?;
        }
        drop(bar);
        if let Some(folder) = &self.out {
            terminal::say(format!("wrote {} to {}", counted(count, "file"), folder.display()));
        }
        Ok(())
    }

    /// `None` for the screen's picture, or for no picture.
    fn printed_form(&self) -> Result<Option<Form>, Problem> {
        let form = match self.form.to_lowercase().as_str() {
            "paper" => Some(Form::Paper),
            "answer" => Some(Form::Answer),
            _ => None,
        };
        if form.is_some() && !["svg", "png"].contains(&self.format.as_str()) {
            return Err(Problem::new("--form is for pictures").hint("add --format svg or png"));
        }
        if self.dpi.is_some() && self.format != "png" {
            return Err(Problem::new("--dpi is for PNG files").hint("add --format png"));
        }
        Ok(form)
    }

    fn printed(&self, svg: String) -> Result<Vec<u8>, Problem> {
        match self.format.as_str() {
            "png" => export::png(&svg, self.dpi.unwrap_or(300), true),
            _ => Ok(svg.into_bytes()),
        }
    }

    fn path(&self, folder: &Path, game: &str, number: usize) -> PathBuf {
        let own = PICTURE_FORMATS.contains(&self.format.as_str()) || self.format == "json";
        folder.join(format!("{game}-{number}.{}", if own { &self.format } else { "txt" }))
    }

    fn render(
        &self,
        puzzle: &Verified,
        own: &Gallery,
        language: &Language,
    ) -> Result<Vec<u8>, Problem> {
        let text = match self.format.as_str() {
            "text" => puzzle.notation(),
            "json" => puzzle.record() + "\n",
            "code" => puzzle.code() + "\n",
            "html" => site::standalone(puzzle, language, own)?,
            picture @ ("svg" | "png") => {
                let scene = puzzle.in_words(&language.words).table(&[], None)?.draw();
                let gallery = catalog::gallery_of([&scene], own)?;
                let palette = Palette::Light(puzzle.game().accent());
                if let Some(dpi) = self.dpi {
                    return export::png(&svg::file(scene, palette, &gallery), dpi, false);
                }
                if picture == "png" {
                    // Large boards keep 30 pixels a cell.
                    let width = scene.width.min(PNG_WIDTH).max(scene.width / 2).max(PNG_WIDTH / 2);
                    return png::file(scene, width as u32, palette, &gallery);
                }
                svg::file(scene, palette, &gallery)
            }
            foreign => puzzle.foreign(foreign)? + "\n",
        };
        Ok(text.into_bytes())
    }
}

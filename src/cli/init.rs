//! `puzzlefolio init`.

use super::{project, terminal};
use include_dir::{Dir, include_dir};
use jiff::tz::TimeZone;
use puzzlefolio::catalog::draw_seed;
use puzzlefolio::problem::{Problem, Problems};
use puzzlefolio::project::Now;
use std::{fs, io::Write, path::PathBuf};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter");

/// Start a small working project: all five games, a guide and a book
#[derive(clap::Args)]
pub struct Init {
    /// The folder, which is made if need be. No file in it is overwritten
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Init {
    pub fn run(self) -> Result<(), Problems> {
        let system = TimeZone::system();
        let zone = if system.iana_name().is_some() { system } else { TimeZone::UTC };
        let now = Now::new(project::now(), zone);
        let (seed, today) = (draw_seed()?, now.today.to_string());
        let zone = now.zone.iana_name().unwrap_or("UTC");
        let mut files = Vec::new();
        let mut folders = vec![&STARTER];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| {
                let text = file.contents_utf8().unwrap_or_default();
                (
                    self.dir.join(file.path()),
                    text.replace("{seed}", &seed)
                        .replace("{today}", &today)
                        .replace("{timezone}", zone),
                )
            }));
        }
        let taken =
            files.iter().filter(|(path, _)| path.symlink_metadata().is_ok()).map(|(path, _)| {
                Problem::new(format!("{} exists already", path.display()))
                    .hint("name an empty or new folder")
            });
        Problems(taken.collect()).or(())?;
        let ignore = self.dir.join(".gitignore");
        files.extend((!ignore.exists()).then(|| (ignore, "/output\n".to_owned())));
        for (path, text) in files {
            let file = fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::File::create_new(&path));
            file.and_then(|mut file| file.write_all(text.as_bytes()))
                .map_err(|error| Problem::io("write", &path, &error))?;
        }
        let dir = self.dir.display();
        terminal::say(format!("started a project in {dir}. There, run:"));
        terminal::say(
            "  puzzlefolio serve   to see it as you edit\n  puzzlefolio build   to make output/site/ and output/books/",
        );
        Ok(())
    }
}

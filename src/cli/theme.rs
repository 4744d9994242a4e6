//! `puzzlefolio theme`.

use super::{project::Root, terminal};
use puzzlefolio::problem::{Problem, Problems, shown};
use puzzlefolio::site::{TEMPLATES, THEME};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};

/// Write the site's templates into theme/, for you to change. No file is overwritten
#[derive(clap::Args)]
pub struct Theme {
    #[command(flatten)]
    root: Root,
}

impl Theme {
    pub fn run(self) -> Result<(), Problems> {
        let folder = self.root.find()?.join(THEME);
        fs::create_dir_all(&folder).map_err(|error| Problem::io("make", &folder, &error))?;
        for (name, text) in TEMPLATES {
            let path = folder.join(name);
            match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Ok(()) => terminal::say(format!("wrote {}", shown(&path))),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    terminal::say(format!("kept your {}", shown(&path)));
                }
                Err(error) => return Err(Problem::io("write", &path, &error).into()),
            }
        }
        terminal::say("Delete those that you do not change, and they will follow new releases.");
        Ok(())
    }
}

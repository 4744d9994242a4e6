//! `puzzlefolio init`.

use super::{project, terminal};
use include_dir::{Dir, File, include_dir};
use jiff::tz::TimeZone;
use puzzlefolio::catalog::draw_seed;
use puzzlefolio::games;
use puzzlefolio::paths::is_hidden;
use puzzlefolio::problem::{Problem, Problems, shown};
use puzzlefolio::project::{CONFIG, Now};
use std::path::{Path, PathBuf};
use std::{fs, io::Write};

/// A folder for each part of a new project, and `deploy/` with a workflow for each host.
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter");

/// Start a small working project
#[derive(clap::Args)]
pub struct Init {
    /// The folder, which is made if need be. No file in it is overwritten
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// What the project is for [default: a site and a book]
    #[arg(long, short, value_name = "JOB", ignore_case = true)]
    template: Option<Template>,
    /// Add a GitHub workflow that publishes the site on this host. In a project, add only that
    #[arg(long, value_name = "HOST", value_parser = hosts(), ignore_case = true)]
    deploy: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Template {
    /// A site with every game, dailies and a guide
    Site,
    /// A paperback to sell, with its cover
    Book,
    /// Sheets to hand out, made from your own word list
    Classroom,
}

fn hosts() -> clap::builder::PossibleValuesParser {
    let workflows = files_of("deploy").into_iter();
    workflows.filter_map(|file| file.path().file_stem()?.to_str()).into()
}

/// The files of one folder of the starter.
fn files_of(part: &str) -> Vec<&'static File<'static>> {
    let (mut files, mut folders) = (Vec::new(), Vec::from_iter(STARTER.get_dir(part)));
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter(|file| !file.path().iter().any(is_hidden)));
    }
    files
}

impl Init {
    pub fn run(self) -> Result<(), Problems> {
        let workflow = self.workflow();
        if let Some((path, _)) = &workflow
            && self.template.is_none()
            && self.dir.join(CONFIG).exists()
        {
            write_new(workflow.as_slice())?;
            terminal::say(format!("wrote {}: its comments say what to do next", shown(path)));
            return Ok(());
        }
        let mut files = self.project_files()?;
        let ignore = self.dir.join(".gitignore");
        if !ignore.exists() {
            // On Windows, commands take turns through the second.
            files.push((ignore, "/output\n/.puzzlefolio.busy\n".to_owned()));
        }
        files.extend(workflow);
        write_new(&files)?;
        let settings = match self.template {
            None | Some(Template::Site) => CONFIG,
            Some(Template::Book) => "content/books/volume-1.toml",
            Some(Template::Classroom) => "words.csv and content/books/this-week.toml",
        };
        terminal::say(format!("started a project in {}. Go there with cd, and", shown(&self.dir)));
        terminal::say(format!("  edit {settings}"));
        terminal::say("  run `puzzlefolio serve --open` to see it as you edit");
        terminal::say("  run `puzzlefolio build` to make everything, in output/");
        Ok(())
    }

    fn workflow(&self) -> Option<(PathBuf, String)> {
        let file =
            STARTER.get_file(format!("deploy/{}.yml", self.deploy.as_ref()?.to_lowercase()))?;
        Some((self.dir.join(".github/workflows/deploy.yml"), file.contents_utf8()?.to_owned()))
    }

    fn project_files(&self) -> Result<Vec<(PathBuf, String)>, Problem> {
        let parts: &[&str] = match self.template {
            None => &["site", "first-book"],
            Some(Template::Site) => &["site"],
            Some(Template::Book) => &["book"],
            Some(Template::Classroom) => &["classroom"],
        };
        let blanks = blanks(self.deploy.as_deref())?;
        let fill = |file: &File| {
            let text = file.contents_utf8().unwrap_or_default().replace("\r\n", "\n");
            let within: PathBuf = file.path().iter().skip(1).collect();
            let text = blanks.iter().fold(text, |text, (blank, value)| text.replace(blank, value));
            (self.dir.join(within), text)
        };
        Ok(parts.iter().flat_map(|part| files_of(part)).map(fill).collect())
    }
}

/// What stands in the starter's files for whatever differs from one project or release to the next.
fn blanks(host: Option<&str>) -> Result<[(&'static str, String); 5], Problem> {
    let zone = Some(TimeZone::system()).filter(|zone| zone.iana_name().is_some());
    let now = Now::new(project::now(), zone.unwrap_or(TimeZone::UTC));
    let later_games = games::ALL.iter().filter(|game| !games::originals().contains(game));
    let collections = later_games.map(|game| {
        format!("\n[[collection]]\ngame = \"{}\"\ndifficulty = \"easy\"\ncount = 12\n", game.name())
    });
    Ok([
        ("{seed}", draw_seed()?),
        (
            "{clean urls}",
            host.is_some_and(|host| host.eq_ignore_ascii_case("cloudflare")).to_string(),
        ),
        ("{today}", now.today.to_string()),
        ("{timezone}", now.zone.iana_name().unwrap_or("UTC").to_owned()),
        ("{more collections}\n", collections.collect()),
    ])
}

/// Writes all of `files`, unless one of them exists.
fn write_new(files: &[(PathBuf, String)]) -> Result<(), Problems> {
    let taken = files.iter().filter(|(path, _)| path.symlink_metadata().is_ok());
    let problem = |(path, _): &(PathBuf, _)| {
        Problem::new(format!("{} exists already", shown(path))).hint("name an empty or new folder")
    };
    Problems(taken.map(problem).collect()).or(())?;
    let write = |path: &Path, text: &str| {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::File::create_new(path)?.write_all(text.as_bytes())
    };
    for (path, text) in files {
        write(path, text).map_err(|error| Problem::io("write", path, &error))?;
    }
    Ok(())
}

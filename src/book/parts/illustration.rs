//! The pictures and the boards of an introduction.

use super::front::read_artwork;
use super::manuscript::Manuscript;
use crate::book::printers;
use crate::book::puzzles::figure::Figures;
use crate::book::puzzles::slot::Pair;
use crate::book::text::style::{Style, least_scale};
use crate::pdf::Frame;
use crate::problem::{Problem, excerpt};
use crate::project::{Embed, Project, Show};
use crate::scene::Scene;
use std::path::{Path, PathBuf};

/// The most pictures of a replay.
const MOST_STILLS: usize = 9;
/// A picture of pixels is shown no larger than it is at this resolution, or at its printer's.
const DESK_DPI: f32 = 150.0;

pub struct Illustrator<'a> {
    pub manuscript: &'a Manuscript<'a>,
    pub style: &'a Style<'a>,
    /// The column's width, and a page's height.
    pub page: Pair,
}

impl Illustrator<'_> {
    /// The picture that Markdown in `folder` names.
    pub fn picture(&self, address: &str, folder: &Path) -> Result<Frame, Problem> {
        let artwork = read_artwork(&locate(address, folder)?)?;
        let dpi = printers::rules(&self.manuscript.book.design).dpi.unwrap_or(DESK_DPI);
        let width =
            self.page.0.min(self.page.1 * 0.6 * artwork.aspect()).min(artwork.width_at(dpi));
        Ok(Frame::of_artwork(artwork, width))
    }

    /// An embedded board, as rows of pictures.
    pub fn board(&self, embed: &Embed) -> Result<Vec<Frame>, Problem> {
        let exhibit = self.manuscript.catalog.exhibit(embed)?;
        // Some of the page is left for the caption.
        let room = (self.page.0, self.page.1 * 0.85);
        let (style, puzzle) = (self.style, exhibit.puzzle());
        let mut figures = Figures::new(style, puzzle.game(), room.0);
        let plain = embed.pin.is_none() && exhibit.marks.is_empty();
        let verified = exhibit.verified().filter(|_| plain);
        let sheet = verified.filter(|_| exhibit.show == Show::Play && exhibit.moves.is_empty());
        let rows = if exhibit.show == Show::Replay {
            let scale = |scene: &Scene| least_scale(scene, style.small_cell * 1.15);
            figures.add_strip(puzzle, &exhibit.moves, MOST_STILLS, scale)?;
            Some(figures.even_rows())
                .filter(|rows| rows.iter().all(|row| row.width <= room.0 && row.height <= room.1))
        } else if let Some(sheet) = sheet.and_then(|puzzle| puzzle.sheet(style.ink).ok()) {
            figures.draw_sheet(sheet, style.cell * 1.2, room).map(|frame| vec![frame])
        } else {
            let still = puzzle.strip(&exhibit.moves, 2, style.ink)?.pop().filter(|_| plain);
            let scene = still.map_or_else(|| exhibit.scene(), |still| Ok(still.scene))?;
            figures.draw(scene, style.cell, room).map(|frame| vec![frame])
        };
        rows.ok_or_else(|| {
            Problem::new("this board does not fit on the page")
                .hint("show a smaller one, or use a larger `trim`")
        })
    }
}

/// The file that an address means, as on a page of the site. Markdown may be someone else's work,
/// so it reaches no further than its project or, outside one, its own folder.
fn locate(address: &str, folder: &Path) -> Result<PathBuf, Problem> {
    let refuse = |fault: String| {
        Problem::new(fault).hint("save the picture beside the introduction, and name that file")
    };
    if address.contains("://") || address.starts_with("data:") {
        return Err(refuse(format!("a book cannot fetch \"{}\"", excerpt(address))));
    }
    let real = |path: &Path| path.canonicalize().map_err(|error| Problem::io("read", path, &error));
    let folder = real(&Path::new(".").join(folder))?;
    let project = Project::find(&folder);
    let name = percent_encoding::percent_decode_str(address).decode_utf8_lossy().replace('\\', "/");
    let path = real(&match project.zip(name.strip_prefix('/').or(name.strip_prefix("@/"))) {
        Some((root, rest)) => root.join("content").join(rest),
        None => folder.join(&name),
    })?;
    match path.starts_with(project.unwrap_or(&folder)) {
        true => Ok(path),
        false => {
            Err(refuse(format!("the picture \"{}\" is outside the project", excerpt(address))))
        }
    }
}

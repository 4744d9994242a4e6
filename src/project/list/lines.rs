//! A list with a word to a line, perhaps under headings.

use super::headings;
use super::sheet::{Cell, Style};
use super::{Found, Theme, Wanted};
use crate::problem::{Problem, excerpt};

pub fn themes(mut lines: Vec<Cell>, wanted: Wanted) -> Result<Found, Problem> {
    let is_hashed = |line: &Cell| line.text.starts_with('#');
    // Several `#` lines, each over words, are Markdown's headings. One alone is a note.
    let hashed_headings =
        lines.windows(2).filter(|pair| is_hashed(&pair[0]) && !is_hashed(&pair[1]));
    if hashed_headings.count() < 2 {
        lines.retain(|line| !is_hashed(line));
    }
    if let Some(header) = lines.iter().take(3).position(|line| headings::is_header(&line.text)) {
        // Whatever stands over `Words` is the list's title.
        lines.remove(header);
    }
    for line in &mut lines {
        line.text = without_bullet(&line.text).to_owned();
    }
    let is_marked = |line: &Cell| is_hashed(line) || line.text.ends_with(':');
    let mut themes = Vec::new();
    if lines.iter().any(is_marked) {
        for block in lines.chunk_by(|_, next| !is_marked(next)) {
            let is_title = themes.is_empty() && block.len() == 1;
            if !is_title {
                themes.push(theme(block, is_marked(&block[0]))?);
            }
        }
    } else if let Some(blocks) = named_blocks(&lines, wanted)? {
        themes = blocks.iter().map(|block| theme(block, true)).collect::<Result<_, _>>()?;
    } else if !lines.is_empty() {
        themes.push(theme(&lines, has_title(&lines))?);
    }
    Ok(Found { themes, remarks: vec![format!("one {} to a line", wanted.word)] })
}

/// The runs of lines between empty ones, if each is a name and its words.
fn named_blocks(lines: &[Cell], wanted: Wanted) -> Result<Option<Vec<&[Cell]>>, Problem> {
    let blocks = lines.chunk_by(|line, next| next.row == line.row + 1);
    let blocks: Vec<_> = blocks.skip_while(|block| block.len() == 1).collect();
    let long = blocks.iter().filter(|block| block.len() > wanted.fewest).count();
    if long < 2
        || blocks.iter().all(|block| block[0].style() == Style::Lower) && wanted.usual.is_none()
    {
        return Ok(None);
    }
    let titled = blocks.iter().filter(|block| stands_out(block)).count();
    let usual = |block: &&[Cell]| Some(block.len() - 1) == wanted.usual;
    if 2 * titled >= blocks.len() || blocks.iter().all(usual) {
        return Ok(Some(blocks));
    }
    let (first, theme, word) = (&blocks[1][0], wanted.theme, wanted.word);
    Err(Problem::new(format!("\"{}\" could be a {theme}'s name or a {word}", excerpt(&first.text)))
        .hint(format!("end each {theme}'s name with a colon, or remove the empty lines"))
        .at(&first.place))
}

/// Whether the first line is set apart from all the rest, by its capitals or by an empty line.
fn has_title(lines: &[Cell]) -> bool {
    let is_apart = matches!(lines, [title, first, second, ..]
        if first.row > title.row + 1 && second.row == first.row + 1);
    is_apart || stands_out(lines)
}

fn stands_out(block: &[Cell]) -> bool {
    let (style, rest) = (block[0].style(), &block[1..]);
    matches!(style, Style::Capitalised | Style::Capitals)
        && rest.len() > 2
        && rest.iter().all(|line| line.style() != style)
}

fn theme(block: &[Cell], is_named: bool) -> Result<Theme, Problem> {
    let mut theme = Theme::new(None, &block[0].place);
    if is_named {
        let heading = block[0].as_typed()?;
        theme.name = Some(heading.trim_start_matches('#').trim_end_matches(':').trim().to_owned());
    }
    theme.words =
        block[usize::from(is_named)..].iter().map(Cell::word).collect::<Result<_, _>>()?;
    Ok(theme)
}

/// `cat`, from `- cat` or `3. cat`.
fn without_bullet(line: &str) -> &str {
    let Some((bullet, word)) = line.split_once([' ', '\t']) else { return line };
    let is_number =
        bullet.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u16>().is_ok());
    if is_number || matches!(bullet, "-" | "*" | "•" | "–") { word.trim_start() } else { line }
}

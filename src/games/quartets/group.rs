//! Groups and the faces of their tiles, built in or an author's.

/// The most characters on a tile.
pub const LONGEST_LABEL: usize = 40;
/// The most characters in a group's name.
pub const LONGEST_NAME: usize = 60;

/// Four tiles that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    pub faces: [Face; 4],
    /// Its place among the built-in groups, if it is one.
    pub number: Option<usize>,
}

/// What a tile shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// Its word, or the name under its picture.
    pub label: String,
    /// The picture's file name.
    pub picture: Option<String>,
}

/// Whether `text` is one trimmed line of one to `longest` characters.
pub fn is_wording(text: &str, longest: usize) -> bool {
    let unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    (1..=longest).contains(&text.chars().take(longest + 1).count())
        && text.split(' ').all(|word| !word.is_empty())
        && !text.chars().any(unprintable)
}

/// Whether `name` is a hash and an extension, as an author's picture is published. A code can
/// therefore make a page ask for no other file.
pub fn is_picture_name(name: &str) -> bool {
    name.split_at_checked(16).is_some_and(|(hash, extension)| {
        hash.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
            && matches!(extension, ".svg" | ".png" | ".jpg")
    })
}

//! What a game tells a build about the author's lists and pictures.

use crate::kit::Hand;
use crate::problem::{Place, Problem};
use crate::scene::Gallery;
use std::{collections::BTreeMap, path::PathBuf};

/// The author's own files behind a request.
#[derive(Clone, Debug, Default)]
pub struct Material {
    /// Every file read. None of them is copied to the site as it is.
    pub files: Vec<PathBuf>,
    /// Their pictures, by the names that scenes use.
    pub pictures: Gallery,
    /// What was read from them, a line each, for the author to check.
    pub readings: Vec<String>,
    /// What the author should know, though it stops nothing.
    pub warnings: Vec<Problem>,
    /// The boards that the author has laid down, by slot: a `Set`'s number, or a `Date`.
    pub appointed: BTreeMap<String, (Hand, Place)>,
    /// What a lot is called ("group"), where the author should hear that they run short.
    pub lot_name: Option<&'static str>,
}

//! The built-in fonts, so that pictures and books are the same on every machine.

use std::sync::{Arc, LazyLock};
use usvg::FontdbResolver;
use usvg::fontdb::{Database, Source};

/// Reads SVG with the built-in fonts alone, and with no way to reach another file.
pub fn read_svg(svg: &[u8]) -> Result<usvg::Tree, usvg::Error> {
    read_svg_noting_links(svg, |_| {})
}

/// The same, and tells `linked` the name of each file that the SVG would have shown.
pub fn read_svg_noting_links(
    svg: &[u8],
    linked: impl Fn(&str) + Send + Sync,
) -> Result<usvg::Tree, usvg::Error> {
    const MAX_NESTING: u32 = 100;
    static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
        FontdbResolver::new(|| {
            let mut fonts = Database::new();
            let noto = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF];
            for font in noto.into_iter().chain([dejavu::sans::regular()]) {
                fonts.load_font_source(Source::Binary(Arc::new(font)));
            }
            fonts.set_sans_serif_family("Noto Sans");
            fonts.set_serif_family("Noto Sans");
            fonts
        })
    });
    let font_family = "Noto Sans".into();
    let options = usvg::Options { font_family, max_depth: MAX_NESTING, ..Default::default() };
    let mut resolvers = usvg::Resolvers { font: &*FONTS, ..Default::default() };
    resolvers.image_href.resolve_string = Box::new(move |name, _, _| {
        linked(name);
        None
    });
    usvg::Tree::from_data(svg, &options, &resolvers)
}

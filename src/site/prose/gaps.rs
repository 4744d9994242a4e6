//! The parts of an article's HTML that wait until the whole site is planned, or until the page is
//! asked for: its links, pictures, boards and coloured code.

use super::{raw, to_html};
use crate::problem::Problem;
use crate::project::picture;
use crate::scene::{Elements, Markup};
use crate::site::links::{Target, markup};
use crate::site::{Site, article::Article, highlight};
use pulldown_cmark::{Event, LinkType, Tag};

/// It stands on each side of a gap's number. A page that has been read has none.
const EDGE: char = '\0';

/// `at` is a byte of the source, to point at.
pub enum Gap {
    /// The opening tag of a link within the site.
    Link {
        link: String,
        title: String,
    },
    Picture {
        link: String,
        title: String,
        alt: String,
        is_lazy: bool,
        at: usize,
    },
    /// The author's own, with links in it.
    Html {
        html: String,
        at: usize,
    },
    Code {
        info: String,
        code: String,
    },
    /// The embed with this index.
    Figure(usize),
}

#[derive(Default)]
pub struct Gaps(Vec<Gap>);

impl Gaps {
    /// What holds a gap's place in the HTML.
    pub fn leave<'a>(&mut self, gap: Gap) -> Event<'a> {
        self.0.push(gap);
        raw(format!("{EDGE}{}{EDGE}", self.0.len() - 1))
    }
}

/// Fills the gaps of one article.
pub struct Filler<'a> {
    pub site: &'a Site,
    pub article: &'a Article,
    /// How a link is written.
    pub href: &'a dyn Fn(Target) -> String,
    /// The HTML of the article's embeds, in order.
    pub figures: &'a [String],
}

impl Filler<'_> {
    pub fn fill(&self, html: &str, gaps: &Gaps) -> Result<String, Problem> {
        if gaps.0.is_empty() {
            return Ok(html.to_owned());
        }
        let (mut whole, mut parts) = (String::with_capacity(html.len()), html.split(EDGE));
        while let Some(text) = parts.next() {
            // A block that ends a line has no need of the break that follows its gap.
            let is_broken = whole.ends_with('\n');
            whole += text.strip_prefix('\n').filter(|_| is_broken).unwrap_or(text);
            if let Some(gap) =
                parts.next().and_then(|number| gaps.0.get(number.parse::<usize>().ok()?))
            {
                whole += &self.filling(gap)?;
            }
        }
        Ok(whole)
    }

    fn filling(&self, gap: &Gap) -> Result<String, Problem> {
        Ok(match gap {
            Gap::Link { link, title } => {
                let dest_url = self.link(link).unwrap_or_else(|| link.clone()).into();
                let (link_type, title, id) = (LinkType::Inline, title.as_str().into(), "".into());
                to_html(vec![Event::Start(Tag::Link { link_type, dest_url, title, id })])
            }
            Gap::Picture { link, title, alt, is_lazy, at } => {
                let mut image = Markup::default();
                let source = self.link(link).unwrap_or_else(|| link.clone());
                image.open("img").attribute("src", &self.fit_for_web(&source, *at)?);
                image.attribute("alt", alt);
                if !title.is_empty() {
                    image.attribute("title", title);
                }
                if let Some((width, height)) = self.picture_size(link) {
                    image.raw(&format!(" width=\"{width}\" height=\"{height}\""));
                }
                image.0 + if *is_lazy { " loading=\"lazy\">" } else { ">" }
            }
            Gap::Html { html, at } => {
                // A bare `#name` stays, since an SVG's `url(#name)` must not name the page.
                let is_path = |link: &str| !link.is_empty() && !link.starts_with('#');
                let linked =
                    markup::rewrite_html(html, |link| self.link(link).filter(|_| is_path(link)));
                self.fit_for_web(&linked, *at)?
            }
            Gap::Code { info, code } => highlight::block(info, code),
            Gap::Figure(index) => self.figures.get(*index).cloned().unwrap_or_default(),
        })
    }

    fn link(&self, link: &str) -> Option<String> {
        self.site.try_link(link, self.article).map(self.href)
    }

    fn picture_size(&self, link: &str) -> Option<(u32, u32)> {
        let Target::Here(address, _) = self.site.try_link(link, self.article)? else { return None };
        self.site.content.picture_size(&address)
    }

    /// Text in which no picture that is spelt out in base 64 keeps its position or its owner.
    fn fit_for_web(&self, text: &str, at: usize) -> Result<String, Problem> {
        let document = &self.article.page.document;
        let place = || document.first_line(at..document.source.text().len());
        let fit =
            picture::for_web_within(text.as_bytes()).map_err(|problem| problem.at(&place()))?;
        Ok(String::from_utf8_lossy(&fit).into_owned())
    }
}

//! An article's Markdown as HTML, with its links rewritten and its boards in place.

use super::{Site, address, article::Article, highlight, links::Target};
use crate::catalog::Exhibit;
use crate::problem::Problem;
use crate::project::Piece;
use crate::scene::{Elements, Markup};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, LinkType, Tag, TagEnd, html};

impl Site {
    pub(super) fn prose(&self, article: &Article) -> Result<String, Problem> {
        let boards = article.exhibits().iter().map(|it| self.boards(&article.address).exhibit(it));
        let boards = boards.collect::<Result<_, _>>()?;
        self.write(article, boards, &|target| target.href(&article.address))
    }

    /// The article for a feed reader, which has no player and no address of its own.
    pub(super) fn syndicated(&self, article: &Article) -> Result<String, Problem> {
        let href = |target: Target| match target {
            Target::Here(to, rest) => self.feed_link(&to) + rest,
            Target::Elsewhere(url) => url.to_owned(),
        };
        let link = |exhibit: &Exhibit| {
            let name = self.boards("").label(exhibit.puzzle().game().name());
            let mut link = Markup::default();
            link.raw("<p><a").attribute("href", &href(Target::Here(article.address.clone(), "")));
            link.raw(">").text(exhibit.caption.as_ref().unwrap_or(&name)).raw("</a></p>\n");
            link.0
        };
        self.write(article, article.exhibits().iter().map(link).collect(), &href)
    }

    fn write(
        &self,
        article: &Article,
        boards: Vec<String>,
        href: &dyn Fn(Target) -> String,
    ) -> Result<String, Problem> {
        let mut boards = boards.into_iter();
        let mut anchors = article.headings.iter();
        let (mut events, mut anchor) = (Vec::new(), "");
        let mut code: Option<(CowStr, String)> = None;
        let mut in_title = article.titled_by_heading;
        let href = |link: CowStr| match self.follow(&link, Some(article)) {
            Ok(target) => CowStr::from(href(target)),
            Err(_) => link.into_static(),
        };
        let raw = |html: String| Event::Html(html.into());
        let walked = article.page.document.walk(false, |piece| {
            let Piece::Markdown(mut event, _) = piece else {
                return events.extend(boards.next().map(raw));
            };
            if let Event::Start(Tag::Heading { .. }) = event {
                anchor = anchors.next().map_or("", String::as_str);
            }
            if in_title {
                in_title = !matches!(event, Event::End(TagEnd::Heading(_)));
                return;
            }
            match (&mut event, &mut code) {
                (Event::Text(text), Some((_, code))) => return *code += text,
                (Event::End(TagEnd::CodeBlock), Some((info, text))) => {
                    event = raw(highlight::block(info, text));
                    code = None;
                }
                (Event::Start(Tag::CodeBlock(kind)), _) => {
                    let info = if let CodeBlockKind::Fenced(info) = kind {
                        info.clone()
                    } else {
                        "".into()
                    };
                    return code = Some((info, String::new()));
                }
                (Event::Start(Tag::Heading { id, attrs, .. }), _) => {
                    *id = Some(anchor.into());
                    attrs.clear();
                }
                (Event::End(TagEnd::Heading(_)), _) => events.push(raw(anchor_link(anchor))),
                (Event::Start(Tag::Link { link_type: LinkType::Email, .. }), _) => {}
                (Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }), _) => {
                    *dest_url = href(dest_url.clone());
                }
                (
                    Event::FootnoteReference(name) | Event::Start(Tag::FootnoteDefinition(name)),
                    _,
                ) => {
                    *name = format!("fn-{}", name.to_lowercase().replace(' ', "-")).into();
                }
                (Event::TaskListMarker(done), _) => {
                    event = Event::Text(if *done { "☑ " } else { "☐ " }.into())
                }
                (Event::Start(Tag::Table(_)), _) => {
                    events.push(raw(r#"<div class="table" tabindex="0">"#.into()))
                }
                (Event::End(TagEnd::Table), _) => {
                    events.push(std::mem::replace(&mut event, raw("</div>\n".into())))
                }
                _ => {}
            }
            events.push(event);
        });
        // The file was read without fault a moment ago, but a list that it names may have changed.
        if let Some(problem) = walked.err().and_then(|problems| problems.0.into_iter().next()) {
            return Err(problem);
        }
        let mut text = String::with_capacity(article.page.document.source.text().len() * 3 / 2);
        html::push_html(&mut text, events.into_iter());
        Ok(text)
    }
}

/// For copying a heading's address with the mouse. Its sign is in the style sheet.
fn anchor_link(anchor: &str) -> String {
    let mut link = Markup::default();
    link.raw(r#"<a class="anchor" aria-hidden="true" tabindex="-1""#);
    link.attribute("href", &format!("#{}", address::encoded(anchor))).raw("></a>");
    link.0
}

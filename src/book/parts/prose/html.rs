//! HTML in Markdown. Paper cannot show it, so it is printed as typed, but for comments, line
//! breaks and page breaks.

use crate::problem::Problem;

/// What a stretch of HTML comes to.
#[derive(Debug, PartialEq)]
pub enum Markup<'a> {
    Text(&'a str),
    LineBreak,
    PageBreak,
}

/// Whether a paragraph is one of the commands with which other programs break a page.
pub fn is_page_command(text: &str) -> bool {
    ["\\pagebreak", "\\newpage"].contains(&text.trim())
}

pub fn read(mut html: &str) -> Result<Vec<Markup<'_>>, Problem> {
    let mut found = Vec::new();
    while let Some(start) = html.find('<') {
        found.push(Markup::Text(&html[..start]));
        html = &html[start..];
        let length = if let Some(comment) =
            html.strip_prefix("<!").filter(|rest| rest.starts_with("--"))
        {
            let unclosed = || Problem::new("this comment is never closed").hint("end it with -->");
            "<!-->".len() + comment.find("-->").ok_or_else(unclosed)?
        } else {
            html[1..].find(['<', '>']).map_or(html.len(), |at| {
                if html[1 + at..].starts_with('>') { at + 2 } else { at + 1 }
            })
        };
        let (tag, rest) = html.split_at(length);
        let letters = tag.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
        html = rest;
        match letters.as_str() {
            "pagebreak" | "newpage" => found.push(Markup::PageBreak),
            _ if tag.starts_with("<!--") => {}
            "br" => found.push(Markup::LineBreak),
            _ if letters.starts_with("div") && letters.contains("pagebreak") => {
                found.push(Markup::PageBreak);
                html = rest.trim_start().strip_prefix("</div>").unwrap_or(rest);
            }
            _ => found.push(Markup::Text(tag)),
        }
    }
    found.push(Markup::Text(html));
    found.retain(|markup| *markup != Markup::Text(""));
    Ok(found)
}

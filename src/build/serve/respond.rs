//! Answers one request.

use super::{Shared, State, spreads};
use crate::book;
use crate::problem::{Problem, Problems};
use crate::site::{Site, address, downloads, layout::html, routes::Body};
use askama::Template;
use percent_encoding::percent_decode_str;
use std::{fs::File, io::BufWriter, io::Write, time::Duration};
use tiny_http::{Header, Method, Request, Response, ResponseBox};

/// Where a page asks whether its version is still the latest. No site has a hidden address.
const CHANGES: &str = "/.changes/";
const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// Added to every page: the script that reloads it, and any errors.
#[derive(Template)]
#[template(path = "preview.html")]
struct Preview<'a> {
    changes: String,
    errors: Option<&'a str>,
    pictures: &'a [std::sync::Arc<str>],
}

pub fn respond(shared: &Shared, request: Request) {
    let path = request.url().split(['?', '#']).next().unwrap_or_default();
    let response = if !is_local(&request) {
        bytes(403, "text/plain", "This preview answers only as localhost.".into())
    } else if let Some(version) = path.strip_prefix(CHANGES) {
        let is_current = |state: &mut State| state.version.to_string() == version;
        let waited = shared.changed.wait_timeout_while(shared.state(), LONGEST_WAIT, is_current);
        let changed = waited.is_ok_and(|(_, wait)| !wait.timed_out());
        bytes(if changed { 205 } else { 204 }, "text/plain", Vec::new())
    } else {
        let state = shared.state().clone();
        let address = percent_decode_str(path).decode_utf8_lossy();
        let found = state.site.as_ref().map(|site| match address.strip_prefix(spreads::SHELF) {
            Some(book) => Ok(live_page(200, shared.desk.page(site, state.version, book), &state)),
            None => file(site, &state, &address),
        });
        match found {
            Some(Ok(response)) => response,
            Some(Err(problems)) => {
                failure(&State { errors: Some(problems.errors(false)), ..state })
            }
            None => failure(&state),
        }
    };
    let response = response.with_header(header("Cache-Control", "no-store"));
    let (version, headers) = (request.http_version().clone(), request.headers().to_vec());
    let head_only = *request.method() == Method::Head;
    // In one write: sent apart, the body would wait 40 ms for the head to be acknowledged.
    let mut out = BufWriter::with_capacity(1 << 20, request.into_writer());
    // The browser may have gone.
    _ = response.raw_print(&mut out, version, &headers, head_only, None).and_then(|()| out.flush());
}

/// A page elsewhere can point a name of its own at this machine, and so read unpublished work.
fn is_local(request: &Request) -> bool {
    let host = request.headers().iter().find(|header| header.field.equiv("Host"));
    let name = host.and_then(|host| host.value.as_str().split(':').next());
    name.is_none_or(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}

fn file(site: &Site, state: &State, path: &str) -> Result<ResponseBox, Problems> {
    let mut at = address::normal(path.trim_start_matches('/'));
    if path.ends_with('/') {
        at += address::HOME;
    } else if site.routes.get(&format!("{at}/{}", address::HOME)).is_some() {
        let folder = format!("/{}/", address::encoded(&at));
        return Ok(bytes(302, "text/plain", Vec::new()).with_header(header("Location", &folder)));
    }
    if site.project.config.hosting.clean_urls && site.routes.get(&at).is_none() {
        at += ".html";
    }
    let status = if site.routes.get(&at).is_some() { 200 } else { 404 };
    let at = if status == 200 { &at } else { address::NOT_FOUND };
    let route = site.routes.get(at).ok_or_else(|| Problem::new("the site has no 404 page"))?;
    let kind = mime_guess::from_path(at).first_or_octet_stream().to_string();
    Ok(match site.render(at, route)? {
        Body::Bytes(page) if kind == "text/html" => {
            live_page(status, String::from_utf8_lossy(&page).into_owned(), state)
        }
        Body::Bytes(body) => bytes(status, &kind, body),
        Body::Book(book) => {
            let base_url = site.project.config.base_url.as_deref();
            let printed = book::print(book, &site.catalog, base_url, &())?;
            let asked = downloads(book, &printed).into_iter().find(|(address, _)| address == at);
            bytes(status, &kind, asked.map_or(&printed.pdf[..], |(_, pdf)| pdf).to_vec())
        }
        Body::File(path) => {
            let file = File::open(path).map_err(|error| Problem::io("read", path, &error))?;
            Response::from_file(file)
                .with_status_code(status)
                .with_header(header("Content-Type", &kind))
                .boxed()
        }
    })
}

fn live_page(status: u16, mut page: String, state: &State) -> ResponseBox {
    page.insert_str(page.rfind("</body>").unwrap_or(page.len()), &preview(state));
    bytes(status, "text/html", page.into())
}

fn preview(state: &State) -> String {
    html(Preview {
        changes: format!("{CHANGES}{}", state.version),
        errors: state.errors.as_deref(),
        pictures: &state.pictures,
    })
}

/// The errors alone, where there is no good page to show them on.
fn failure(state: &State) -> ResponseBox {
    let page = format!("<!DOCTYPE html>\n<title>puzzlefolio</title>\n{}", preview(state));
    bytes(500, "text/html", page.into())
}

fn bytes(status: u16, kind: &str, body: Vec<u8>) -> ResponseBox {
    let kind =
        if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    Response::from_data(body)
        .with_status_code(status)
        .with_header(header("Content-Type", &kind))
        .boxed()
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("names, types and encoded addresses are ASCII")
}

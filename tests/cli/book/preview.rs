//! Leafing through a book under `serve`.

use super::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::{net::TcpStream, process::Stdio};

#[test]
fn the_preview_shows_a_spread_with_the_page_count_and_what_preflight_says() {
    let sandbox = Sandbox::project("");
    sandbox
        .write(FILE, format!("title = \"Thin\"\nprinter = \"kdp\"\n{}", chapter("pipes", 2, "")));
    let mut server = sandbox.command("serve --port 0").stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let page = said.find(|line| line.contains(".books/")).and_then(|line| {
        said.find(|line| line.starts_with("ready"))?;
        let mut stream = TcpStream::connect(line.split('/').nth(2)?).ok()?;
        stream.write_all(b"GET /.books/b/7 HTTP/1.0\r\n\r\n").ok()?;
        let mut page = String::new();
        stream.read_to_string(&mut page).ok().map(|_| page)
    });
    server.kill().and_then(|()| server.wait()).unwrap();
    let page = page.unwrap();
    for words in ["pages, spine 0.0", "KDP binds 24 to 828", "alt=\"Page 6\"", "alt=\"Page 7\""] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!sandbox.has("puzzlefolio.lock"));
}

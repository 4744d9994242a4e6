//! The preview server, asked over loopback. The browser tests see it reload a page.

use crate::sandbox::Sandbox;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

struct Server {
    child: Child,
    port: u16,
    _messages: Option<BufReader<ChildStderr>>,
}

fn port_in(messages: &str) -> u16 {
    messages.split("127.0.0.1:").nth(1).unwrap().split('/').next().unwrap().parse().unwrap()
}

impl Server {
    fn start(sandbox: &Sandbox) -> Self {
        let mut child = sandbox.command("serve --port 0").stderr(Stdio::piped()).spawn().unwrap();
        let (mut messages, mut line) =
            (BufReader::new(child.stderr.take().unwrap()), String::new());
        messages.read_line(&mut line).unwrap();
        Self { child, port: port_in(&line), _messages: Some(messages) }
    }

    fn ask(&self, path: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into_owned()
    }

    fn get(&self, path: &str) -> String {
        self.ask(path, "localhost")
    }

    /// The page, once it has `part` in it.
    #[track_caller]
    fn until(&self, path: &str, part: &str) -> String {
        for _ in 0..1000 {
            let reply = self.get(path);
            if reply.contains(part) {
                return reply;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("{path} never had {part:?}:\n{}", self.get(path));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn edits_show_errors_keep_the_last_good_site_and_nothing_is_written() {
    let sandbox = Sandbox::project("games = \"pipes\"");
    let server = Server::start(&sandbox);
    server.until("/pipes/", "data-puzzle");
    sandbox.write("content/new/a.md", "First words");
    server.until("/new/a.html", "First words");
    sandbox.write("content/new/a.md", "Second words\n\n[x](gone.md)");
    assert!(server.until("/new/a.html", "a.md:3").contains("First words"));
    sandbox.write("content/new/gone.md", "Found");
    assert!(!server.until("/new/a.html", "Second words").contains("role=\"alert\""));
    sandbox.edit("puzzlefolio.toml", "\"Test\"", "\"Renamed\"");
    server.until("/", "Renamed");
    std::fs::remove_dir_all(sandbox.path("content/new")).unwrap();
    server.until("/new/a.html", "404");
    assert!(!sandbox.has("output") && !sandbox.has("puzzlefolio.lock"));
}

#[test]
fn it_serves_nothing_but_the_site() {
    let sandbox = Sandbox::project("games = []");
    sandbox
        .write("content/draft.md", "+++\ndraft = true\n+++")
        .write("content/books/notes.txt", "x");
    sandbox.write("content/.env", "x").write("static/open.txt", "open");
    let server = Server::start(&sandbox);
    assert!(server.get("/open.txt").ends_with("\r\n\r\nopen"));
    let private = [
        "/../puzzlefolio.toml",
        "/%2e%2e/puzzlefolio.toml",
        "/draft.html",
        "/draft.md",
        "/books/notes.txt",
        "/.env",
    ];
    for path in private {
        assert!(server.get(path).starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(server.ask("/open.txt", "example.org").starts_with("HTTP/1.0 403"));
}

#[test]
fn a_busy_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Sandbox::project("")
        .run(&format!("serve --port {port}"))
        .fails(&[&format!("port {port} is in use"), "--port"]);
}

#[test]
fn its_own_log_sets_off_no_reload() {
    let sandbox = Sandbox::project("games = []");
    sandbox.write("content/a.md", "[x](gone.md)");
    let log = std::fs::File::create(sandbox.path("content/serve.log")).unwrap();
    let child = sandbox.command("serve --port 0").stderr(log).spawn().unwrap();
    let logged = |part: &str| {
        let pause = || std::thread::sleep(Duration::from_millis(20));
        let mut logs = (0..1000).inspect(|_| pause()).map(|_| sandbox.read("content/serve.log"));
        logs.find(|log| log.contains(part)).unwrap()
    };
    let server = Server { child, port: port_in(&logged("error")), _messages: None };
    sandbox.write("content/gone.md", "Found");
    server.until("/gone.html", "Found");
    // Time enough for dozens of reloads, if each message caused one.
    std::thread::sleep(Duration::from_millis(500));
    let log = logged("ready");
    assert!(log.matches("ready").count() + log.matches("error").count() <= 4, "{log}");
}

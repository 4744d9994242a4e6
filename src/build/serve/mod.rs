//! The preview server. It holds a loaded site in memory and renders each file as it is asked for,
//! so it can serve nothing that a build would not publish, and it writes nothing.

mod reload;
mod respond;
mod spreads;
mod watch;

use super::Options;
use crate::problem::{Problem, Problems};
use crate::project::When;
use crate::site::Site;
use std::{
    io,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard},
    thread,
};

/// What the server tells its user.
pub enum Event<'a> {
    /// The project was read, and has this many files.
    Loaded(usize),
    /// The project has faults. The last good site is still served.
    Failed(&'a Problems),
}

/// A server that has its port and has not yet started.
pub struct Server {
    root: PathBuf,
    options: Options,
    http: tiny_http::Server,
    /// The port that it has, which the system chose if 0 was asked for.
    pub port: u16,
}

/// What requests see.
#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    desk: spreads::Desk,
}

#[derive(Clone, Default)]
struct State {
    /// The last good site.
    site: Option<Arc<Site>>,
    errors: Option<String>,
    /// The SVG pictures of those errors.
    pictures: Vec<Arc<str>>,
    /// Counts the loads, so that a page knows when it is out of date.
    version: u64,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Shows the outcome of a load, and wakes the pages that are waiting for one.
    fn publish(&self, loaded: &Result<Arc<Site>, Problems>, errors: Option<String>) {
        let problems = loaded.as_ref().err().into_iter().flat_map(|problems| &problems.0);
        let pictures = problems.filter_map(|problem| problem.picture.clone()).collect();
        let mut state = self.state();
        let site = loaded.as_ref().ok().cloned().or(state.site.take());
        *state = State { site, errors, pictures, version: state.version + 1 };
        self.changed.notify_all();
    }
}

impl Server {
    /// Takes a port on the loopback address, for the project in `root`.
    pub fn bind(root: &Path, options: Options, port: u16) -> Result<Self, Problem> {
        let root = root.canonicalize().map_err(|error| Problem::io("read", root, &error))?;
        let fail = |error: &dyn std::fmt::Display| {
            Problem::new(format!("cannot listen on port {port}: {error}"))
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            let busy = error.kind() == io::ErrorKind::AddrInUse;
            let problem =
                if busy { Problem::new(format!("port {port} is in use")) } else { fail(&error) };
            problem.hint("choose another with --port")
        })?;
        let port = listener.local_addr().map_err(|error| fail(&error))?.port();
        let options = Options { base_url: Some(format!("http://127.0.0.1:{port}/")), ..options };
        let http =
            tiny_http::Server::from_listener(listener, None).map_err(|error| fail(&error))?;
        Ok(Self { root, options, http, port })
    }

    /// Serves until the process ends. Each load asks `clock` which posts are due.
    pub fn run(self, clock: fn() -> When, tell: impl Fn(Event)) -> Result<(), Problem> {
        let Self { root, options, http, .. } = self;
        let shared = Arc::new(Shared::default());
        let mut loader = reload::Loader::new(root, options, clock)?;
        loader.load(&shared, &tell);
        let for_requests = shared.clone();
        thread::spawn(move || {
            for request in http.incoming_requests() {
                // A thread each, since a page's wait for the next change can be long.
                let shared = for_requests.clone();
                thread::spawn(move || respond::respond(&shared, request));
            }
        });
        while loader.wait() {
            loader.load(&shared, &tell);
        }
        Err(Problem::new("the project's folder can no longer be watched"))
    }
}

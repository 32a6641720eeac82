//! The second front end: a studio in the browser, and a contest that a class can join.
//!
//! No script runs in the server's process. Batches go to `arena`'s workers, and single games to
//! workers that do `GameWork`.

// Each group uses only the groups below it.
mod routes;

mod gate;
mod site;

mod runs;

mod queue;

mod http;

mod access;
mod area;
mod qr;

mod error;

mod limits;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use self::http::Address;
use self::site::{Scripts, Site};
use crate::interrupt::Interrupt;
use crate::messages::{Message, message};
use crate::script::Limits;
use crate::sys;

/// A browser keeps unsaved edits by address, so the port stays the same where it can.
const USUAL_PORT: u16 = 8642;

pub(crate) struct Config {
    pub folder: PathBuf,
    pub is_class: bool,
    /// Without this, the server listens on loopback.
    pub listen: Option<String>,
    /// Where people reach the server, if a name or a proxy stands before it.
    pub url: Option<String>,
    pub limits: Limits,
    pub jobs: usize,
}

pub(crate) struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    /// The owner's sign-in URL, with its token.
    pub link: String,
}

impl Server {
    pub fn open(config: &Config) -> Result<Self, Message> {
        let listener = bind(config.listen.as_deref())?;
        let bound = listener.local_addr().map_err(Message::verbatim)?;
        let address = Address::new(bound, config.url.as_deref())?;
        let scripts = match config.is_class {
            true => Scripts::class(&config.folder, config.limits, config.jobs)?,
            false => Scripts::folder(&config.folder, &config.limits)?,
        };
        let site = Site::new(address, scripts, config.limits, config.jobs);
        let site = site.map_err(|error| error.message())?;
        let link = site.owner_link().map_err(|error| error.message())?;
        Ok(Self { listener, site: Arc::new(site), link })
    }

    /// Where other devices may reach it, the likeliest first.
    pub fn addresses(&self) -> Vec<String> {
        self.site.address.offered().into_iter().map(|offered| offered.origin).collect()
    }

    pub fn is_local(&self) -> bool {
        self.site.address.is_local()
    }

    pub fn is_encrypted(&self) -> bool {
        self.site.address.is_encrypted()
    }

    /// Answers requests until `stop` is raised.
    pub fn run(self, stop: &Interrupt) -> io::Result<()> {
        let Self { listener, site, .. } = self;
        sys::allow_open_files(2 * limits::CONNECTIONS);
        if let Ok(class) = site.class() {
            class.start_working()?;
        }
        http::serve(listener, &routes::router(&site), stop)?;
        let closed = site.class().map_or(Ok(()), |class| class.store.close());
        closed.map_err(|error| io::Error::other(error.message().to_string()))
    }
}

fn bind(listen: Option<&str>) -> Result<TcpListener, Message> {
    let on_loopback = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let bound = listen
        .map_or_else(|| on_loopback(USUAL_PORT).or_else(|_| on_loopback(0)), TcpListener::bind);
    bound.map_err(|error| {
        let reason = match error.kind() {
            io::ErrorKind::InvalidInput => message!("web-needs-port", port = USUAL_PORT),
            _ => Message::verbatim(error),
        };
        message!("web-cannot-listen", address = listen.unwrap_or("127.0.0.1"), reason)
    })
}

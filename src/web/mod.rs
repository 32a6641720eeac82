//! The second front end: a studio in the browser, and a contest that a class can join.
//!
//! No script runs in the server's process. Batches go to `arena`'s workers, and single games to
//! workers that do [`GameWork`].

// Each group uses only the groups below it.
mod routes;

mod gate;
mod site;
mod studio;
mod workspace;

mod class;
mod runs;

mod game;
mod queue;
mod views;

mod http;
mod options;

mod access;
mod assets;
mod qr;
mod refusal;

mod limits;
mod lock;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use self::game::GameWork;
use self::gate::Area;
use self::http::Address;
use self::site::{Scripts, Site};
use crate::interrupt::Interrupt;
use crate::language::Language;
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
}

impl Server {
    pub fn open(config: &Config) -> Result<Self, String> {
        let listener = bind(config.listen.as_deref())?;
        let bound = listener.local_addr().map_err(|error| error.to_string())?;
        let address = Address::new(bound, config.url.as_deref())?;
        let scripts = match config.is_class {
            true => Scripts::class(&config.folder)?,
            false => Scripts::folder(&config.folder, &config.limits)?,
        };
        let site = Site::new(address, scripts, config.limits, config.jobs);
        let site = site.map_err(|refusal| refusal.message(Language::English))?;
        Ok(Self { listener, site: Arc::new(site) })
    }

    /// For whoever started the server. It holds their key.
    pub fn link(&self) -> String {
        let area = if self.site.class().is_ok() { Area::Teacher } else { Area::Studio };
        area.link(&self.site.address, &self.site.owner_key)
    }

    /// Where students type their codes.
    pub fn address(&self) -> &str {
        self.site.address.origin()
    }

    pub fn is_local(&self) -> bool {
        self.site.address.is_local()
    }

    pub fn is_encrypted(&self) -> bool {
        self.site.address.is_encrypted()
    }

    /// Answers requests until `stop` is raised.
    pub fn run(self, stop: &Interrupt) -> io::Result<()> {
        let Self { listener, site } = self;
        sys::allow_open_files(2 * limits::CONNECTIONS);
        if let Ok(class) = site.class() {
            class::keep_leaderboard(class, site.limits, site.jobs)?;
        }
        http::serve(listener, Arc::new(routes::Router(site.clone())), stop)?;
        let closed = site.class().map_or(Ok(()), |class| class.store.checkpoint());
        closed.map_err(|refusal| io::Error::other(refusal.message(Language::English)))
    }
}

fn bind(listen: Option<&str>) -> Result<TcpListener, String> {
    let on_loopback = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let Some(listen) = listen else {
        let bound = on_loopback(USUAL_PORT).or_else(|_| on_loopback(0));
        return bound.map_err(|error| format!("cannot listen on loopback: {error}"));
    };
    TcpListener::bind(listen).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidInput => {
            format!(
                "cannot listen on {listen}: write an address and a port, as in 0.0.0.0:{USUAL_PORT}"
            )
        }
        _ => format!("cannot listen on {listen}: {error}"),
    })
}

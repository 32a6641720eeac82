//! `serve`: the studio in a browser, or a contest for a class.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::{Context, misuse, screen};
use crate::messages::{Message, message};
use crate::script::Abort;
use crate::sys;
use crate::web::{Config, Server};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The folder of the scripts
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Hold a contest for a class, and keep it in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "folder")]
    class: Option<PathBuf>,
    /// Listen here, as in 0.0.0.0:8642 for the whole network [default: 127.0.0.1:8642, or a free port]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
    /// Where people reach the server, if that is by a name or through a proxy
    #[arg(long, value_name = "URL")]
    url: Option<String>,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let Arguments { folder, class, listen, url } = arguments;
    let (is_class, limits, jobs) = (class.is_some(), context.options.limits(), context.jobs());
    let _postponed = sys::postpone_termination(&context.interrupt);
    let config = Config { folder: class.unwrap_or(folder), is_class, listen, url, limits, jobs };
    let server = Server::open(&config).map_err(misuse)?;
    context.answer(|| json!({"link": server.link}), |_| server.link.clone())?;
    advise(&server, is_class);
    let served = server.run(&context.interrupt);
    Ok(served.map_err(|error| message!("cli-server-stopped", error))?)
}

fn advise(server: &Server, is_class: bool) {
    let addresses = server.addresses().into_iter().map(Message::verbatim);
    let addresses = addresses.reduce(|first, second| message!("play-or", first, second));
    let addresses = &addresses.unwrap_or_else(|| Message::verbatim(""));
    screen::aside(&screen::text(match is_class {
        true => message!("cli-teachers-link", addresses),
        false => message!("cli-open-link"),
    }));
    if !server.is_local() && server.link.contains("//127.0.0.1") {
        screen::aside(&screen::text(message!("cli-other-device", addresses)));
    }
    if is_class && server.is_local() {
        screen::note(message!("cli-local-only"));
    }
    if !server.is_local() && !server.is_encrypted() {
        screen::note(message!("cli-plain-http"));
    }
    if is_class || !server.is_local() {
        screen::note_if_unconfined();
    }
}

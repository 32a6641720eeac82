//! The third front end: the studio as a WebAssembly module, for a page without a server.
//!
//! `pages/static/core.js` calls the functions that are exported here. Their input and their output
//! go through [`call_page`].

mod requests;

mod storage;

use crate::script::heartbeat::{self, Heartbeat};
use crate::sys::call_page;
use crate::{script, studio, worker};

#[global_allocator]
static ALLOCATOR: script::Allocator = script::Allocator;

/// Called once for each instance.
#[unsafe(no_mangle)]
extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| drop(call_page("panic", panic.to_string().as_bytes()))));
}

#[unsafe(no_mangle)]
extern "C" fn answer_request() {
    let text = |name| String::from_utf8_lossy(&call_page(name, &[])).into_owned();
    let (status, answer) =
        requests::answer(&text("path"), &text("language"), &call_page("body", &[]));
    call_page("respond", format!("{status}{answer}").as_bytes());
}

/// In an instance that is a worker.
#[unsafe(no_mangle)]
extern "C" fn run_job() {
    // Without a reply, the parent takes this instance for dead.
    let _ = studio::serve_work(&String::from_utf8_lossy(&call_page("work", &[])));
}

#[unsafe(no_mangle)]
extern "C" fn end_work() {
    worker::end_work();
}

/// The page reads it from memory, since a crashed instance cannot be trusted to run.
#[unsafe(no_mangle)]
extern "C" fn heartbeat_address() -> *const Heartbeat {
    heartbeat::current()
}

#[unsafe(no_mangle)]
extern "C" fn heartbeat_size() -> usize {
    size_of::<Heartbeat>()
}

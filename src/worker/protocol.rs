//! What a parent and its workers say to each other. Both ends are the same binary.

use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::messages::message;
use crate::script::{Abort, Diagnostic};
use crate::strategy::Fault;

/// A worker gets its setup and then jobs, each a list of tasks. It sends these.
#[derive(Serialize, Deserialize)]
pub(super) enum Reply<Outcome> {
    Printed {
        task: usize,
        line: String,
    },
    /// The results of the first tasks of the job, which may be fewer than all.
    Done {
        results: Vec<Result<Outcome, Fault>>,
        wants_replacing: bool,
    },
}

pub(super) fn cannot_run(error: io::Error) -> Abort {
    Diagnostic::new(message!("worker-cannot-run", error)).into()
}

/// A message with its length before it.
pub(super) fn frame(message: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut bytes = postcard::to_extend(message, vec![0; 8]).map_err(io::Error::other)?;
    let length = bytes.len() as u64 - 8;
    bytes[..8].copy_from_slice(&length.to_le_bytes());
    Ok(bytes)
}

pub(super) fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    output.write_all(&frame(message)?)?;
    output.flush()
}

pub(super) fn receive<T: DeserializeOwned>(input: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 8];
    input.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    input.take(u64::from_le_bytes(length)).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

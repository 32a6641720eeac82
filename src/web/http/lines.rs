//! A body that a thread writes as it goes, one JSON value a line.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use hyper::body::{Body, Bytes, Frame};
use serde_json::Value;
use tokio::sync::mpsc;

use crate::interrupt::Interrupt;

pub(super) struct Lines {
    receiver: mpsc::UnboundedReceiver<Bytes>,
    closed: Interrupt,
}

pub(in crate::web) struct LineSender {
    sender: mpsc::UnboundedSender<Bytes>,
    /// Raised once the client has gone.
    pub closed: Interrupt,
}

pub(super) fn channel() -> (LineSender, Lines) {
    let ((sender, receiver), closed) = (mpsc::unbounded_channel(), Interrupt::default());
    (LineSender { sender, closed: closed.clone() }, Lines { receiver, closed })
}

impl LineSender {
    pub fn send(&self, value: &Value) {
        // This fails only if the client has gone, which `closed` tells.
        let _ = self.sender.send(format!("{value}\n").into());
    }
}

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.receiver.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line))))
    }
}

impl Drop for Lines {
    fn drop(&mut self) {
        self.closed.raise();
    }
}

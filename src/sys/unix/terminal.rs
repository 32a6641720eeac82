//! The terminal's modes, and unbuffered reading from standard input.

use std::collections::VecDeque;
use std::io::stdin;
use std::os::fd::AsFd;
use std::time::Duration;

use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::termios::SpecialCharacterIndices::{VMIN, VTIME};
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
use nix::sys::time::{TimeVal, TimeValLike};

use crate::sys::common::{Received, Typing};

/// The settings of the terminal on standard input, if there is one.
#[derive(Clone)]
pub(crate) struct TerminalModes(Option<Termios>);

impl TerminalModes {
    pub fn current() -> Self {
        Self(tcgetattr(stdin()).ok())
    }

    /// These modes, changed as far as `typing` needs.
    pub fn with(&self, typing: Typing) -> Self {
        let mut modes = self.0.clone();
        if let Some(modes) = &mut modes {
            if typing != Typing::Lines {
                modes.local_flags.remove(LocalFlags::ECHO);
            }
            if typing == Typing::Keys {
                modes.local_flags.remove(LocalFlags::ICANON);
                modes.control_chars[VMIN as usize] = 1;
                modes.control_chars[VTIME as usize] = 0;
            }
        }
        Self(modes)
    }

    pub fn apply(&self) {
        if let Some(modes) = &self.0 {
            // This fails only if the terminal is gone.
            let _ = tcsetattr(stdin(), SetArg::TCSANOW, modes);
        }
    }
}

/// Makes the line editor meet the end of input once it has used up the keys that have arrived. It
/// restores the modes itself. Returns false where the editor never reads ahead.
pub(crate) fn end_input_when_drained() -> bool {
    let Ok(mut modes) = tcgetattr(stdin()) else { return false };
    modes.control_chars[VMIN as usize] = 0;
    tcsetattr(stdin(), SetArg::TCSANOW, &modes).is_ok()
}

/// Waits up to `timeout` for input, and appends as little of it as can be read.
pub(crate) fn read_input(bytes: &mut VecDeque<u8>, timeout: Duration) -> Received {
    let input = stdin();
    let mut readable = FdSet::new();
    readable.insert(input.as_fd());
    let mut timeout = TimeVal::microseconds(timeout.as_micros() as i64);
    // On macOS `poll` does not work on /dev/tty.
    match select(None, &mut readable, None, None, &mut timeout) {
        Ok(0) | Err(Errno::EINTR) => return Received::Nothing,
        Ok(_) => {}
        Err(_) => return Received::End,
    }
    let mut byte = [0];
    match nix::unistd::read(&input, &mut byte) {
        Ok(1) => {
            bytes.extend(byte);
            Received::Bytes
        }
        Err(Errno::EINTR | Errno::EAGAIN) => Received::Nothing,
        _ => Received::End,
    }
}

/// Whether the window closes when this process ends, as it does on Windows after a double click.
pub(crate) fn window_closes_on_exit() -> bool {
    false
}

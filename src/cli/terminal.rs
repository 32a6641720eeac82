//! The terminal's modes, and reading from it a byte at a time.
//!
//! Input is never buffered here: what a crashed child had read ahead would be lost to the next.

pub(super) use imp::*;

#[cfg(unix)]
mod imp {
    use crate::script::Halt;

    const POLL_MS: i32 = 50;

    /// The settings of the terminal on standard input, if there is one.
    #[derive(Clone, Copy)]
    pub struct Modes(Option<libc::termios>);

    impl Modes {
        pub fn current() -> Self {
            // SAFETY: all zeros is a valid `termios`, and the call gets a valid pointer to it.
            unsafe {
                let mut modes = std::mem::zeroed();
                Self((libc::tcgetattr(0, &mut modes) == 0).then_some(modes))
            }
        }

        pub fn restore(&self) {
            if let Some(modes) = &self.0 {
                // SAFETY: the call gets a valid pointer.
                unsafe { libc::tcsetattr(0, libc::TCSANOW, modes) };
            }
        }

        /// Turns echo off. With `single_keys`, input no longer waits for Enter.
        pub fn hide_typing(mut self, single_keys: bool) {
            if let Some(modes) = &mut self.0 {
                modes.c_lflag &= !libc::ECHO;
                if single_keys {
                    modes.c_lflag &= !libc::ICANON;
                    (modes.c_cc[libc::VMIN], modes.c_cc[libc::VTIME]) = (1, 0);
                }
            }
            self.restore();
        }
    }

    pub fn has_single_keys() -> bool {
        Modes::current().0.is_some()
    }

    /// Whether a byte arrives within a moment.
    pub fn input_is_waiting() -> bool {
        let mut input = libc::pollfd { fd: 0, events: libc::POLLIN, revents: 0 };
        // SAFETY: the call gets a valid pointer to one `pollfd`.
        unsafe { libc::poll(&mut input, 1, POLL_MS) > 0 }
    }

    pub fn read_byte(interrupt: &crate::interrupt::Interrupt) -> Result<u8, Halt> {
        loop {
            let ready = input_is_waiting();
            if interrupt.is_raised() {
                return Err(Halt::Interrupted);
            }
            if ready {
                let mut byte = 0_u8;
                // SAFETY: the call gets a valid pointer to one byte.
                let read = unsafe { libc::read(0, (&raw mut byte).cast(), 1) };
                return if read == 1 { Ok(byte) } else { Err(Halt::EndOfInput) };
            }
        }
    }
}

/// Elsewhere input comes in whole lines, and is echoed.
#[cfg(not(unix))]
mod imp {
    use std::io::Read;

    use crate::script::Halt;

    #[derive(Clone, Copy)]
    pub struct Modes;

    impl Modes {
        pub fn current() -> Self {
            Self
        }

        pub fn restore(&self) {}

        pub fn hide_typing(self, _single_keys: bool) {}
    }

    pub fn has_single_keys() -> bool {
        false
    }

    pub fn input_is_waiting() -> bool {
        false
    }

    pub fn read_byte(interrupt: &crate::interrupt::Interrupt) -> Result<u8, Halt> {
        let mut byte = [0];
        std::io::stdin().read_exact(&mut byte).map(|()| byte[0]).map_err(|_| Halt::EndOfInput)
    }
}

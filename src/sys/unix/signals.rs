//! Ctrl-C, Ctrl-Z, requests to terminate, and faults.
//!
//! Registering a handler fails only for signals that cannot be caught, so those results are ignored.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize};
use std::sync::{Arc, LazyLock};
use std::{io, thread};

use nix::libc::{self, c_int};
use nix::sys::signal::{self, SaFlags, SigAction, SigHandler, SigSet, Signal};
use nix::unistd::Pid;
use signal_hook::consts::{SIGABRT, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1};
use signal_hook::iterator::Signals;
use signal_hook::{SigId, flag, low_level};

use crate::interrupt::Interrupt;
use crate::sys::common::{ABORT_STATUS, STACK_OVERFLOW_STATUS};

/// How a supervisor passes Ctrl-C to its child. The terminal sends SIGINT to both of them and
/// `kill` to the supervisor alone, so the child ignores SIGINT and hears of each one exactly once.
pub(super) const FORWARDED_INTERRUPT: c_int = SIGUSR1;

/// The flag that Ctrl-C raises from now on.
pub(crate) fn catch_interrupts() -> Interrupt {
    raised_by(SIGINT)
}

/// Like [`catch_interrupts`], in the child of a [`Supervisor`].
pub(crate) fn catch_forwarded_interrupts() -> Interrupt {
    // A handler that does nothing, since programs would inherit an ignored signal.
    raised_by(SIGINT);
    raised_by(FORWARDED_INTERRUPT)
}

fn raised_by(signal: c_int) -> Interrupt {
    let interrupt = Interrupt::default();
    let _ = flag::register(signal, Arc::from(&interrupt));
    interrupt
}

/// The signals that ask this process to end, apart from any that `nohup` has made it ignore.
fn termination_signals() -> impl Iterator<Item = c_int> {
    [SIGHUP, SIGTERM, SIGQUIT].into_iter().filter(|&signal| {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    })
}

fn end_by(signal: c_int) {
    if signal != 0 {
        let _ = low_level::emulate_default_handler(signal);
    }
}

/// A handler cannot be taken away again, so one stays that does the default while this is set.
static TERMINATES_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let at_once = Arc::new(AtomicBool::new(true));
    for signal in termination_signals() {
        let _ = flag::register_conditional_default(signal, at_once.clone());
    }
    at_once
});

/// See [`postpone_termination`].
#[must_use]
pub(crate) struct PostponedTermination {
    received: Arc<AtomicUsize>,
    handlers: Vec<SigId>,
}

/// Until the result is dropped, a request to terminate only raises `interrupt`, which leaves time
/// to save work. The process then ends by that signal.
pub(crate) fn postpone_termination(interrupt: &Interrupt) -> PostponedTermination {
    LazyLock::force(&TERMINATES_AT_ONCE);
    let received = Arc::new(AtomicUsize::new(0));
    let mut handlers = Vec::new();
    for signal in termination_signals().filter(|&signal| signal != SIGQUIT) {
        handlers.extend(flag::register_usize(signal, received.clone(), signal as usize));
        handlers.extend(flag::register(signal, Arc::<AtomicBool>::from(interrupt)));
    }
    TERMINATES_AT_ONCE.store(false, SeqCst);
    PostponedTermination { received, handlers }
}

impl Drop for PostponedTermination {
    fn drop(&mut self) {
        TERMINATES_AT_ONCE.store(true, SeqCst);
        for &handler in &self.handlers {
            low_level::unregister(handler);
        }
        end_by(self.received.load(SeqCst) as c_int);
    }
}

/// Passes Ctrl-C and requests to terminate on to a child, and stays alive to tidy up after it.
#[derive(Clone, Default)]
pub(crate) struct Supervisor {
    child: Arc<AtomicI32>,
    /// The last signal that came while there was no child.
    missed: Arc<AtomicI32>,
    termination: Arc<AtomicUsize>,
}

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        let supervisor = Self::default();
        for signal in termination_signals() {
            flag::register_usize(signal, supervisor.termination.clone(), signal as usize)?;
        }
        let mut signals = Signals::new(termination_signals().chain([SIGINT]))?;
        let forwarder = supervisor.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                forwarder.missed.store(signal, SeqCst);
                forwarder.forward();
            }
        })?;
        Ok(supervisor)
    }

    pub fn set_child(&self, child: Option<u32>) {
        self.child.store(child.map_or(0, |id| id as i32), SeqCst);
        self.forward();
    }

    fn forward(&self) {
        let child @ 1.. = self.child.load(SeqCst) else { return };
        let signal = match self.missed.swap(0, SeqCst) {
            SIGINT => FORWARDED_INTERRUPT,
            other => other,
        };
        if let Ok(signal) = Signal::try_from(signal) {
            // This fails only if the child has ended already.
            let _ = signal::kill(Pid::from_raw(child), signal);
        }
    }

    /// Ends this process if a signal has asked for that.
    pub fn end_if_terminated(&self) {
        end_by(self.termination.load(SeqCst) as c_int);
    }
}

/// Keeps Ctrl-Z away from the calling thread. The line editor stops the process by sending it that
/// signal, and redraws as soon as the call returns: too early, if another thread takes the signal.
pub(crate) fn leave_suspension_to_other_threads() {
    let _ = SigSet::from(Signal::SIGTSTP).thread_block();
}

/// Whether the process was stopped and has gone on since the last call, as after Ctrl-Z and `fg`.
pub(crate) fn was_resumed() -> bool {
    static RESUMED: LazyLock<Interrupt> = LazyLock::new(|| raised_by(SIGCONT));
    RESUMED.clear()
}

/// Makes a fault end this process without a core dump or a message: its parent explains.
pub(crate) fn exit_quietly_on_faults() {
    extern "C" fn exit(signal: c_int) {
        exit_now(if signal == SIGABRT { ABORT_STATUS } else { STACK_OVERFLOW_STATUS });
    }
    // `signal_hook` refuses these signals, and an overflow needs the alternate stack.
    let action = SigAction::new(SigHandler::Handler(exit), SaFlags::SA_ONSTACK, SigSet::empty());
    for fault in [Signal::SIGSEGV, Signal::SIGBUS, Signal::SIGABRT] {
        // SAFETY: the handler only calls `_exit`, which is async-signal-safe.
        let _ = unsafe { signal::sigaction(fault, &action) };
    }
}

/// Ends the process without running any more of its code.
pub(crate) fn exit_now(status: i32) -> ! {
    low_level::exit(status)
}

//! Signals and resource limits, with fallbacks for systems that have neither.

pub(crate) use imp::*;

#[cfg(unix)]
mod imp {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, ExitStatus};
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::atomic::{AtomicI32, AtomicU32};
    use std::time::Duration;

    use libc::{c_int, c_void, siginfo_t};

    use crate::interrupt::Interrupt;
    use crate::script::heartbeat::{self, Cause};

    /// The exit status of a child that has caught a fatal signal.
    const FAULT_STATUS: i32 = 70;

    static CHILD: AtomicU32 = AtomicU32::new(0);
    static POSTPONED: AtomicI32 = AtomicI32::new(0);

    fn handle(signal: c_int, handler: extern "C" fn(c_int, *mut siginfo_t, *mut c_void)) {
        // SAFETY: all zeros is a valid `sigaction`, and each handler in this file only uses atomics
        // and async-signal-safe calls. The standard library gives every thread an alternate stack.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = handler as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESTART;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }

    /// The flag that Ctrl-C raises from now on.
    pub fn catch_interrupts() -> Interrupt {
        static CTRL_C: std::sync::OnceLock<Interrupt> = std::sync::OnceLock::new();
        extern "C" fn note(_: c_int, _: *mut siginfo_t, _: *mut c_void) {
            CTRL_C.get().inspect(|interrupt| interrupt.raise());
        }
        let interrupt = CTRL_C.get_or_init(Interrupt::default).clone();
        handle(libc::SIGINT, note);
        interrupt
    }

    /// Leaves Ctrl-C to a child. A signal that would end this process ends the child instead, and
    /// waits for [`raise_postponed_signal`], so that there is time to tidy up.
    pub fn forward_signals(child: u32, interrupt: &Interrupt) {
        extern "C" fn postpone(signal: c_int, _: *mut siginfo_t, _: *mut c_void) {
            POSTPONED.store(signal, Relaxed);
            // SAFETY: sending a signal touches no memory.
            unsafe { libc::kill(CHILD.load(Relaxed) as libc::pid_t, libc::SIGKILL) };
        }
        extern "C" fn forward(signal: c_int, info: *mut siginfo_t, _: *mut c_void) {
            // SAFETY: the kernel passes a valid `info`, and sending a signal touches no memory.
            unsafe {
                // What a terminal sends has no sender, and reaches the child by itself.
                if (*info).si_pid() != 0 || libc::isatty(0) == 0 {
                    libc::kill(CHILD.load(Relaxed) as libc::pid_t, signal);
                }
            }
        }
        CHILD.store(child, Relaxed);
        handle(libc::SIGINT, forward);
        for signal in [libc::SIGHUP, libc::SIGTERM, libc::SIGQUIT] {
            // SAFETY: ignoring a signal runs no code. Under `nohup` it stays ignored.
            if unsafe { libc::signal(signal, libc::SIG_IGN) } != libc::SIG_IGN {
                handle(signal, postpone);
            }
        }
        if interrupt.clear() {
            // SAFETY: sending a signal touches no memory.
            unsafe { libc::kill(child as libc::pid_t, libc::SIGINT) };
        }
    }

    /// Ends this process if a signal has asked for that.
    pub fn raise_postponed_signal() {
        if let signal @ 1.. = POSTPONED.load(Relaxed) {
            // SAFETY: the default action runs no code of this process.
            unsafe {
                libc::signal(signal, libc::SIG_DFL);
                libc::raise(signal);
            }
        }
    }

    /// Ends without a core dump or a message on a fault: the parent explains.
    pub fn end_quietly_on_faults() {
        extern "C" fn end(signal: c_int, _: *mut siginfo_t, _: *mut c_void) {
            if signal != libc::SIGABRT {
                heartbeat::current().set_cause(Cause::Stack);
            }
            exit_now(FAULT_STATUS);
        }
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT] {
            handle(signal, end);
        }
    }

    pub fn crashed(status: ExitStatus) -> bool {
        status.signal().is_some_and(|signal| signal != libc::SIGINT)
            || status.code() == Some(FAULT_STATUS)
    }

    pub fn exit_now(status: i32) -> ! {
        // SAFETY: `_exit` runs no code of this process.
        unsafe { libc::_exit(status) }
    }

    /// A last fence, far above what the allocator lets scripts use.
    pub fn limit_memory(seat_mb: u32) {
        const HOST_MB: u64 = 16 << 10;
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a valid pointer to a local.
        unsafe {
            if libc::getrlimit(libc::RLIMIT_DATA, &mut limit) == 0 {
                limit.rlim_cur =
                    limit.rlim_cur.min(((8 * u64::from(seat_mb) + HOST_MB) << 20) as libc::rlim_t);
                libc::setrlimit(libc::RLIMIT_DATA, &limit);
            }
        }
    }

    /// Keeps the terminal's Ctrl-C from a worker, whose death would be blamed on a script.
    pub fn leave_terminal(command: &mut Command) {
        command.process_group(0);
    }

    pub fn is_parent(process: u32) -> bool {
        std::os::unix::process::parent_id() == process
    }

    #[cfg(target_os = "linux")]
    pub fn processor_time(process: u32) -> Option<Duration> {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both calls get a valid pointer to a local.
        let known = unsafe {
            libc::clock_getcpuclockid(process as libc::pid_t, &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
        };
        known.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn processor_time(_: u32) -> Option<Duration> {
        None
    }
}

#[cfg(not(unix))]
mod imp {
    use std::process::{Command, ExitStatus};
    use std::time::Duration;

    pub fn catch_interrupts() {}

    pub fn forward_signals(_: u32) {}

    pub fn raise_postponed_signal() {}

    pub fn end_quietly_on_faults() {}

    pub fn crashed(status: ExitStatus) -> bool {
        !matches!(status.code(), Some(0..=2 | 130))
    }

    pub fn exit_now(status: i32) -> ! {
        std::process::exit(status)
    }

    pub fn limit_memory(_: u32) {}

    pub fn leave_terminal(_: &mut Command) {}

    pub fn is_parent(_: u32) -> bool {
        true
    }

    pub fn processor_time(_: u32) -> Option<Duration> {
        None
    }
}

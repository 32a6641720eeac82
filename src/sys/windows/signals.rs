//! Ctrl-C, the closing of the console, and faults.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{LazyLock, Mutex, Once, PoisonError};
use std::time::Duration;
use std::{io, thread};

use windows_sys::Win32::Foundation::{EXCEPTION_STACK_OVERFLOW, STATUS_CONTROL_C_EXIT};
use windows_sys::Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::Diagnostics::Debug::{
    AddVectoredExceptionHandler, EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS,
    SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};
use windows_sys::core::BOOL;

use crate::interrupt::Interrupt;
use crate::sys::common::STACK_OVERFLOW_STATUS;

static CTRL_C: LazyLock<Interrupt> = LazyLock::new(Interrupt::default);
/// What Ctrl-Break and the closing of the console raise, while termination is postponed.
static POSTPONING: Mutex<Option<Interrupt>> = Mutex::new(None);
static TERMINATED: AtomicBool = AtomicBool::new(false);
static IS_SUPERVISOR: AtomicBool = AtomicBool::new(false);

/// Windows calls this on a thread of its own. A closing console ends the process when it returns.
extern "system" fn on_console_event(event: u32) -> BOOL {
    if event == CTRL_C_EVENT {
        CTRL_C.raise();
        return true.into();
    }
    let postponing = POSTPONING.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if postponing.is_none() && !IS_SUPERVISOR.load(SeqCst) {
        return false.into();
    }
    TERMINATED.store(true, SeqCst);
    postponing.inspect(Interrupt::raise);
    loop {
        thread::sleep(Duration::MAX);
    }
}

fn handle_console_events() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // SAFETY: the handler is an ordinary function that lives as long as the process.
        unsafe { SetConsoleCtrlHandler(Some(on_console_event), true.into()) };
    });
}

fn end_if_terminated() {
    if TERMINATED.load(SeqCst) {
        exit_now(STATUS_CONTROL_C_EXIT);
    }
}

/// The flag that Ctrl-C raises from now on.
pub(crate) fn catch_interrupts() -> Interrupt {
    handle_console_events();
    CTRL_C.clone()
}

/// Like [`catch_interrupts`], in the child of a [`Supervisor`]. The console tells both of them.
pub(crate) fn catch_forwarded_interrupts() -> Interrupt {
    catch_interrupts()
}

/// See [`postpone_termination`].
#[must_use]
pub(crate) struct PostponedTermination(());

/// Until the result is dropped, Ctrl-Break or the closing of the console only raises `interrupt`,
/// which leaves a few seconds to save work. The process then ends.
pub(crate) fn postpone_termination(interrupt: &Interrupt) -> PostponedTermination {
    *POSTPONING.lock().unwrap_or_else(PoisonError::into_inner) = Some(interrupt.clone());
    handle_console_events();
    PostponedTermination(())
}

impl Drop for PostponedTermination {
    fn drop(&mut self) {
        *POSTPONING.lock().unwrap_or_else(PoisonError::into_inner) = None;
        end_if_terminated();
    }
}

/// Leaves the console's events to a child, and stays alive to tidy up after it.
pub(crate) struct Supervisor(());

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        IS_SUPERVISOR.store(true, SeqCst);
        handle_console_events();
        Ok(Self(()))
    }

    pub fn set_child(&self, _child: Option<u32>) {}

    /// Ends this process if the console has asked for that.
    pub fn end_if_terminated(&self) {
        end_if_terminated();
    }
}

/// Windows has no Ctrl-Z.
pub(crate) fn leave_suspension_to_other_threads() {}

pub(crate) fn was_resumed() -> bool {
    false
}

/// Makes a fault end this process without a dialog or a message: its parent explains.
pub(crate) fn exit_quietly_on_faults() {
    unsafe extern "system" fn on_exception(exception: *mut EXCEPTION_POINTERS) -> i32 {
        // SAFETY: Windows passes valid pointers.
        if unsafe { (*(*exception).ExceptionRecord).ExceptionCode } == EXCEPTION_STACK_OVERFLOW {
            exit_now(STACK_OVERFLOW_STATUS);
        }
        EXCEPTION_CONTINUE_SEARCH
    }
    // SAFETY: the handler lives as long as the process, and needs next to no stack.
    unsafe {
        SetErrorMode(SEM_NOGPFAULTERRORBOX);
        AddVectoredExceptionHandler(1, Some(on_exception));
    }
}

/// Ends the process without running any more of its code.
pub(crate) fn exit_now(status: i32) -> ! {
    // SAFETY: the handle of the current process is always valid.
    unsafe { TerminateProcess(GetCurrentProcess(), status as u32) };
    std::process::abort()
}

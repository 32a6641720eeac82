//! The console's modes, and unbuffered reading from standard input.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, stderr, stdin, stdout};
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
use std::ptr::null_mut;
use std::thread;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING,
    GetConsoleMode, GetConsoleProcessList, INPUT_RECORD, KEY_EVENT, ReadConsoleInputW,
    ReadConsoleW, SetConsoleMode,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use crate::sys::common::{Received, Typing};

/// Ctrl-Z at the start of a line.
const END_OF_FILE: char = '\x1a';

fn console_mode(handle: RawHandle) -> Option<CONSOLE_MODE> {
    let mut mode = 0;
    // SAFETY: the pointer is to a local, and a handle that is no console's only makes the call fail.
    (unsafe { GetConsoleMode(handle, &mut mode) } != 0).then_some(mode)
}

fn set_console_mode(handle: RawHandle, mode: CONSOLE_MODE) {
    // SAFETY: a handle that is no console's only makes the call fail.
    unsafe { SetConsoleMode(handle, mode) };
}

pub(super) fn enable_escape_sequences() {
    for handle in [stdout().as_raw_handle(), stderr().as_raw_handle()] {
        if let Some(mode) = console_mode(handle) {
            set_console_mode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

/// The settings of the console on standard input, if there is one.
#[derive(Clone)]
pub(crate) struct TerminalModes(Option<CONSOLE_MODE>);

impl TerminalModes {
    pub fn current() -> Self {
        Self(console_mode(stdin().as_raw_handle()))
    }

    /// These modes, changed as far as `typing` needs.
    pub fn with(&self, typing: Typing) -> Self {
        let unwanted = match typing {
            Typing::Lines => 0,
            Typing::HiddenLines => ENABLE_ECHO_INPUT,
            Typing::Keys => ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT,
        };
        Self(self.0.map(|mode| mode & !unwanted))
    }

    pub fn apply(&self) {
        if let Some(mode) = self.0 {
            set_console_mode(stdin().as_raw_handle(), mode);
        }
    }
}

/// The line editor takes one key at a time from a console, so it never reads ahead.
pub(crate) fn end_input_when_drained() -> bool {
    false
}

/// Waits up to `timeout` for input, and appends as little of it as can be read. A console that is
/// reading a line waits for Enter or Ctrl-C instead.
pub(crate) fn read_input(bytes: &mut VecDeque<u8>, timeout: Duration) -> Received {
    match console_mode(stdin().as_raw_handle()) {
        Some(mode) if mode & ENABLE_LINE_INPUT != 0 => read_console_line(bytes),
        Some(_) => read_console_key(bytes, timeout),
        None => read_byte(bytes, timeout),
    }
}

fn read_console_line(bytes: &mut VecDeque<u8>) -> Received {
    let (mut units, mut count) = ([0_u16; 4096], 0);
    // SAFETY: the buffer is as long as is said, and `count` is a local.
    let succeeded = unsafe {
        let buffer = units.as_mut_ptr().cast();
        ReadConsoleW(stdin().as_raw_handle(), buffer, units.len() as u32, &mut count, null_mut())
    };
    let line = String::from_utf16_lossy(&units[..count as usize]);
    if line.is_empty() {
        // Ctrl-C ends the read a moment before another thread raises the flag.
        thread::sleep(Duration::from_millis(50));
        return if succeeded != 0 { Received::Nothing } else { Received::End };
    }
    if line.starts_with(END_OF_FILE) {
        return Received::End;
    }
    bytes.extend(line.replace("\r\n", "\n").bytes());
    Received::Bytes
}

fn read_console_key(bytes: &mut VecDeque<u8>, timeout: Duration) -> Received {
    let console = stdin().as_raw_handle();
    let deadline = Instant::now() + timeout;
    let mut units = Vec::new();
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        // SAFETY: the handle is open.
        if unsafe { WaitForSingleObject(console, left.as_millis() as u32) } != WAIT_OBJECT_0 {
            return Received::Nothing;
        }
        let (mut record, mut count) = (INPUT_RECORD::default(), 0);
        // SAFETY: there is room for the one record that is asked for.
        if unsafe { ReadConsoleInputW(console, &mut record, 1, &mut count) } == 0 {
            return Received::End;
        }
        units.extend(typed_unit(&record));
        // An emoji comes as two keys.
        if let Some(Ok(c)) = char::decode_utf16(units.iter().copied()).last() {
            bytes.extend(c.to_string().bytes());
            return Received::Bytes;
        }
    }
}

/// The UTF-16 unit that a key press stands for. Other events and keys such as Shift have none.
fn typed_unit(record: &INPUT_RECORD) -> Option<u16> {
    if u32::from(record.EventType) != KEY_EVENT {
        return None;
    }
    // SAFETY: the event is a key's, and the wide function has filled it in.
    let (is_down, unit) =
        unsafe { (record.Event.KeyEvent.bKeyDown != 0, record.Event.KeyEvent.uChar.UnicodeChar) };
    (is_down && unit != 0).then_some(unit)
}

fn read_byte(bytes: &mut VecDeque<u8>, timeout: Duration) -> Received {
    let deadline = Instant::now() + timeout;
    while is_empty_pipe() {
        if Instant::now() >= deadline {
            return Received::Nothing;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let mut byte = [0];
    // `Stdin` would read ahead.
    let input = stdin().as_handle().try_clone_to_owned().map(File::from);
    if input.and_then(|mut input| input.read_exact(&mut byte)).is_err() {
        return Received::End;
    }
    bytes.extend(byte);
    Received::Bytes
}

/// Whether a read would have to wait. It never does on a file or a closed pipe.
fn is_empty_pipe() -> bool {
    let mut waiting = 0;
    // SAFETY: only the count is asked for, and its pointer is to a local.
    let is_open_pipe = unsafe {
        PeekNamedPipe(stdin().as_raw_handle(), null_mut(), 0, null_mut(), &mut waiting, null_mut())
    };
    is_open_pipe != 0 && waiting == 0
}

/// Whether the window closes when this process ends, as it does after a double click.
pub(crate) fn window_closes_on_exit() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the buffer is as long as is said.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}

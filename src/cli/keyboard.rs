//! Lines, hidden lines and single keys, from a terminal or a pipe.

use std::io::IsTerminal;

use super::screen::Screen;
use super::terminal::{self, Modes};
use crate::interrupt::Interrupt;
use crate::script::Halt;
use crate::text;

const MAX_LINE_BYTES: usize = 1 << 20;
const ESCAPE: u8 = 0x1b;
const END_OF_TEXT: u8 = 0x04;

pub(super) fn is_terminal() -> bool {
    std::io::stdin().is_terminal()
}

pub(super) fn read_line(interrupt: &Interrupt) -> Result<String, Halt> {
    let mut line = Vec::new();
    loop {
        match terminal::read_byte(interrupt) {
            Ok(b'\n') => break,
            Ok(byte) if line.len() < MAX_LINE_BYTES => line.push(byte),
            Ok(_) => break,
            Err(Halt::EndOfInput) if !line.is_empty() => break,
            Err(halt) => return Err(halt),
        }
    }
    Ok(String::from_utf8_lossy(&line)
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\r')
        .to_owned())
}

/// A line from a pipe is echoed, so that the transcript reads as it would on a terminal.
pub(super) fn line(screen: Screen, prompt: &str, interrupt: &Interrupt) -> Result<String, Halt> {
    screen.write(prompt)?;
    let line = read_line(interrupt);
    match &line {
        Ok(_) if is_terminal() && screen.is_terminal() => {}
        Ok(line) => screen.say(&text::one_line(&text::shorten(line, 100)))?,
        Err(_) => screen.say("")?,
    }
    line
}

pub(super) fn hidden_line(
    screen: Screen,
    prompt: &str,
    interrupt: &Interrupt,
) -> Result<String, Halt> {
    let line = unseen(screen, prompt, interrupt, false, read_line);
    screen.say("")?;
    line
}

/// One key on a terminal, where the prompt is then wiped. Otherwise a line.
pub(super) fn key(screen: Screen, prompt: &str, interrupt: &Interrupt) -> Result<String, Halt> {
    if !terminal::has_single_keys() {
        return hidden_line(screen, prompt, interrupt);
    }
    let key = unseen(screen, prompt, interrupt, true, read_key);
    screen.write(if screen.is_terminal() && key.is_ok() { "\r\x1b[K" } else { "\n" })?;
    key
}

/// Like [`key`], but the prompt and the key stay on the screen.
pub(super) fn shown_key(
    screen: Screen,
    prompt: &str,
    interrupt: &Interrupt,
) -> Result<String, Halt> {
    if !terminal::has_single_keys() {
        return line(screen, prompt, interrupt);
    }
    let key = unseen(screen, prompt, interrupt, true, read_key);
    screen.say(&text::one_line(key.as_deref().unwrap_or_default()))?;
    key
}

fn unseen(
    screen: Screen,
    prompt: &str,
    interrupt: &Interrupt,
    single_keys: bool,
    read: fn(&Interrupt) -> Result<String, Halt>,
) -> Result<String, Halt> {
    let modes = Modes::current();
    // Before the prompt, so that not even a quick key is echoed.
    modes.hide_typing(single_keys);
    let typed = screen.write(prompt).and_then(|()| read(interrupt));
    modes.restore();
    typed
}

fn read_key(interrupt: &Interrupt) -> Result<String, Halt> {
    loop {
        match terminal::read_byte(interrupt)? {
            END_OF_TEXT => return Err(Halt::EndOfInput),
            // An arrow key ends in a letter, which must not be taken for a hand.
            ESCAPE => {
                while terminal::input_is_waiting()
                    && !terminal::read_byte(interrupt)?.is_ascii_alphabetic()
                {}
            }
            blank if blank.is_ascii_whitespace() => {}
            first => {
                let mut bytes = vec![first];
                // An input method sends a whole word at once.
                while !first.is_ascii() && terminal::input_is_waiting() {
                    bytes.push(terminal::read_byte(interrupt)?);
                }
                return Ok(String::from_utf8_lossy(&bytes).into_owned());
            }
        }
    }
}

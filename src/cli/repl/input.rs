//! The REPL's lines: edited, with history, on a terminal, and plain from a pipe.

use std::collections::VecDeque;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completion;
use crate::cli::keyboard;
use crate::interrupt::Interrupt;
use crate::script::{Halt, Session};

pub(super) struct Input {
    editor: Option<Editor<Completion, FileHistory>>,
    interrupt: Interrupt,
    history: Option<PathBuf>,
    /// The rest of a paste of several lines with a command among them.
    pasted: VecDeque<String>,
}

fn history_file() -> Option<PathBuf> {
    let configured =
        std::env::var_os("XDG_STATE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder =
        configured.or_else(|| Some(std::env::home_dir()?.join(".local/state")))?.join("sandbox");
    std::fs::create_dir_all(&folder).ok().map(|()| folder.join("history"))
}

impl Input {
    pub fn new(interrupt: Interrupt) -> Self {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .max_history_size(1000)
            .map(|config| config.build());
        let mut editor =
            config.and_then(Editor::with_config).ok().filter(|_| keyboard::is_terminal());
        let history = editor.as_ref().and_then(|_| history_file());
        if let Some((editor, path)) = editor.as_mut().zip(history.as_ref()) {
            // There is no history on the first run.
            let _ = editor.load_history(path);
        }
        Self { editor, interrupt, history, pasted: VecDeque::new() }
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// Lets Tab complete what the session has defined.
    pub fn offer(&mut self, session: &Session) {
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(Completion::new(session)));
        }
    }

    pub fn line(&mut self, prompt: &str) -> Result<String, Halt> {
        let Some(editor) = &mut self.editor else { return keyboard::read_line(&self.interrupt) };
        if let Some(line) = self.pasted.pop_front() {
            return Ok(line);
        }
        match editor.readline(prompt) {
            Ok(text) if text.lines().any(|line| super::split_command(line).is_some()) => {
                self.pasted = text.lines().map(str::to_owned).collect();
                Ok(self.pasted.pop_front().unwrap_or_default())
            }
            Ok(text) => Ok(text),
            Err(ReadlineError::Interrupted) => Err(Halt::Interrupted),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Err(Halt::Interrupted)
            }
            Err(_) => Err(Halt::EndOfInput),
        }
    }

    /// Saves at once, since a script can end this process. History is not worth an error.
    pub fn remember(&mut self, entry: &str) {
        let Some(editor) = &mut self.editor else { return };
        if let (Ok(true), Some(path)) = (editor.add_history_entry(entry), &self.history) {
            let _ = editor.append_history(path);
        }
    }
}

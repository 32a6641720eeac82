//! A real pseudo-terminal, with the program running on it.

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::support::{BINARY, Desk};

pub const PROMPT: &str = "sandbox> ";
const SHELL_PROMPT: &str = "shell> ";

pub struct Terminal {
    pub session: PtySession,
    _desk: Desk,
}

impl Terminal {
    pub fn open(desk: &Desk, arguments: &str) -> Self {
        Self::spawn(desk, desk.command(arguments))
    }

    /// rexpect turns echo off, which would hide a failure to hide typing.
    pub fn spawn(desk: &Desk, inner: std::process::Command) -> Self {
        let mut command = std::process::Command::new("sh");
        command
            .args(["-c", r#"stty echo cols 120 rows 40; exec "$@""#, "sh"])
            .arg(inner.get_program())
            .args(inner.get_args());
        command.current_dir(inner.get_current_dir().unwrap());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        Self { session: spawn_command(command, Some(30_000)).unwrap(), _desk: desk.clone() }
    }

    pub fn repl(desk: &Desk) -> Self {
        let mut terminal = Self::open(desk, "--fuel 99999999999999 --memory 16");
        terminal.sees(PROMPT);
        terminal
    }

    /// Starts `sandbox` from an interactive shell, which has job control.
    pub fn in_shell(desk: &Desk, arguments: &str) -> Self {
        let mut shell = desk.program("bash");
        shell.args(["--norc", "-i"]).env("PS1", SHELL_PROMPT).env("HISTFILE", "/dev/null");
        let mut terminal = Self::spawn(desk, shell);
        // An interactive shell ignores the SIGTERM with which rexpect first tries to end it.
        terminal.session.process_mut().set_kill_timeout(Some(0));
        terminal.sees(SHELL_PROMPT);
        terminal.types(&format!("'{BINARY}' {arguments}\r"));
        terminal
    }

    /// Ctrl-Z, and then `fg`.
    pub fn suspends_and_resumes(&mut self) {
        self.types("\x1a").sees("Stopped");
        self.sees(SHELL_PROMPT);
        self.types("fg\r").sees(BINARY);
    }

    /// As a terminal with bracketed paste sends it, followed by Enter.
    pub fn pastes(&mut self, text: &str) -> &mut Self {
        self.types(&format!("\x1b[200~{}\x1b[201~\r", text.replace('\n', "\r")))
    }

    /// Returns what came before the text.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> String {
        self.session.exp_string(text).unwrap()
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self
    }

    /// Enters a line in the REPL, and waits for `reply` and then for the next prompt.
    #[track_caller]
    pub fn enters(&mut self, line: &str, reply: &str) {
        self.types(line).types("\r").sees("\n");
        self.sees(reply);
        self.sees(PROMPT);
    }

    #[track_caller]
    pub fn ends(mut self, status: i32) {
        self.session.exp_eof().unwrap();
        let ending = self.session.process().wait().unwrap();
        assert!(matches!(ending, WaitStatus::Exited(_, found) if found == status), "{ending:?}");
    }
}

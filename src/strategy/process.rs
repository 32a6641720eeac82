//! The running process of an `exec:` program: talking to it without blocking, and ending it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::script::SeatConfig;
use crate::script::heartbeat::{self, Heartbeat};

const MAX_LINE: u64 = 1024;
const STDERR_BYTES: usize = 1500;
const STDERR_LINES: usize = 10;
const POLL: Duration = Duration::from_millis(50);
/// How long a program gets to end by itself.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Process {
    child: Child,
    requests: Option<Sender<Request>>,
    answers: Receiver<String>,
    stderr_tail: Receiver<String>,
}

struct Request {
    lines: String,
    wants_answer: bool,
}

/// Why there was no answer.
pub(super) enum Silent {
    Ended(String),
    TimedOut,
    Interrupted,
}

impl Process {
    pub fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        os::detach(&mut command);
        let mut child = command.spawn()?;
        swap_registered(0, child.id());
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let ((requests, inbox), (outbox, answers), (tail, stderr_tail)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let process = Self { child, requests: Some(requests), answers, stderr_tail };
        // Writing can block as well as reading, so both happen on a thread of their own.
        thread::Builder::new().spawn(move || converse(input, output, &inbox, &outbox))?;
        thread::Builder::new().spawn(move || tail.send(last_lines(errors)))?;
        Ok(process)
    }

    pub fn tell(&self, lines: String) {
        self.send(Request { lines, wants_answer: false });
    }

    fn send(&self, request: Request) {
        // If the program is gone, the next answer says so.
        let _ = self.requests.as_ref().map(|requests| requests.send(request));
    }

    pub fn exchange(
        &mut self,
        lines: String,
        seat: &SeatConfig,
        timeout: Duration,
    ) -> Result<String, Silent> {
        self.send(Request { lines, wants_answer: true });
        let deadline = Instant::now() + timeout;
        loop {
            // The timeout guards a program, so the watchdog is told that all is well.
            heartbeat::current().add_work(seat.seat, 100_000);
            match self.answers.recv_timeout(POLL.min(timeout)) {
                _ if seat.console.is_interrupted() => return Err(Silent::Interrupted),
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Silent::Ended(self.wait_briefly()));
                }
                Err(RecvTimeoutError::Timeout) if Instant::now() >= deadline => {
                    return Err(Silent::TimedOut);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    fn wait_briefly(&mut self) -> String {
        let deadline = Instant::now() + GRACE;
        while Instant::now() < deadline {
            if let Ok(Some(status)) = self.child.try_wait() {
                return status.to_string();
            }
            thread::sleep(Duration::from_millis(1));
        }
        "it closed its output".to_owned()
    }

    /// Ends the program and whatever it started. Returns the end of its stderr.
    pub fn kill(&mut self) -> String {
        os::kill_group(self.child.id());
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
        swap_registered(self.child.id(), 0);
        self.requests = None;
        self.stderr_tail.recv_timeout(GRACE).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.requests.take().is_some() {
            self.wait_briefly();
            self.kill();
        }
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &Receiver<Request>,
    answers: &Sender<String>,
) {
    let mut output = BufReader::new(output);
    for request in requests {
        // A program that has ended may still have left its last words to read.
        let _ = input.write_all(request.lines.as_bytes());
        if request.wants_answer {
            let mut line = Vec::new();
            if !matches!((&mut output).take(MAX_LINE).read_until(b'\n', &mut line), Ok(1..)) {
                return;
            }
            // A second line would be taken for the next answer, so it spoils this one.
            line.extend(output.buffer().iter().take(MAX_LINE as usize));
            let _ = answers.send(String::from_utf8_lossy(&line).into_owned());
        }
    }
}

fn last_lines(mut errors: ChildStderr) -> String {
    let (mut tail, mut chunk) = (Vec::new(), [0; 4096]);
    while let Ok(length @ 1..) = errors.read(&mut chunk) {
        tail.extend(&chunk[..length]);
        tail.drain(..tail.len().saturating_sub(STDERR_BYTES));
    }
    let tail = String::from_utf8_lossy(&tail);
    let lines: Vec<_> = tail.trim_end().lines().collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..].join("\n")
}

/// Keeps the list from which a parent can end the programs of a process that has died.
fn swap_registered(old: u32, new: u32) {
    let _ = heartbeat::current()
        .programs
        .iter()
        .find(|slot| slot.compare_exchange(old, new, Relaxed, Relaxed).is_ok());
}

/// Ends every program that the process behind `heartbeat` has started.
pub(crate) fn kill_programs(heartbeat: &Heartbeat) {
    heartbeat
        .programs
        .iter()
        .map(|slot| slot.swap(0, Relaxed))
        .filter(|&group| group != 0)
        .for_each(os::kill_group);
}

#[cfg(unix)]
mod os {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    /// Gives the program a process group, and lifts the memory limit that is meant for scripts.
    pub fn detach(command: &mut Command) {
        let prepare = || {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: plain system calls on a valid local, which are safe between fork and exec.
            unsafe {
                if libc::getrlimit(libc::RLIMIT_DATA, &mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max;
                    libc::setrlimit(libc::RLIMIT_DATA, &limit);
                }
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            Ok(())
        };
        // SAFETY: `prepare` neither allocates nor takes a lock.
        unsafe { command.process_group(0).pre_exec(prepare) };
    }

    pub fn kill_group(group: u32) {
        // SAFETY: sending a signal touches no memory.
        unsafe { libc::killpg(group as libc::pid_t, libc::SIGKILL) };
    }
}

#[cfg(not(unix))]
mod os {
    pub fn detach(_: &mut std::process::Command) {}

    pub fn kill_group(_: u32) {}
}

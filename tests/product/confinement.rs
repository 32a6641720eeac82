//! The note that the kernel cannot confine scripts.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Stdio;

use crate::support::{Desk, wait_until};

const NOTE: &str = "the kernel does not confine them here";
const PAPER: &str = "fn play(game) { PAPER }";

fn desk() -> Desk {
    Desk::with(&[("class/a.rhai", PAPER), ("class/b.rhai", PAPER), ("strategies/own.rhai", PAPER)])
}

/// The programs that this test starts from now on find a kernel without seccomp.
fn forbid_confinement() {
    #[cfg(target_os = "linux")]
    {
        use nix::libc::{ENOSYS, SYS_seccomp};
        use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

        let (calls, missing) = ([(SYS_seccomp, Vec::new())], SeccompAction::Errno(ENOSYS as u32));
        let architecture = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls.into(), SeccompAction::Allow, missing, architecture);
        // The filter ends with the test's thread.
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
    }
}

#[test]
fn a_folder_of_submissions_gets_one_note_where_scripts_cannot_be_confined() {
    let desk = desk();
    let arguments = "tournament class --against class --rounds 2 --seed 1 --json";
    let before = desk.run(arguments).ends(0);
    assert_eq!(before.err.contains(NOTE), !cfg!(target_os = "linux"));

    forbid_confinement();
    let run = desk.run(arguments).ends(0);
    assert_eq!((run.err.matches(NOTE).count(), run.out), (1, before.out));
    assert_eq!(desk.feed("", "list class\ncheck class\n").ends(0).err.matches(NOTE).count(), 1);
    desk.run("check class --language ja").ends(0).warns("カーネルによる隔離は行われません");
}

#[test]
fn ones_own_scripts_get_no_note() {
    forbid_confinement();
    let desk = desk();
    for arguments in ["janken class/a.rhai rock --rounds 2", "check ./strategies/", "list"] {
        assert!(!desk.run(arguments).ends(0).err.contains(NOTE), "{arguments}");
    }
    assert!(!Desk::new().run("list strategies").ends(0).err.contains(NOTE));
}

fn answers(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect(address)?;
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n")?;
    stream.read_exact(&mut [0])
}

#[test]
fn a_server_gives_the_note_for_a_class_or_where_others_can_reach_it() {
    forbid_confinement();
    for (flags, notes) in [("", 0), ("--class contest", 1), ("--url https://school.test", 1)] {
        let desk = desk();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = desk.command(&format!("serve {flags} --listen {address}"));
        let mut server = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        // It has said everything by the time that it answers.
        wait_until(|| answers(address).is_ok());
        server.kill().unwrap();
        let said = String::from_utf8(server.wait_with_output().unwrap().stderr).unwrap();
        assert_eq!(said.matches(NOTE).count(), notes, "{flags}: {said}");
    }
}

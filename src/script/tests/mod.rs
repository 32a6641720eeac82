//! Runs scripts within the test's own process, which is quick enough for hundreds of them.

mod differential;
mod generator;
mod hints;

use std::cell::RefCell;
use std::rc::Rc;

use super::{Abort, Console, File, Imports, Limits, Script, Seat, SeatConfig, Session, Stream};

/// The lines that a script has printed.
#[derive(Default)]
struct Printed(RefCell<Vec<String>>);

impl Console for Printed {
    fn print(&self, line: &str) {
        self.0.borrow_mut().push(line.to_owned());
    }
}

/// The source that every `import` gets.
struct OneModule<'a>(&'a str);

impl Imports for OneModule<'_> {
    fn read(&self, _: &File, path: &str) -> Result<File, String> {
        Ok(file(&format!("{path}.rhai"), self.0))
    }
}

fn file(name: &str, source: &str) -> File {
    File { name: name.to_owned(), id: name.into(), bytes: source.into() }
}

/// Loads a script, runs its tests, and gives what it printed.
fn run_file(source: &str, module: &str) -> Result<Vec<String>, Abort> {
    let printed = Rc::new(Printed::default());
    let seat_config =
        SeatConfig { seat: 0, stream: Stream::new(1, &[], 0, 0), console: printed.clone() };
    let (source, imports) = (file("mine.rhai", source), OneModule(module));
    let script =
        Rc::new(Script::load(&source, &[], &imports, Limits::DEFAULT, seat_config.clone())?);
    for test in script.metadata.tests() {
        Seat::new(script.clone(), seat_config.clone()).test(test)?;
    }
    Ok(printed.0.take())
}

/// Types each line into a new session, and gives the session and what it printed.
fn run_typed(lines: &str) -> Result<(Session, Vec<String>), Abort> {
    let printed = Rc::new(Printed::default());
    let mut session = Session::new(Limits::DEFAULT, 1, printed.clone());
    for line in lines.lines() {
        session.evaluate(&file("repl", line), &[], &OneModule(""))?;
    }
    Ok((session, printed.0.take()))
}

//! What lasts through a REPL session: the evaluator, and the scripts that were loaded into it.

use std::cell::RefCell;
use std::fs;
use std::io::{ErrorKind, Write};

use crate::cli::flags::{Options, Replay};
use crate::cli::person::Person;
use crate::cli::screen::{self, Screen};
use crate::cli::{Context, misuse};
use crate::interrupt::Interrupt;
use crate::messages::{Message, message};
use crate::play;
use crate::script::{Abort, AnyPosition, File, Imports, Role, Session};
use crate::strategy::{Folder, Kind, read_again};

pub(super) struct Workbench {
    pub session: Session,
    options: Options,
    interrupt: Interrupt,
    followed: Vec<Followed>,
}

/// A loaded script, with the files that it was made of then. The script itself is the first.
struct Followed {
    files: Vec<File>,
    parameters: Vec<(String, String)>,
}

/// Notes each file that is imported.
struct Recorder {
    folder: Folder,
    files: RefCell<Vec<File>>,
}

impl Imports for Recorder {
    fn read(&self, from: &File, path: &str) -> Result<File, Message> {
        self.folder.read(from, path).inspect(|file| self.files.borrow_mut().push(file.clone()))
    }
}

impl Workbench {
    pub fn new(options: Options, interrupt: Interrupt) -> Self {
        let seed = options.seed.unwrap_or_else(rand::random);
        let session =
            Session::new(options.limits(), seed, Person::new(Screen::Results, &interrupt));
        Self { session, options, interrupt, followed: Vec::new() }
    }

    /// For a command with these options of its own.
    pub fn context(&self, options: Options) -> Context {
        // Imports in what was loaded last are found from that script's folder.
        let mut typed = typed_file(&self.session.as_script());
        if let Some([script, _, ..]) = self.followed.last().map(|followed| &followed.files[..]) {
            typed.id = script.id.with_file_name("repl");
        }
        Context::new(options.or(&self.options), Some(typed), self.interrupt.clone())
    }

    fn max_bytes(&self) -> u64 {
        self.options.limits().script_bytes()
    }

    pub fn evaluate(&mut self, code: &str) -> Result<(), Abort> {
        let file = typed_file(code);
        let value = self.session.evaluate(&file, &[], &Folder::of(&file, self.max_bytes()))?;
        Ok(value.map_or(Ok(()), |value| Screen::Results.tell(value))?)
    }

    pub fn load(&mut self, name: &str) -> Result<(), Abort> {
        let context = Context::new(self.options.clone(), None, self.interrupt.clone());
        let strategy = context.find(&[name])?.remove(0);
        match strategy.kind {
            Kind::Script { file, parameters } => self.follow(file, parameters)?,
            Kind::Program(_) => return Err(misuse(message!("repl-load-program"))),
            Kind::Unreadable(reason) => return Err(reason.into()),
        }
        screen::note(message!("repl-loaded", name = strategy.name));
        Ok(())
    }

    /// Writes the strategy `repl` to a new file.
    pub fn save(&self, name: &str) -> Result<(), Abort> {
        let script = self.session.as_script();
        if script.is_empty() {
            return Err(misuse(message!("repl-nothing-to-save")));
        }
        let path = if name.ends_with(".rhai") { name.to_owned() } else { format!("{name}.rhai") };
        let file = fs::File::create_new(&path);
        match file.and_then(|mut file| file.write_all(script.as_bytes())) {
            Ok(()) => screen::note(message!("repl-wrote", path)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(misuse(message!("repl-exists", path)));
            }
            Err(error) => return Err(message!("cli-cannot-write", path, error).into()),
        }
        Ok(())
    }

    fn follow(&mut self, file: File, parameters: Vec<(String, String)>) -> Result<(), Abort> {
        let imports = Recorder {
            folder: Folder::of(&file, self.max_bytes()),
            files: RefCell::new(vec![file.clone()]),
        };
        let result = self.session.evaluate(&file, &parameters, &imports);
        // Followed even if it is broken, so that the mended file is picked up.
        self.followed.retain(|followed| followed.files[0].id != file.id);
        self.followed.push(Followed { files: imports.files.into_inner(), parameters });
        result.map(drop)
    }

    /// Loads again each script that has been edited.
    pub fn refresh(&mut self) -> Result<(), Abort> {
        let max_bytes = self.max_bytes();
        let is_edited =
            |file: &File| read_again(file, max_bytes).is_some_and(|now| now.bytes != file.bytes);
        let edited: Vec<_> =
            self.followed.extract_if(.., |followed| followed.files.iter().any(is_edited)).collect();
        let mut result = Ok(());
        for Followed { files, parameters } in edited {
            if let Some(file) = read_again(&files[0], max_bytes) {
                screen::note(message!("repl-reloaded", name = &file.name));
                result = result.and(self.follow(file, parameters));
            }
        }
        result
    }

    /// Takes a strategy through the position's history, and shows the move that it then makes.
    pub fn ask_for_move(&mut self, name: &str, code: &str) -> Result<(), Abort> {
        let file = typed_file(code.trim());
        let position = self.session.position(&file, &Folder::of(&file, self.max_bytes()))?;
        let role =
            if matches!(position, AnyPosition::Janken(_)) { Role::Play } else { Role::Guess };
        let context = self.context(Options::default());
        context.seed_or(Some(rand::random()));
        let guest = &context.load_seats(&[(name, &[role])], &Replay::default())?[0];
        let person = Person::new(Screen::Results, &self.interrupt);
        let seats = context.seats(0, &person);
        let (chosen, state) = match position {
            AnyPosition::HitAndBlow(view) if view.position.candidates().is_empty() => {
                return Err(misuse(message!("repl-no-secret")));
            }
            AnyPosition::HitAndBlow(view) => {
                let (guess, state) = play::guess_in(guest, &seats, &view)?;
                (guess.to_string(), state)
            }
            AnyPosition::Janken(position) => {
                let (hand, state) = play::hand_in(guest, &seats, &position)?;
                (screen::text(hand.title()), state)
            }
        };
        Screen::Results.say(&chosen)?;
        Ok(Screen::Results.show_state(&guest.name, state)?)
    }
}

/// Typed code, as a file in the current folder.
fn typed_file(code: &str) -> File {
    let folder = std::env::current_dir().and_then(fs::canonicalize).unwrap_or_else(|_| ".".into());
    File { name: "repl".to_owned(), id: folder.join("repl"), bytes: code.into() }
}

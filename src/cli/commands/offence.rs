//! `offence`: a script guesses.

use std::rc::Rc;

use crate::cli::flags::{Classic, Puzzle, Replay};
use crate::cli::game_flags::GuessingFlags;
use crate::cli::person::{Person, Question};
use crate::cli::screen::{Screen, text};
use crate::cli::transcript::Transcript;
use crate::cli::{Context, advice, conflict, misuse};
use crate::hit_and_blow::{Code, Fact, Position, Status};
use crate::messages::{Message, message};
use crate::play::{Adviser, AdviserInput, Detour, GameSession, Holder, Note, read};
use crate::report::json;
use crate::script::{Abort, Halt, Role};
use crate::strategy::{Defender, LoadedStrategy};
use crate::text::{one_line, shorten};

const DEFAULT_STRATEGY: &str = "random";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The guesser
    #[arg(long, default_value = DEFAULT_STRATEGY)]
    strategy: String,
    /// A script that holds the secret and answers
    #[arg(long, value_name = "STRATEGY", conflicts_with_all = ["answer", "secret", "history"])]
    defender: Option<String>,
    /// Join a game under way, as in '012=1,0 highlow=HLH 345=0,2'
    #[arg(long, value_name = "TURNS")]
    history: Option<String>,
    #[command(flatten)]
    game: GuessingFlags,
    #[command(flatten)]
    classic: Classic,
    #[command(flatten)]
    replay: Replay,
}

struct TerminalAdviser {
    adviser: Adviser,
    person: Rc<Person>,
    transcript: Transcript,
    shows_candidates: bool,
    verbose: bool,
    /// Whether the person has been told who is advising.
    is_introduced: bool,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let puzzle = arguments.classic.puzzle()?;
    let notes = read_history(arguments.history.as_deref().unwrap_or_default(), &puzzle)?;
    let mut roles = vec![(arguments.strategy.as_str(), &[Role::Guess][..])];
    roles.extend(arguments.defender.as_deref().map(|defender| (defender, &Defender::ROLES[..])));
    let strategies = context.load_seats(&roles, &arguments.replay)?;

    let person_answers = puzzle.secret.is_none() && strategies.len() == 1;
    let asks = person_answers || strategies.iter().any(LoadedStrategy::asks);
    let screen = context.screen(asks);
    let person = Person::with_colours(screen, &puzzle.palette, &context.interrupt);
    let transcript = Transcript::new(screen, puzzle.palette.clone());
    let seats = context.seats(arguments.replay.index, &person);
    let game = arguments.game.options.guess_game(puzzle.rules);
    let mut adviser = Adviser::new(&strategies[0], &seats, game, transcript.palette.clone());
    notes.into_iter().try_for_each(|note| adviser.apply(AdviserInput::Note(note)))?;
    adviser.holder = puzzle.secret.map(Holder::fixed);

    transcript.open(puzzle.rules, asks)?;
    if let Some(secret) = puzzle.secret {
        transcript.say(&format!("set answer number ... {}", transcript.code(secret)))?;
    }
    let mut table = TerminalAdviser {
        adviser,
        person,
        transcript,
        shows_candidates: puzzle.show_candidates,
        verbose: context.options.verbose,
        is_introduced: !person_answers,
    };
    let mut play = || {
        if let Some(defender) = strategies.get(1) {
            table.adviser.holder =
                Some(Holder::script(defender, &seats, table.adviser.position())?);
        }
        table.play()
    };
    let result = play().map_err(|abort| context.with_seed(abort));
    table.close(result, context)
}

/// The notes in `--history`, which must fit the secret if that is given.
fn read_history(text: &str, puzzle: &Puzzle) -> Result<Vec<Note>, Abort> {
    let unreadable = |(entry, refusal): (String, Message)| {
        misuse(message!("play-bad-history", entry = shorten(&entry, 60), reason = refusal))
    };
    let notes = read::history(text, puzzle.rules, &puzzle.palette).map_err(unreadable)?;
    let position = |fact_in: fn(&Note) -> Option<Fact>| {
        Position::from_facts(puzzle.rules, notes.iter().filter_map(fact_in))
    };
    if position(Note::rival_fact).candidates().is_empty() {
        let reason = message!("play-rival-conflict");
        return Err(misuse(message!("play-bad-rival-history", reason)));
    }
    let Some(secret) = puzzle.secret else { return Ok(notes) };
    let own = position(Note::own_fact);
    if own.candidates().contains(secret) {
        return Ok(notes);
    }
    let plain = Transcript::new(Screen::Off, puzzle.palette.clone());
    let wrong = conflict::wrong_facts(&own, secret, &plain).into_iter().next();
    let wrong = wrong.unwrap_or_else(|| message!("play-history-unreachable"));
    Err(misuse(message!("play-history-conflict", wrong)))
}

impl TerminalAdviser {
    fn play(&mut self) -> Result<(), Abort> {
        loop {
            let input = match self.adviser.game().status() {
                Status::Solved => return Ok(()),
                Status::Conflict => conflict::ask_correction(&self.adviser, &self.person)?,
                Status::Open | Status::OutOfTurns => match self.turn() {
                    Ok(Some(input)) => input,
                    Ok(None) => continue,
                    // A script has asked the person, who typed undo.
                    Err(Abort::Halted(Halt::Undo)) => AdviserInput::Undo,
                    Err(abort) => return Err(abort),
                },
            };
            if let (AdviserInput::Undo, Some(&last)) = (input, self.adviser.notes().last()) {
                match self.adviser.ends_in_correction() {
                    true => self.transcript.tell(message!("play-correction-undone"))?,
                    false => self.transcript.undone(last, self.adviser.position())?,
                }
            }
            self.adviser.apply(input)?;
            if let AdviserInput::Note(note) = input {
                self.acknowledge(note)?;
            }
        }
    }

    /// Gives what the person has typed, unless a holder has answered.
    fn turn(&mut self) -> Result<Option<AdviserInput>, Abort> {
        let position = self.adviser.position().clone();
        if !std::mem::replace(&mut self.is_introduced, true) {
            self.transcript.say(&one_line(&text(introduction(&self.adviser.strategy))))?;
        }
        if self.shows_candidates && self.adviser.game().status() == Status::Open {
            self.transcript.candidates(position.candidates(), &self.person.interrupt)?;
        }
        let guess = self.adviser.advice()?;
        self.transcript.say("")?;
        self.transcript.question(position.candidates().len(), guess)?;
        if self.verbose {
            self.transcript.screen.show_state(&self.adviser.strategy.name, self.adviser.state())?;
        }
        if !self.adviser.step()? {
            return Ok(Some(self.ask_person(guess)?));
        }
        self.transcript.last_response(self.adviser.position())?;
        Ok(None)
    }

    fn ask_person(&self, advice: Code) -> Result<AdviserInput, Halt> {
        let (position, palette) = (self.adviser.position(), &self.transcript.palette);
        if let Some(detour) = Detour::of(position, advice) {
            self.transcript.tell(advice::detour(&detour, palette))?;
        }
        // The games that are played with colours have no items.
        let help = match palette.is_empty() {
            true => message!("play-answer-help"),
            false => message!("play-peg-help"),
        };
        let items = self.adviser.unused_items();
        let turn = position.history().len() + 1;
        let prompt = Message::verbatim(format!("[{turn}] : please input H, B = "));
        let question = Question { prompt, help, position, items };
        let input = self.person.ask(&question, |line| self.adviser.read(line))?;
        match input {
            AdviserInput::Note(Note::Own(Fact::Answer(played, _))) if played != advice => {
                self.transcript.selected(played)?;
            }
            _ => {}
        }
        Ok(input)
    }

    fn acknowledge(&self, note: Note) -> Result<(), Halt> {
        match (note, self.adviser.rival()) {
            (Note::Own(Fact::Answer(_, score)), _) => self.transcript.response(score),
            (Note::Rival(fact), Some(rival)) => {
                let (fact, count) = (self.transcript.fact(fact), rival.candidates().len());
                self.transcript.tell(message!("play-rival-has", fact, count))
            }
            (Note::Own(fact) | Note::Rival(fact), _) => {
                let count = self.adviser.position().candidates().len();
                let fact = self.transcript.fact(fact);
                self.transcript.tell(message!("play-you-have", fact, count))
            }
        }
    }

    fn close(&self, result: Result<(), Abort>, context: &Context) -> Result<(), Abort> {
        let position = self.adviser.position();
        self.transcript.say(match result {
            Ok(()) => "calculate successful.",
            Err(Abort::Halted(Halt::Quit | Halt::Interrupted)) => "calculate stopped.",
            Err(_) => "calculate failed.",
        })?;
        self.transcript.history(position)?;
        context.answer(|| json::guess_game(context.seed(), position), |_| String::new())?;
        match result {
            Err(Abort::Halted(Halt::EndOfInput)) if position.candidates().is_empty() => {
                Err(message!("play-uncorrected").into())
            }
            other => other,
        }
    }
}

fn introduction(strategy: &LoadedStrategy) -> Message {
    let name = &strategy.name;
    match strategy.loaded.metadata().summary().map(text) {
        _ if name == DEFAULT_STRATEGY => message!("play-default-adviser", name),
        Some(summary) => message!("play-described-adviser", name, summary = shorten(&summary, 120)),
        None => message!("play-adviser", name),
    }
}

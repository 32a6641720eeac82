//! The one way in which every front end plays every game.

use crate::messages::Message;
use crate::strategy::Fault;

/// A game in progress. A front end steps it until a person is due, shows it, and applies their line.
pub(crate) trait GameSession {
    /// What a line can mean.
    type Input;

    /// Lets a script or the host move. Returns false if a person is due, or the game is over.
    fn step(&mut self) -> Result<bool, Fault>;

    /// Changes nothing, so a person whose line is refused can be asked again.
    fn read(&self, line: &str) -> Result<Self::Input, Message>;

    /// Takes what [`Self::read`] has just given.
    fn apply(&mut self, input: Self::Input) -> Result<(), Fault>;

    /// Plays until a person is due after the last of these lines.
    fn play<E: From<Message> + From<Fault>>(&mut self, lines: &[String]) -> Result<(), E> {
        while self.step()? {}
        for line in lines {
            self.apply(self.read(line)?)?;
            while self.step()? {}
        }
        Ok(())
    }
}

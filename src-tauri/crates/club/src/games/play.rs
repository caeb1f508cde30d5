//! Giving a command to a game of any kind.

use gyoji_rules::mtt::{Mtt, MttCommand};
use gyoji_rules::quiz::Quiz;
use gyoji_rules::sng::Sng;
use gyoji_rules::{AnyCommand, ByGame};
use gyoji_store::{GameId, RosterChange};

use super::GamesMut;
use super::command_options::CommandOptions;
use crate::Result;

impl GamesMut<'_> {
    /// Returns the game's new revision. Someone archived who enters is brought back to the club's list.
    pub fn play(&mut self, id: GameId, command: impl Into<AnyCommand>, options: CommandOptions) -> Result<u32> {
        let mut command = command.into();
        let entering = self.read().snapshot(id)?.admit(command.entering())?;
        self.play_with_newcomers(id, command, options, Vec::new())
            .inspect(|_| self.roster.unarchive(self.shared, &entering))
    }

    /// The newcomers join the club only if the command is accepted.
    pub(crate) fn play_with_newcomers(
        &mut self,
        id: GameId,
        command: impl Into<AnyCommand>,
        options: CommandOptions,
        newcomers: impl Into<RosterChange>,
    ) -> Result<u32> {
        let (games, change) = (self.read(), newcomers.into());
        let snapshot = games.snapshot(id)?;
        let now = snapshot.moment(options.at)?;
        match command.into() {
            ByGame::Mtt(command) => {
                let events = games.decide_tournament(&snapshot, &command, now, options)?;
                let flights = match &command {
                    MttCommand::ChangeSettings { settings, earlier_payments } => {
                        games.following(&snapshot, settings, *earlier_payments)?
                    }
                    _ => Vec::new(),
                };
                self.commit_with_flights(flights, |games| games.commit::<Mtt>(id, now, events, change))
            }
            ByGame::Sng(command) => {
                let events = games.decide_sit_and_go(&snapshot, &command, now, options)?;
                self.commit::<Sng>(id, now, events, change)
            }
            ByGame::Quiz(command) => {
                let events = games.decide_quiz(&snapshot, &command, now, &change.newcomers)?;
                self.commit::<Quiz>(id, now, events, change)
            }
        }
    }
}

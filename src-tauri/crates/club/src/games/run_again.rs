//! Running a past game again.

use gyoji_rules::mtt::{Mtt, Settings};
use gyoji_rules::quiz::Quiz;
use gyoji_rules::sng::Sng;
use gyoji_rules::{ByGame, Game, PlayerId};
use gyoji_store::{GameId, Presence};

use super::command_options::CommandOptions;
use super::{Games, GamesMut};
use crate::Result;

impl Games<'_> {
    /// Gives settings from another night the next free table, and drops any season that has been deleted since.
    pub(crate) fn fit_for_tonight(&self, settings: &mut Settings) -> Result<()> {
        let real_games = self.unfinished().filter(|snapshot| snapshot.scope().is_none());
        let last_table = real_games.filter_map(|snapshot| snapshot.state.mtt().ok()?.last_table()).max();
        settings.first_table = last_table.map_or(1, |last| last + 1);
        for season in settings.seasons_mut() {
            *season = season.map(|id| self.store().season(id)).transpose()?.flatten().map(|found| found.id);
        }
        Ok(())
    }
}

impl GamesMut<'_> {
    /// A new game with the same settings. With `same_players`, all who played and are still in the club are registered.
    pub fn run_again(&mut self, id: GameId, same_players: bool) -> Result<GameId> {
        // A flight's settings lack its event's prizes.
        let id = self.read().get(id)?.row.flight_of.unwrap_or(id);
        let (games, snapshot) = (self.read(), self.read().snapshot(id)?);
        let name = games.unused_name(&snapshot.row.name);
        let played: Vec<PlayerId> = match snapshot.state {
            ByGame::Quiz(quiz) => quiz.players().collect(),
            _ => snapshot.poker()?.standings().iter().map(|standing| standing.player).collect(),
        };
        let members = played.into_iter().filter_map(|player| self.roster.own_member(player).ok());
        let members = members.filter(|member| same_players && member.profile.presence != Presence::Erased);
        let players: Vec<PlayerId> = members.map(|member| member.player.id).collect();

        let settings = match snapshot.state {
            ByGame::Mtt(mtt) => {
                let mut settings = mtt.settings_to_repeat();
                games.fit_for_tonight(&mut settings)?;
                ByGame::Mtt(settings)
            }
            ByGame::Sng(sng) => ByGame::Sng(sng.settings().clone()),
            ByGame::Quiz(quiz) => ByGame::Quiz(quiz.settings().clone()),
        };
        let again = match settings {
            ByGame::Mtt(settings) => self.create::<Mtt>(&name, settings),
            ByGame::Sng(settings) => self.create::<Sng>(&name, settings),
            ByGame::Quiz(settings) => self.create::<Quiz>(&name, settings),
        }?;
        if !players.is_empty() {
            self.register(again, players.clone(), CommandOptions::default(), Vec::new()).inspect_err(|_| {
                // If even this fails, an empty game is left, and can be deleted by hand.
                self.delete(again).ok();
            })?;
            self.roster.unarchive(self.shared, &players);
        }
        Ok(again)
    }
}

//! Keeping the ratings in step with the results of the Sit & Gos.

use gyoji_rules::rating::{GameResult, RatingLadder, RatingScale};
use gyoji_store::GameId;

use super::known_games::KnownGame;
use super::{Games, GamesMut};
use crate::Result;
use crate::roster::Roster;

impl<'a> Games<'a> {
    pub(crate) fn ladder(&self) -> &'a RatingLadder {
        &self.state.ladder
    }

    pub fn rating_scale(&self) -> RatingScale {
        self.ladder().scale()
    }
}

impl GamesMut<'_> {
    /// Every rating is worked out again on the new scale.
    pub fn set_rating_scale(&mut self, scale: RatingScale) -> Result<()> {
        scale.validate()?;
        self.shared.write(|store| store.save_rating_scale(scale))?;
        self.state.ladder.set_scale(scale);
        Ok(())
    }

    /// After a change to one game's result.
    pub(super) fn rate(&mut self, id: GameId) {
        let result = self.read().get(id).ok().and_then(|game| result_of(game, self.roster));
        self.state.ladder.set(id.0, result);
    }

    /// After a change to who is who, such as a merge.
    pub(crate) fn rate_afresh(&mut self) {
        let results = self.read().all().filter_map(|game| Some((game.row.id.0, result_of(game, self.roster)?)));
        self.state.ladder = RatingLadder::new(self.state.ladder.scale(), results);
    }
}

/// The ladder knows each person by one id, whichever they played under.
fn result_of(game: &KnownGame, roster: &Roster) -> Option<GameResult> {
    let result = game.poker_listing()?.sit_and_go?.result?;
    Some(GameResult { players: result.players.map(|player| roster.survivor(player)), ..result })
}

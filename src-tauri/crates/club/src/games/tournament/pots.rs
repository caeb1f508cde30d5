//! A season's pot. It is not stored: it is what tournaments have paid into it, less what they have taken.

use gyoji_rules::mtt::{self, AddedMoney, Settings};
use gyoji_rules::{Currency, Game, GameListing, Instant, Money};
use gyoji_store::{GameId, SeasonId};
use serde::Serialize;
use specta::Type;

use crate::games::Games;
use crate::games::commit::Direction;
use crate::games::snapshot::GameSnapshot;
use crate::{Problem, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Pot {
    pub currency: Currency,
    pub collected: Money,
    pub spent: Money,
    /// Below zero if a night that paid into it was corrected or deleted after it was spent.
    pub left: Money,
}

impl Games<'_> {
    /// One for each currency that has been paid into it. `without` leaves one game out.
    pub fn pots(&self, season: SeasonId, without: Option<GameId>) -> Vec<Pot> {
        let mut pots = Vec::<Pot>::new();
        for game in self.all().filter(|game| !game.row.is_demo && Some(game.row.id) != without) {
            let live = game.listing.is_none().then(|| self.listing_of(game.row.id)).flatten();
            let Some(listing) = game.listing.as_ref().or(live.as_ref()).and_then(GameListing::poker) else { continue };
            for amount in listing.pots.iter().filter(|change| change.season == season).map(|change| change.amount) {
                let currency = listing.currency;
                let index = pots.iter().position(|pot| pot.currency == currency).unwrap_or(pots.len());
                let [collected, spent, left] = [Money::ZERO; 3];
                pots.extend((index == pots.len()).then_some(Pot { currency, collected, spent, left }));
                pots[index].collected += amount.max(Money::ZERO);
                pots[index].spent += (-amount).max(Money::ZERO);
                pots[index].left += amount;
            }
        }
        pots
    }

    /// `old` is the game that the settings are for, if it exists. What it already had is not checked again.
    pub(in crate::games) fn check_pots(&self, new: &Settings, old: Option<(GameId, &Settings)>) -> Result<()> {
        let seasons = |settings: &Settings| settings.clone().seasons_mut().filter_map(|it| *it).collect::<Vec<_>>();
        let known = old.map(|(_, old)| seasons(old)).unwrap_or_default();
        let (game, named) = (old.map(|(id, _)| id), seasons(new));
        for &id in named.iter().filter(|id| !known.contains(id)) {
            self.store().season(id)?.ok_or(Problem::UnknownSeason { id })?;
        }
        // Otherwise money that has been spent could be moved to another pot, and spent again.
        let is_short_without = |&season: &SeasonId| {
            let owed = |without| self.pots(season, without).iter().map(|pot| pot.left.min(Money::ZERO)).sum::<Money>();
            owed(game) < owed(None)
        };
        if known.iter().filter(|id| !named.contains(id)).any(is_short_without) {
            return Err(Problem::PotAlreadySpent.into());
        }
        let had = old.filter(|(_, old)| old.currency == new.currency).and_then(|(_, old)| old.added_money);
        self.check_can_take(new, game, had)
    }

    /// An undo or a redo can bring back money that another night has taken since.
    pub(in crate::games) fn check_pot_after(
        &self,
        snapshot: &GameSnapshot,
        direction: Direction,
        at: Instant,
    ) -> Result<()> {
        let may_take =
            |event: &mtt::Event| matches!(event, mtt::Event::SettingsChanged { .. } | mtt::Event::Cancelled { .. });
        if !snapshot.step_has(direction, may_take) {
            return Ok(());
        }
        let (now, then) = (snapshot.state.mtt()?, self.after(snapshot, direction, at)?);
        let had = now.taken_from_pot().filter(|_| now.settings().currency == then.settings().currency);
        then.taken_from_pot().map_or(Ok(()), |_| self.check_can_take(then.settings(), Some(snapshot.row.id), had))
    }

    fn check_can_take(&self, settings: &Settings, game: Option<GameId>, had: Option<AddedMoney>) -> Result<()> {
        let Some(AddedMoney { amount, season: Some(season) }) = settings.added_money else { return Ok(()) };
        let pot = self.pots(season, game).into_iter().find(|pot| pot.currency == settings.currency);
        match pot.map(|pot| pot.left).unwrap_or_default() {
            _ if had.is_some_and(|had| had.season == Some(season) && had.amount >= amount) => Ok(()),
            left if left >= amount => Ok(()),
            left if left > Money::ZERO => Err(Problem::PotTooSmall { amount: left }.into()),
            _ => Err(Problem::PotEmpty.into()),
        }
    }
}

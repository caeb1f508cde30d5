//! Points that are given or taken by hand, and the opening balances of a league that arrives in mid-season.

use gyoji_rules::season::Points;
use gyoji_rules::{Instant, Names, Person, PlayerId};
use gyoji_store::{Adjustment, AdjustmentId, SeasonId};
use serde::Serialize;
use specta::Type;

use super::{Seasons, SeasonsMut};
use crate::{Problem, Result, text};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct AdjustmentLine {
    pub id: AdjustmentId,
    pub person: Person,
    pub at: Instant,
    pub points: Points,
    /// Blank once the player is erased.
    pub reason: String,
}

impl Seasons<'_> {
    /// Oldest first.
    pub fn adjustments(&self, season: SeasonId) -> Result<Vec<AdjustmentLine>> {
        self.get(season)?;
        let lines =
            self.store.adjustments(season)?.into_iter().map(|(id, Adjustment { player, at, points, reason })| {
                AdjustmentLine { id, person: self.roster.person(self.roster.survivor(player)), at, points, reason }
            });
        Ok(lines.collect())
    }
}

impl SeasonsMut<'_> {
    pub fn adjust(&mut self, season: SeasonId, player: PlayerId, points: Points, reason: &str) -> Result<AdjustmentId> {
        self.read().get(season)?;
        self.roster.unerased_member(player)?;
        points.validate_adjustment()?;
        let reason = Some(text::optional_name(reason)?).filter(|it| !it.is_empty()).ok_or(Problem::ReasonEmpty)?;
        let adjustment = Adjustment { player, at: self.shared.now(), points, reason };
        Ok(self.shared.write(|store| store.add_adjustment(season, &adjustment))?)
    }

    pub fn remove_adjustment(&mut self, season: SeasonId, id: AdjustmentId) -> Result<()> {
        self.read().get(season)?;
        let was_there = self.shared.write(|store| store.delete_adjustment(season, id))?;
        Ok(was_there.then_some(()).ok_or(Problem::UnknownAdjustment)?)
    }
}

//! A season's standings on paper.

use gyoji_rules::Currency;
use gyoji_sheets::{SeasonSheet, SeasonSheetAdjustment, SeasonSheetGame, SeasonSheetRow, Sheet};
use gyoji_store::SeasonId;

use super::{Printing, Printout};
use crate::Result;
use crate::time::local;

impl Printing<'_> {
    pub fn season(&self, id: SeasonId) -> Result<Printout> {
        let season = self.seasons.standings(id)?;
        let (now, latest) = (self.now, season.games.last());
        let heading = self.heading(Some(&season.name), latest.map_or(now, |game| game.played_at), Currency::Points)?;
        let games = season.games.iter().map(|game| SeasonSheetGame {
            name: game.name.clone(),
            played_at: local(game.played_at).naive_local(),
            players: game.players,
            weight: game.weight,
            unscored: game.unscored,
        });
        let rows = season.rows.iter().map(|row| SeasonSheetRow {
            name: row.person.name.clone(),
            standing: row.standing,
            winnings: row.winnings.iter().map(|it| (it.amount, it.currency)).collect(),
            latest: latest.and_then(|game| row.score_in(game)),
        });
        let adjustments = season.adjustments.iter().map(|line| SeasonSheetAdjustment {
            name: line.person.name.clone(),
            points: line.points,
            reason: line.reason.clone(),
        });
        let sheet = SeasonSheet {
            adjustments: adjustments.collect(),
            rule: season.rule.clone(),
            has_fractions: season.has_fractions,
            games: games.collect(),
            rows: rows.collect(),
        };
        Ok(Printout { heading, sheet: Sheet::Season(sheet) })
    }
}

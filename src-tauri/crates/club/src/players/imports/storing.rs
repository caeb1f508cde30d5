//! Making an import.

use gyoji_rules::PlayerId;
use gyoji_store::{ImportId, ImportStep, RosterChange};
use serde::Serialize;
use specta::Type;

use super::matching::{ImportSummary, MatchedRow};
use super::pending::PendingImport;
use super::plan::ImportPlan;
use crate::Result;
use crate::games::CommandOptions;
use crate::players::PlayersMut;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Imported {
    /// `None` if there is nothing to take back.
    pub id: Option<ImportId>,
    pub summary: ImportSummary,
    pub registered: u32,
    /// How many members had blank details filled in.
    pub filled: u32,
}

impl PlayersMut<'_> {
    /// Whole or not at all, together with the registration if the plan has a game.
    pub fn import(&mut self, pending: &PendingImport, plan: &ImportPlan, options: CommandOptions) -> Result<Imported> {
        pending.check_settled()?;
        let matching = self.read().matching(pending, plan)?;
        if let Some(question) = matching.rows.iter().find_map(MatchedRow::question) {
            return Err(question.into());
        }
        let (registered, filled) = (matching.entering(), matching.filled.len() as u32);
        let imported = Imported { id: None, summary: matching.summary(), registered, filled };
        let newcomers = self.roster.assign_ids(matching.scope, matching.newcomers());
        let matched: Vec<PlayerId> = matching.rows.iter().filter_map(|row| row.fate.member()).collect();
        // A list that changes nothing is still recorded if it names someone from an earlier import, so that taking that
        // import back keeps them.
        if newcomers.is_empty()
            && registered == 0
            && filled == 0
            && !self.shared.store().any_depends_on_an_import(&matched)?
        {
            return Ok(imported);
        }

        let players: Vec<PlayerId> = matching.entrants(newcomers.iter().map(|player| player.id)).collect();
        let filled = matching.filled.into_values().collect();
        let made = ImportStep::Made { at: self.shared.now(), file: pending.file.clone(), registered, matched, filled };
        let change = RosterChange { newcomers, import: Some(made) };
        match plan.game.filter(|_| registered > 0) {
            Some(game) => {
                self.games_mut().register(game, players.clone(), options, change)?;
                self.roster.unarchive(self.shared, &players);
            }
            None => self.roster.save_change(self.shared, change)?,
        }
        // It is done, so a failure to read it back must not say otherwise.
        Ok(Imported {
            id: self.shared.store().imports().ok().and_then(|imports| Some(imports.first()?.id)),
            ..imported
        })
    }
}

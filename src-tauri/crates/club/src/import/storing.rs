//! Making an import.

use gyoji_rules::PlayerId;
use gyoji_rules::quiz::QuestionSetId;
use gyoji_store::{Alongside, ImportId, ImportStep};
use serde::Serialize;
use specta::Type;

use super::draft::Draft;
use super::matching::{ImportSummary, MatchedRow};
use super::plan::ImportPlan;
use crate::{Club, Result, Terms, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Imported {
    /// `None` if there is nothing to take back.
    pub id: Option<ImportId>,
    pub summary: ImportSummary,
    pub registered: u32,
    /// How many members had blank details filled in.
    pub filled: u32,
}

impl Club {
    /// Whole or not at all, together with the registration if the plan has a game.
    pub fn import(&mut self, draft: &Draft, plan: &ImportPlan, terms: Terms) -> Result<Imported> {
        draft.check_settled()?;
        let matching = self.matching(draft, plan)?;
        if let Some(question) = matching.rows.iter().find_map(MatchedRow::question) {
            return Err(question.into());
        }
        let (registered, filled) = (matching.entering(), matching.filled.len() as u32);
        let imported = Imported { id: None, summary: matching.summary(), registered, filled };
        let newcomers = self.roster.number(matching.circle, matching.strangers());
        let matched: Vec<PlayerId> = matching.rows.iter().filter_map(|row| row.fate.member()).collect();
        // A list that changes nothing still counts if it has someone whom taking another one back would remove.
        if newcomers.is_empty() && registered == 0 && filled == 0 && !self.store.any_depends_on_an_import(&matched)? {
            return Ok(imported);
        }

        let players: Vec<PlayerId> = matching.entrants(newcomers.iter().map(|player| player.id)).collect();
        let filled = matching.filled.into_values().collect();
        let made = ImportStep::Made { at: self.now(), file: draft.file.clone(), registered, matched, filled };
        let change = Alongside { newcomers, import: Some(made) };
        match plan.game.filter(|_| registered > 0) {
            Some(game) => {
                self.register(game, players.clone(), terms, change)?;
                self.welcome_back(&players);
            }
            None => self.commit_alone(change)?,
        }
        // It is done, so a failure to read it back must not say otherwise.
        Ok(Imported { id: self.store.imports().ok().and_then(|imports| Some(imports.first()?.id)), ..imported })
    }

    /// Deleting the set takes it back.
    pub fn import_questions(&mut self, name: &str, draft: &Draft) -> Result<QuestionSetId> {
        draft.check_settled()?;
        let id = self.store.add_question_set(&text::name(name)?, draft.questions()?)?;
        self.note_change();
        Ok(id)
    }

    pub(super) fn commit_alone(&mut self, change: Alongside) -> Result<()> {
        self.store.save_alone(&change)?;
        self.take_in(change);
        self.note_change();
        Ok(())
    }

    /// Once it is stored.
    pub(crate) fn take_in(&mut self, Alongside { newcomers, import }: Alongside) {
        newcomers.into_iter().for_each(|player| self.roster.put(player));
        match import {
            Some(ImportStep::Made { filled, .. }) => filled.into_iter().for_each(|(player, _)| self.roster.put(player)),
            Some(ImportStep::TakenBack { leavers, emptied, .. }) => {
                emptied.into_iter().for_each(|player| self.roster.put(player));
                self.roster.forget_all(&leavers);
            }
            None => {}
        }
    }
}

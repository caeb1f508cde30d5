//! Importing lists of players and of questions.
//!
//! A [`Draft`] is read without the club, so a large file holds nothing up. The club then matches it against its
//! players, for a preview or for good.

mod draft;
mod matching;
mod take_back;

use gyoji_rules::PlayerId;
use gyoji_rules::quiz::QuestionSetId;
use gyoji_store::{Alongside, ImportId, ImportStep};
use serde::Serialize;
use specta::Type;

pub use draft::{Draft, DraftView, ImportSource};
pub use matching::{ImportPlan, ImportPreview, ImportSummary, Namesake, PreviewRow, RowChoice, RowFate};
pub use take_back::{PastImport, TakenBack};

use crate::{Club, Result, Terms, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Imported {
    /// `None` if it changed nothing.
    pub id: Option<ImportId>,
    pub summary: ImportSummary,
    pub registered: u32,
}

impl Club {
    /// Whole or not at all, together with the registration if the plan has a game.
    pub fn import(&mut self, draft: &Draft, plan: &ImportPlan, terms: Terms) -> Result<Imported> {
        draft.check_settled()?;
        let matching = self.matching(draft, plan)?;
        let (summary, registered) = (matching.summary(), matching.entering);
        let newcomers = self.roster.number(matching.circle, matching.strangers().cloned().collect());
        if newcomers.is_empty() && registered == 0 {
            return Ok(Imported { id: None, summary, registered });
        }
        let players: Vec<PlayerId> = matching.entrants(newcomers.iter().map(|player| player.id)).collect();
        let made = ImportStep::Made { at: self.now(), file: draft.file.clone(), registered };
        let change = Alongside { newcomers, import: Some(made) };
        match plan.game {
            Some(game) => {
                self.register(game, players.clone(), terms, change)?;
                self.welcome_back(&players);
            }
            None => self.commit_alone(change)?,
        }
        // It is done, so a failure to read it back must not say otherwise.
        let id = self.store.imports().ok().and_then(|imports| Some(imports.first()?.id));
        Ok(Imported { id, summary, registered })
    }

    /// Deleting the set takes it back.
    pub fn import_questions(&mut self, name: &str, draft: &Draft) -> Result<QuestionSetId> {
        draft.check_settled()?;
        let id = self.store.add_question_set(&text::name(name)?, draft.questions()?)?;
        self.note_change();
        Ok(id)
    }

    fn commit_alone(&mut self, change: Alongside) -> Result<()> {
        self.store.save_alone(&change)?;
        self.take_in(change);
        self.note_change();
        Ok(())
    }

    /// Once it is stored.
    pub(crate) fn take_in(&mut self, Alongside { newcomers, import }: Alongside) {
        newcomers.into_iter().for_each(|player| self.roster.put(player));
        if let Some(ImportStep::TakenBack { leavers, .. }) = import {
            self.roster.forget_all(&leavers);
        }
    }
}

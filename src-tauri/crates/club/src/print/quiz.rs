//! The sheets about a quiz's round.

use std::collections::BTreeMap;

use gyoji_rules::Refusal;
use gyoji_rules::quiz::{EntryView, Format, Quiz};
use gyoji_sheets::{Ranking, Round, ScoreSheet, Sheet};

use super::SheetKind;
use crate::games::Look;
use crate::{Club, Result};

impl Club {
    pub(super) fn quiz_sheet(&self, look: &Look, quiz: &Quiz, kind: SheetKind) -> Result<Sheet> {
        match kind {
            SheetKind::Results => {
                Ok(Sheet::Ranking(Ranking { round: self.ranked_round(look, quiz), tiers: quiz.tier_rows(look) }))
            }
            SheetKind::ScoreSheet if quiz.settings().format == Format::Paper => Err(Refusal::NotOnPaper.into()),
            SheetKind::ScoreSheet => {
                let (round, entries) = (self.round(look, quiz), quiz.entries(look).collect::<Vec<_>>());
                Ok(Sheet::ScoreSheet(ScoreSheet { round, answers: self.answers_given(look, quiz, &entries)?, entries }))
            }
            SheetKind::Certificates => Ok(Sheet::Certificates(self.quiz_certificates(look, quiz)?)),
            SheetKind::SeatingByName
            | SheetKind::SeatCards
            | SheetKind::Receipts
            | SheetKind::PrizeList
            | SheetKind::SeatingByTable
            | SheetKind::Structure
            | SheetKind::Cash
            | SheetKind::Evening => Err(Refusal::NotInThisGame.into()),
        }
    }

    /// For a list that has a column of affiliations.
    pub(super) fn ranked_round(&self, look: &Look, quiz: &Quiz) -> Round {
        let mut round = self.round(look, quiz);
        round.standings.iter_mut().for_each(|tile| tile.person.name = look.name_beside_affiliation(tile.person.id));
        round
    }

    fn round(&self, look: &Look, quiz: &Quiz) -> Round {
        let (board, standings) = (quiz.board(look, look.now), quiz.standings(look, look.now));
        Round {
            contest: self.contest_name(look.row),
            settings: *quiz.settings(),
            status: quiz.status(look.now),
            goal: board.goal,
            questions: board.latest.map_or(0, |entry| entry.question),
            standings,
        }
    }

    /// A sheet is handed round, so it has no answer that the room may not see.
    fn answers_given(&self, look: &Look, quiz: &Quiz, entries: &[EntryView]) -> Result<BTreeMap<u32, String>> {
        let (mut answers, askers) = (BTreeMap::new(), self.askers(look)?);
        for entry in entries {
            let row = entry.row.filter(|&row| quiz.shows_to_room(row) && askers.of(row).is_none());
            let question = self.question_at(row)?;
            answers.extend(question.map(|question| (entry.question, question.answer)));
        }
        Ok(answers)
    }
}

//! The sheets about a quiz's round.

use std::collections::BTreeMap;

use gyoji_rules::quiz::{EntryView, Quiz, QuizRefusal, Status};
use gyoji_rules::{Game, Refusal};
use gyoji_sheets::{ContestSheet, Ranking, Round, ScoreSheet, Sheet};

use super::Printing;
use super::results::name_beside_affiliation;
use crate::Result;
use crate::games::GameSnapshot;
use crate::games::SheetKind;

impl Printing<'_> {
    pub(super) fn quiz_sheet(&self, snapshot: &GameSnapshot, quiz: &Quiz, kind: SheetKind) -> Result<Sheet> {
        match kind {
            SheetKind::Results => Ok(Sheet::Ranking(self.ranking(snapshot, quiz))),
            SheetKind::Contest => Ok(Sheet::Contest(self.contest(snapshot))),
            SheetKind::ScoreSheet if quiz.settings().is_paper() => Err(QuizRefusal::NotOnPaper.into()),
            SheetKind::ScoreSheet => {
                let (round, entries) = (self.round(snapshot, quiz), quiz.entries(snapshot).collect::<Vec<_>>());
                Ok(Sheet::ScoreSheet(ScoreSheet {
                    round,
                    answers: self.answers_given(snapshot, quiz, &entries)?,
                    entries,
                }))
            }
            SheetKind::Certificates => Ok(Sheet::Certificates(self.quiz_certificates(snapshot, quiz)?)),
            SheetKind::SeatingByName
            | SheetKind::SeatCards
            | SheetKind::BagTags
            | SheetKind::CountsByName
            | SheetKind::CountsByTable
            | SheetKind::CountsByChips
            | SheetKind::Receipts
            | SheetKind::PrizeList
            | SheetKind::SeatingByTable
            | SheetKind::Structure
            | SheetKind::Cash
            | SheetKind::Evening => Err(Refusal::NotInThisGame.into()),
        }
    }

    /// Without its cancelled rounds. The champion is that of the last round that crowns one.
    fn contest(&self, snapshot: &GameSnapshot) -> ContestSheet {
        let mut sheet = ContestSheet { rounds: Vec::new(), champion: None };
        for (round, quiz) in
            self.games.rounds_with(snapshot.row).filter(|(round, quiz)| quiz.status(round.now) != Status::Cancelled)
        {
            let (mut ranking, board) = (self.ranking(&round, quiz), quiz.whole_board(&round, round.now));
            if let Some(tile) = board.tiles.iter().find(|tile| board.has_champion && tile.qualifies) {
                let team = board.teams.iter().find(|team| Some(team.number) == tile.team);
                sheet.champion = Some(team.map_or(&tile.person.name, |team| &team.name).clone());
            }
            ranking.round.contest = None;
            sheet.rounds.push((round.row.name.clone(), ranking));
        }
        sheet
    }

    fn ranking(&self, snapshot: &GameSnapshot, quiz: &Quiz) -> Ranking {
        Ranking { round: self.ranked_round(snapshot, quiz), tiers: quiz.tier_rows(snapshot) }
    }

    /// For a list that has a column of affiliations.
    pub(super) fn ranked_round(&self, snapshot: &GameSnapshot, quiz: &Quiz) -> Round {
        let mut round = self.round(snapshot, quiz);
        round
            .standings
            .iter_mut()
            .for_each(|tile| tile.person.name = name_beside_affiliation(snapshot, tile.person.id));
        round
    }

    fn round(&self, snapshot: &GameSnapshot, quiz: &Quiz) -> Round {
        let (board, standings) = (quiz.whole_board(snapshot, snapshot.now), quiz.standings(snapshot, snapshot.now));
        Round {
            contest: self.games.contest_name(snapshot.row),
            settings: quiz.settings().clone(),
            status: quiz.status(snapshot.now),
            teams: board.teams,
            questions: board.latest.map_or(0, |entry| entry.question),
            standings,
        }
    }

    /// A sheet is handed round, so it has no answer that the room may not see.
    fn answers_given(
        &self,
        snapshot: &GameSnapshot,
        quiz: &Quiz,
        entries: &[EntryView],
    ) -> Result<BTreeMap<u32, String>> {
        let (mut answers, askers) = (BTreeMap::new(), self.games.askers(snapshot)?);
        for entry in entries {
            let row = entry.row.filter(|&row| quiz.shows_to_room(row) && askers.of(row).is_none());
            let question = self.games.question_at(row)?;
            answers.extend(question.map(|question| (entry.question, question.answer)));
        }
        Ok(answers)
    }
}

//! A paper's marks, pasted from a spreadsheet.

use gyoji_import::PastedMarks;
use gyoji_rules::quiz::{MarkedPaper, PaperTieBreak, Quiz, QuizCommand};
use gyoji_rules::{Game, Instant, PlayerId};
use gyoji_store::{GameId, PlayerDetails};
use serde::Serialize;
use specta::Type;

use super::marked_players::{MarkedPlayers, NewIds};
use crate::games::{CommandOptions, Games, GamesMut};
use crate::{Problem, Result};

/// What the desk needs to know before it enters pasted marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct MarksPreview {
    /// The marks have tie-breaks, and nobody has yet said which is better.
    pub asks_tie_break: bool,
}

impl Games<'_> {
    pub fn preview_marks(&self, id: GameId, pasted: &str) -> Result<MarksPreview> {
        let snapshot = self.snapshot(id)?;
        let (quiz, marks) = (snapshot.state.quiz()?, gyoji_import::read_marks(pasted)?);
        let are_first = marks.has_tie_breaks() && !quiz.has_tie_breaks();
        let asks_tie_break = lacks_true_value(quiz, &marks) || (are_first && ranks_by_default(quiz));
        Ok(MarksPreview { asks_tie_break })
    }
}

impl GamesMut<'_> {
    /// As one command, which registers those who are not yet in. `tie_break` changes the paper's setting with it.
    pub fn paste_marks(
        &mut self,
        id: GameId,
        pasted: &str,
        tie_break: Option<PaperTieBreak>,
        new_ids: NewIds,
        at: Option<Instant>,
    ) -> Result<u32> {
        let snapshot = self.read().snapshot(id)?;
        let (quiz, marks) = (snapshot.state.quiz()?, gyoji_import::read_marks(pasted)?);
        if tie_break.is_none() && lacks_true_value(quiz, &marks) {
            return Err(Problem::TrueValueNeeded.into());
        }
        let named = marks.rows.iter().filter_map(|row| {
            let (reading, affiliation) = (row.reading.clone(), row.affiliation.clone());
            Some(PlayerDetails { name: row.name.clone()?, reading, affiliation, ..Default::default() })
        });
        let MarkedPlayers { players, to_save } = snapshot.marked_players(named, new_ids)?;
        let players: Vec<PlayerId> = if players.is_empty() { quiz.players().collect() } else { players };
        if players.len() != marks.rows.len() {
            return Err(Problem::MarksDoNotFit { count: marks.rows.len() as u32, players: players.len() as u32 }.into());
        }
        let marks = players.iter().zip(marks.rows).map(|(&player, row)| MarkedPaper::new(player, row.mark)).collect();
        self.play_with_newcomers(
            id,
            QuizCommand::EnterMarks { players: marks, tie_break },
            CommandOptions::at(at),
            to_save,
        )
        .inspect(|_| self.roster.unarchive(self.shared, &players))
    }
}

fn ranks_by_default(quiz: &Quiz) -> bool {
    quiz.settings().is_paper() && quiz.settings().paper_tie_break == PaperTieBreak::Higher
}

/// Estimates need a true value, since the largest guess is not the best one. `Lower` is let through, since the column
/// may hold each guess's error.
fn lacks_true_value(quiz: &Quiz, marks: &PastedMarks) -> bool {
    marks.are_estimates && marks.has_tie_breaks() && ranks_by_default(quiz)
}

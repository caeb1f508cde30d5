//! The reply to `entries`, and the preview of a change to one.

use gyoji_club::rules::quiz::{AnswerView, EntryView, QuizStatus, TileChange};
use gyoji_club::{Club, Failure, GameId, ScorePreview};
use serde::Serialize;
use serde_json::{Value, json};

use crate::paging::try_every_row;
use crate::quiz::{Standing, ids};
use crate::timestamp::Timestamp;

#[derive(Serialize)]
pub(in crate::run) struct Entry {
    entry: u32,
    question: u32,
    /// `None` once it is removed.
    verdict: Option<&'static str>,
    player: Option<u32>,
    at: Timestamp,
    amended: bool,
    sudden_death: bool,
    void: bool,
    /// The other fields of the op that entered it.
    #[serde(flatten)]
    details: Option<Value>,
}

#[derive(Serialize)]
pub(in crate::run) struct Preview {
    status: QuizStatus,
    changes: Vec<Change>,
    voided: Vec<u32>,
    restored: Vec<u32>,
    later_rounds: Vec<String>,
}

#[derive(Serialize)]
struct Change {
    before: Standing,
    after: Standing,
}

/// Oldest first.
pub(in crate::run) fn entries(club: &Club, id: GameId) -> Result<Vec<Entry>, Failure> {
    let lines = try_every_row(|slice| club.games().quiz_entries(id, slice))?;
    Ok(lines.into_iter().rev().map(|line| Entry::of(line.entry)).collect())
}

impl Entry {
    fn of(entry: EntryView) -> Self {
        let (verdict, player, details) = match entry.answer {
            Some(AnswerView::Correct { player }) => (Some("correct"), Some(player), None),
            Some(AnswerView::Wrong { player }) => (Some("wrong"), Some(player), None),
            Some(AnswerView::Through) => (Some("through"), None, None),
            Some(AnswerView::Written { buzzer, correct }) => {
                (Some("written"), None, Some(json!({"buzzer": buzzer.map(|it| it.id), "correct": ids(&correct)})))
            }
            Some(AnswerView::Adjusted { player, points, crosses, .. }) => {
                (Some("adjusted"), Some(player), Some(json!({"points": points, "crosses": crosses})))
            }
            Some(AnswerView::Declared { player, state }) => {
                (Some("declared"), Some(player), Some(json!({"state": state})))
            }
            Some(AnswerView::Panel { panel }) => (Some("panel"), None, Some(json!({"panel": panel}))),
            Some(AnswerView::SetEnded) => (Some("set_ended"), None, None),
            Some(AnswerView::SetBegun) => (Some("set_begun"), None, None),
            None => (None, None, None),
        };
        Self {
            entry: entry.number,
            question: entry.question,
            verdict,
            player: player.map(|it| it.id.0),
            details,
            at: Timestamp(entry.at),
            amended: entry.is_amended,
            sudden_death: entry.is_sudden_death,
            void: entry.void.is_some(),
        }
    }
}

impl Preview {
    pub(in crate::run) fn of(ScorePreview { consequences, later_rounds }: ScorePreview, club: &Club) -> Self {
        let numbers = |entries: Vec<EntryView>| entries.iter().map(|entry| entry.number).collect();
        let change = |TileChange { before, after }| Change {
            before: Standing::of(before, club),
            after: Standing::of(after, club),
        };
        Self {
            status: consequences.status_after,
            changes: consequences.changes.into_iter().map(change).collect(),
            voided: numbers(consequences.voided),
            restored: numbers(consequences.restored),
            later_rounds,
        }
    }
}

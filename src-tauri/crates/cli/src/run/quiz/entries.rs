//! The reply to `entries`, and the preview of a change to one.

use gyoji_club::rules::quiz::{AnswerView, EntryView, TileChange};
use gyoji_club::{Club, Failure, GameId, ScorePreview};
use serde::Serialize;

use crate::paging::try_every_row;
use crate::quiz::Standing;
use crate::timestamp::Timestamp;
use crate::words;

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
}

#[derive(Serialize)]
pub(in crate::run) struct Preview {
    status: &'static str,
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
pub(super) fn all(club: &Club, id: GameId) -> Result<Vec<Entry>, Failure> {
    let lines = try_every_row(|slice| club.games().quiz_entries(id, slice))?;
    Ok(lines.into_iter().rev().map(|line| Entry::of(line.entry)).collect())
}

impl Entry {
    fn of(entry: EntryView) -> Self {
        let (verdict, player) = match entry.answer {
            Some(AnswerView::Correct { player }) => (Some("correct"), Some(player.id.0)),
            Some(AnswerView::Wrong { player }) => (Some("wrong"), Some(player.id.0)),
            Some(AnswerView::Through) => (Some("through"), None),
            None => (None, None),
        };
        Self {
            entry: entry.number,
            question: entry.question,
            verdict,
            player,
            at: Timestamp(entry.at),
            amended: entry.is_amended,
            sudden_death: entry.is_sudden_death,
            void: entry.void.is_some(),
        }
    }
}

impl Preview {
    pub(super) fn of(ScorePreview { consequences, later_rounds }: ScorePreview, club: &Club) -> Self {
        let numbers = |entries: Vec<EntryView>| entries.iter().map(|entry| entry.number).collect();
        let change = |TileChange { before, after }| Change {
            before: Standing::of(before, club),
            after: Standing::of(after, club),
        };
        Self {
            status: words::quiz_status(consequences.status_after),
            changes: consequences.changes.into_iter().map(change).collect(),
            voided: numbers(consequences.voided),
            restored: numbers(consequences.restored),
            later_rounds,
        }
    }
}

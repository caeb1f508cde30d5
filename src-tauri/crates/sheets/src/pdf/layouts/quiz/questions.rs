//! From a round's entries to what the score sheet says of each question.

use std::collections::HashMap;

use gyoji_rules::PlayerId;
use gyoji_rules::quiz::{AnswerView, EntryView, PlayerState};
use gyoji_words::messages::{formats, quiz, quiz_sheets};
use gyoji_words::{Label, Words};

use crate::ScoreSheet;

pub(super) struct QuestionRow {
    pub number: u32,
    pub buzzes: Vec<Buzz>,
    pub notes: String,
}

pub(super) struct Buzz {
    pub player: PlayerId,
    pub is_correct: bool,
    pub is_void: bool,
    /// This answer made the player win or go out.
    pub finishes: bool,
}

pub(super) fn question_rows(sheet: &ScoreSheet, words: &Words) -> Vec<QuestionRow> {
    // No answer counts once a player has won or gone out, so their last counted answer is the one that finished them.
    let counted = sheet.entries.iter().filter(|entry| entry.void.is_none() && !entry.is_sudden_death);
    let last: HashMap<_, _> = counted.filter_map(|entry| Some((verdict(entry)?.0, entry.number))).collect();
    let finished = sheet.round.standings.iter().filter(|tile| tile.state != PlayerState::Playing);
    let finishing: Vec<u32> = finished.filter_map(|tile| last.get(&tile.person.id).copied()).collect();

    let buzz = |entry: &EntryView| {
        let (player, is_correct) = verdict(entry)?;
        Some(Buzz { player, is_correct, is_void: entry.void.is_some(), finishes: finishing.contains(&entry.number) })
    };
    let questions = sheet.entries.chunk_by(|one, other| one.question == other.question).map(|entries| {
        let number = entries[0].question;
        let notes = notes(entries, sheet.answers.get(&number), words);
        QuestionRow { number, buzzes: entries.iter().filter_map(buzz).collect(), notes }
    });
    questions.collect()
}

fn verdict(entry: &EntryView) -> Option<(PlayerId, bool)> {
    match entry.answer.as_ref()? {
        AnswerView::Correct { player } => Some((player.id, true)),
        AnswerView::Wrong { player } => Some((player.id, false)),
        AnswerView::Through => None,
    }
}

/// The answer comes last, since it is what may be cut short.
fn notes(entries: &[EntryView], answer: Option<&String>, words: &Words) -> String {
    let any = |holds: fn(&EntryView) -> bool, label: Label| entries.iter().any(holds).then(|| words.say(label));
    let notes = [
        any(|entry| entry.is_sudden_death, formats::STATUS_SUDDEN_DEATH),
        any(|entry| entry.answer == Some(AnswerView::Through), quiz::THROUGH),
        any(|entry| entry.answer.is_none(), quiz_sheets::REMOVED),
        any(|entry| entry.is_amended && entry.answer.is_some(), quiz_sheets::AMENDED),
        any(|entry| entry.void.is_some(), quiz_sheets::VOID),
        answer.cloned(),
    ];
    words.phrases(notes.into_iter().flatten())
}

//! From a round's entries to what the score sheet says of each question.

use gyoji_rules::PlayerId;
use gyoji_rules::quiz::{AnswerView, EntryView, PlayerState, QuizHappening};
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
    let finished = sheet.round.standings.iter().filter_map(|tile| Some((tile.person.id, tile.finished_on?)));
    let finished: Vec<(PlayerId, u32)> = finished.collect();
    let buzzes = |entry: &EntryView| {
        let buzz = |(player, is_correct)| Buzz {
            player,
            is_correct,
            is_void: entry.void.is_some(),
            finishes: finished.contains(&(player, entry.number)),
        };
        Vec::from_iter(verdicts(entry).into_iter().map(buzz))
    };
    let questions = sheet.entries.chunk_by(|one, other| one.question == other.question).map(|entries| {
        let number = entries[0].question;
        let notes = notes(entries, sheet.answers.get(&number), words);
        QuestionRow { number, buzzes: entries.iter().flat_map(buzzes).collect(), notes }
    });
    questions.collect()
}

/// Of those who wrote a wrong answer, only the buzzer is marked.
fn verdicts(entry: &EntryView) -> Vec<(PlayerId, bool)> {
    match &entry.answer {
        Some(AnswerView::Correct { player }) => vec![(player.id, true)],
        Some(AnswerView::Wrong { player }) => vec![(player.id, false)],
        Some(AnswerView::Written { buzzer, correct }) => {
            let missed = buzzer.iter().filter(|buzzer| !correct.contains(buzzer));
            correct.iter().map(|it| (it.id, true)).chain(missed.map(|it| (it.id, false))).collect()
        }
        _ => Vec::new(),
    }
}

/// What the grid's marks do not show of an entry.
fn remark(entry: &EntryView, words: &Words) -> Option<String> {
    let happening = match entry.answer.clone()? {
        AnswerView::Written { buzzer: Some(player), .. } => {
            return Some(words.say(quiz::BuzzedBy { player: &player.name }));
        }
        AnswerView::Adjusted { player, change, .. } => QuizHappening::PointsAdjusted { player, change },
        AnswerView::Declared { player, state: PlayerState::Win } => QuizHappening::DeclaredWinner { player },
        AnswerView::Declared { player, state: PlayerState::Lose } => QuizHappening::DeclaredOut { player },
        AnswerView::Declared { player, state: PlayerState::Playing } => QuizHappening::DeclaredPlaying { player },
        AnswerView::Panel { panel } => QuizHappening::PanelNamed { number: panel },
        AnswerView::SetEnded => QuizHappening::SetEnded,
        AnswerView::SetBegun => QuizHappening::SetBegun,
        _ => return None,
    };
    Some(words.quiz_happening(&happening))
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
    ];
    let remarks = entries.iter().filter_map(|entry| remark(entry, words));
    words.phrases(notes.into_iter().flatten().chain(remarks).chain(answer.cloned()))
}

//! A round's events as the facts for sentences.

use super::event::{Event, Fact};
use super::{Answer, Ending, PlayerState, TieBreaker};
use crate::happening::HAPPENINGS_SHOWN;
use crate::quiz::QuizHappening;
use crate::{Happening, Names, PlayerId, Span, count};

pub(super) fn story(events: &[Event], names: &dyn Names) -> Vec<QuizHappening> {
    let mut facts: Vec<&Fact> = events.iter().map(|Event(fact)| fact).collect();
    // Marks can register players and start the round, but they are what was asked for.
    facts.sort_by_key(|fact| !matches!(fact, Fact::MarksEntered { .. }));
    let is_start = facts.iter().any(|fact| matches!(fact, Fact::Started { .. }));
    facts.retain(|fact| !(is_start && matches!(fact, Fact::QuestionsChosen { .. })));
    facts.into_iter().filter_map(|fact| tell(fact, names)).take(HAPPENINGS_SHOWN + 1).collect()
}

fn tell(fact: &Fact, names: &dyn Names) -> Option<QuizHappening> {
    let name = |player: PlayerId| names.person(player);
    Some(match *fact {
        Fact::Registered { ref players } => match players[..] {
            [player] => Happening::Registered { player: name(player) }.into(),
            _ => Happening::ListRegistered { count: count(players.len()) }.into(),
        },
        Fact::Unregistered { player } => QuizHappening::LeftRound { player: name(player) },
        Fact::SeatMoved { player, seat } => QuizHappening::SeatChanged { player: name(player), number: seat },
        Fact::HeadStartSet { player, points } => QuizHappening::HeadStartSet { player: name(player), points },
        Fact::FieldReviewed { ref leave, ref join, .. } if leave.is_empty() && join.is_empty() => {
            QuizHappening::FieldKept
        }
        Fact::FieldReviewed { .. } => QuizHappening::FieldUpdated,

        Fact::Started { .. } => QuizHappening::RoundStarted,
        Fact::Answered { question, ref answer } => tell_entry(answer, question, names),
        Fact::Entered { ref entry } => tell_entry(entry, 0, names),
        Fact::Amended { entry, question, ref answer } => match *answer {
            Some(Answer::Correct { player }) => QuizHappening::AmendedToCorrect { player: name(player), question },
            Some(Answer::Wrong { player }) => QuizHappening::AmendedToWrong { player: name(player), question },
            Some(Answer::Through) => QuizHappening::AmendedToThrough { question },
            Some(_) => QuizHappening::EntryAmended { number: entry },
            None => QuizHappening::AnswerRemoved { question },
        },
        Fact::StartingCrossesSet { player, crosses } => {
            QuizHappening::StartingCrossesSet { player: name(player), count: crosses }
        }
        Fact::NumberChosen { player, number } => QuizHappening::NumberChosen { player: name(player), number },
        Fact::TeamJoined { player, team } => QuizHappening::TeamJoined { player: name(player), number: team },
        Fact::TeamNamed { team, .. } => QuizHappening::TeamNamed { number: team },
        Fact::MovedOut { player } => QuizHappening::MovedToOtherGroup { player: name(player) },
        Fact::MovedIn { seed } => QuizHappening::MovedFromOtherGroup { player: name(seed.player) },
        Fact::PaperRanksRenewed { .. } => QuizHappening::PaperRanksRenewed,
        Fact::SetTaken { player, set } => QuizHappening::SetTaken { player: name(player), number: set },
        Fact::Revealed { ref players } => match players[..] {
            [player] => QuizHappening::PlayerRevealed { player: name(player) },
            _ => QuizHappening::PlayersRevealed { count: count(players.len()) },
        },
        Fact::RestRevealed => QuizHappening::RestRevealed,
        Fact::Won { player, place } => QuizHappening::WonPlace { player: name(player), place },
        Fact::WentOut { player } => QuizHappening::WentOut { player: name(player) },
        Fact::AnswersVoided { count } => QuizHappening::AnswersVoided { count },

        Fact::QuestionsChosen { set: Some(_), .. } => QuizHappening::QuestionsChosen,
        Fact::QuestionsChosen { set: None, .. } => QuizHappening::QuestionsPutAway,
        Fact::QuestionSkipped => QuizHappening::QuestionSkipped,
        Fact::RowHandedOut { .. } | Fact::QuestionDropped | Fact::ClockStopped => return None,

        Fact::Paused => Happening::Paused.into(),
        Fact::Resumed => Happening::Resumed.into(),
        Fact::TimeAdjusted { by, .. } if by > Span::ZERO => Happening::TimeAdded { span: by }.into(),
        Fact::TimeAdjusted { by, .. } => Happening::TimeTakenOff { span: Span::ZERO - by }.into(),
        Fact::GapReturned { gap, .. } => Happening::GapReturned { span: gap }.into(),
        Fact::LastQuestionAllowed => QuizHappening::LastQuestionAllowed,

        Fact::Ended { ending: Ending::ByHand } => QuizHappening::RoundEndedByHand,
        Fact::Ended { .. } => QuizHappening::RoundEnded,
        Fact::Reopened => QuizHappening::RoundReopened,
        Fact::TieBroken { by: TieBreaker::EarlierRank, .. } => QuizHappening::TieBrokenByRank,
        Fact::TieBroken { by: TieBreaker::SuddenDeath, .. } => QuizHappening::SuddenDeathBegun,
        Fact::TieBroken { by: TieBreaker::Hand { .. }, .. } => Happening::TieBrokenByHand.into(),
        Fact::QualifiersChanged { add, remove } => match (add.map(name), remove.map(name)) {
            (Some(player), Some(other)) => QuizHappening::QualifierReplaced { player, other },
            (Some(player), None) => QuizHappening::QualifierAdded { player },
            (None, player) => QuizHappening::QualifierRemoved { player: player? },
        },
        Fact::Finished { .. } => return None,

        Fact::MarksEntered { ref marks } => match marks[..] {
            [marked] => QuizHappening::PaperMarked { player: name(marked.player) },
            _ => QuizHappening::PapersMarked { count: count(marks.len()) },
        },
        Fact::Reordered { player, rank } => QuizHappening::RankedByHand { player: name(player), place: rank },
        Fact::OrderReset => QuizHappening::OrderReset,

        Fact::SettingsChanged { ref changed, .. } => Happening::SettingsChanged { settings: changed.clone() }.into(),
        Fact::Cancelled => QuizHappening::RoundCancelled,
    })
}

fn tell_entry(answer: &Answer, question: u32, names: &dyn Names) -> QuizHappening {
    let name = |player: PlayerId| names.person(player);
    match *answer {
        Answer::Correct { player } => QuizHappening::AnsweredCorrect { player: name(player), question },
        Answer::Wrong { player } => QuizHappening::AnsweredWrong { player: name(player), question },
        Answer::Through => QuizHappening::WentThrough { question },
        Answer::Written { ref correct, .. } => QuizHappening::AnswersWritten { question, count: count(correct.len()) },
        Answer::Adjusted { player, points, crosses } => {
            QuizHappening::PointsAdjusted { player: name(player), change: change_by_hand(points, crosses) }
        }
        Answer::Declared { player, state: PlayerState::Win } => QuizHappening::DeclaredWinner { player: name(player) },
        Answer::Declared { player, state: PlayerState::Lose } => QuizHappening::DeclaredOut { player: name(player) },
        Answer::Declared { player, state: PlayerState::Playing } => {
            QuizHappening::DeclaredPlaying { player: name(player) }
        }
        Answer::Panel { panel } => QuizHappening::PanelNamed { number: panel },
        Answer::SetEnded => QuizHappening::SetEnded,
        Answer::SetBegun => QuizHappening::SetBegun,
    }
}

/// In the board's notation, such as `+2pt −1×`.
pub(super) fn change_by_hand(points: i32, crosses: i32) -> String {
    let parts = [(points, "pt"), (crosses, "×")].into_iter().filter(|&(change, _)| change != 0);
    Vec::from_iter(parts.map(|(change, unit)| format!("{change:+}{unit}"))).join(" ").replace('-', "−")
}

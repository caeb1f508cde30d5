//! A round's events as the facts for sentences.

use super::event::{Event, Fact};
use super::{Answer, Ending, Quiz, TieBreaker};
use crate::{Happening, Names, PlayerId, Span, Story, count};

impl Quiz {
    pub fn story(events: &[Event], names: &dyn Names) -> Story {
        let mut facts: Vec<&Fact> = events.iter().map(|Event(fact)| fact).collect();
        // Marks can register players and start the round, but they are what was asked for.
        facts.sort_by_key(|fact| !matches!(fact, Fact::MarksEntered { .. }));
        let is_start = facts.iter().any(|fact| matches!(fact, Fact::Started { .. }));
        facts.retain(|fact| !(is_start && matches!(fact, Fact::QuestionsChosen { .. })));
        Story::shortened(facts.into_iter().filter_map(|fact| tell(fact, names)))
    }
}

fn tell(fact: &Fact, names: &dyn Names) -> Option<Happening> {
    let name = |player: PlayerId| names.person(player);
    Some(match *fact {
        Fact::Registered { ref players } => match players[..] {
            [player] => Happening::Registered { player: name(player) },
            _ => Happening::ListRegistered { count: count(players.len()) },
        },
        Fact::Unregistered { player } => Happening::LeftRound { player: name(player) },
        Fact::SeatMoved { player, seat } => Happening::SeatChanged { player: name(player), number: seat },
        Fact::HeadStartSet { player, points } => Happening::HeadStartSet { player: name(player), points },
        Fact::FieldReviewed { ref leave, ref join, .. } if leave.is_empty() && join.is_empty() => Happening::FieldKept,
        Fact::FieldReviewed { .. } => Happening::FieldUpdated,

        Fact::Started { .. } => Happening::RoundStarted,
        Fact::Answered { question, answer } => match answer {
            Answer::Correct { player } => Happening::AnsweredCorrect { player: name(player), question },
            Answer::Wrong { player } => Happening::AnsweredWrong { player: name(player), question },
            Answer::Through => Happening::WentThrough { question },
        },
        Fact::Amended { question, answer, .. } => match answer {
            Some(Answer::Correct { player }) => Happening::AmendedToCorrect { player: name(player), question },
            Some(Answer::Wrong { player }) => Happening::AmendedToWrong { player: name(player), question },
            Some(Answer::Through) => Happening::AmendedToThrough { question },
            None => Happening::AnswerRemoved { question },
        },
        Fact::Won { player, place } => Happening::WonPlace { player: name(player), place },
        Fact::WentOut { player } => Happening::WentOut { player: name(player) },
        Fact::AnswersVoided { count } => Happening::AnswersVoided { count },

        Fact::QuestionsChosen { set: Some(_), .. } => Happening::QuestionsChosen,
        Fact::QuestionsChosen { set: None, .. } => Happening::QuestionsPutAway,
        Fact::QuestionSkipped => Happening::QuestionSkipped,
        Fact::RowHandedOut { .. } | Fact::QuestionDropped => return None,

        Fact::Paused => Happening::Paused,
        Fact::Resumed => Happening::Resumed,
        Fact::TimeAdjusted { by, .. } if by > Span::ZERO => Happening::TimeAdded { span: by },
        Fact::TimeAdjusted { by, .. } => Happening::TimeTakenOff { span: Span::ZERO - by },
        Fact::GapReturned { gap, .. } => Happening::GapReturned { span: gap },
        Fact::LastQuestionAllowed => Happening::LastQuestionAllowed,

        Fact::Ended { ending: Ending::ByHand } => Happening::RoundEndedByHand,
        Fact::Ended { .. } => Happening::RoundEnded,
        Fact::Reopened => Happening::RoundReopened,
        Fact::TieBroken { by: TieBreaker::EarlierRank, .. } => Happening::TieBrokenByRank,
        Fact::TieBroken { by: TieBreaker::SuddenDeath, .. } => Happening::SuddenDeathBegun,
        Fact::TieBroken { by: TieBreaker::Hand { .. }, .. } => Happening::TieBrokenByHand,
        Fact::QualifiersChanged { add, remove } => match (add.map(name), remove.map(name)) {
            (Some(player), Some(other)) => Happening::QualifierReplaced { player, other },
            (Some(player), None) => Happening::QualifierAdded { player },
            (None, player) => Happening::QualifierRemoved { player: player? },
        },
        Fact::Finished { .. } => return None,

        Fact::MarksEntered { ref marks } => match marks[..] {
            [marked] => Happening::PaperMarked { player: name(marked.player) },
            _ => Happening::PapersMarked { count: count(marks.len()) },
        },
        Fact::Reordered { player, rank } => Happening::RankedByHand { player: name(player), place: rank },
        Fact::OrderReset => Happening::OrderReset,

        Fact::SettingsChanged { ref changed, .. } => Happening::SettingsChanged { settings: changed.clone() },
        Fact::Cancelled => Happening::RoundCancelled,
    })
}

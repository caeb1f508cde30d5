//! Giving a quiz's line to the club as exactly one command.

use gyoji_club::rules::quiz::{Answer, Command, QuestionSetId};
use gyoji_club::rules::{Instant, Span};
use gyoji_club::{Club, Failure, GameId};

use super::op::Questions;
use super::{Op, Preview, View, entries, statistics};
use crate::run::Reply;
use crate::run::line::Line;

pub(in crate::run) fn perform(club: &mut Club, id: GameId, Line { op, at }: Line<Op>) -> Result<Reply, Failure> {
    let settings = *club.games().state(id, at)?.0.quiz()?.settings();
    let command = match op {
        Op::View {} => return View::of(club, id, at).map(Reply::QuizView),
        Op::Entries {} => return entries::all(club, id).map(Reply::Entries),
        Op::Statistics {} => return statistics::by_tier(club, id).map(Reply::Statistics),
        Op::Advice {} => return statistics::advice(club, id).map(Reply::Advice),
        Op::Undo {} => return club.games_mut().undo(id, at).map(Reply::Revision),
        Op::Redo {} => return club.games_mut().redo(id, at).map(Reply::Revision),
        Op::ReviewField { follow } => return club.games_mut().review_field(id, follow, at).map(Reply::Revision),
        Op::PasteMarks { text, paper_tie_break } => {
            return club.games_mut().paste_marks(id, &text, paper_tie_break.map(Into::into), at).map(Reply::Revision);
        }
        Op::AmendEntry(amendment) => return amend(club, id, amendment.parts(), at),
        Op::RemoveEntry { entry, preview } => return amend(club, id, (entry, None, preview), at),

        Op::Register { player } => Command::Register { players: vec![player.into()] },
        Op::Unregister { player } => Command::Unregister { player: player.into() },
        Op::Move { player, to_seat } => Command::MoveSeat { player: player.into(), seat: to_seat },
        Op::HeadStart { player, points } => Command::SetHeadStart { player: player.into(), points },

        Op::Start {} => Command::Start,
        Op::Correct { player } => Command::Answer { answer: Answer::Correct { player: player.into() } },
        Op::Wrong { player } => Command::Answer { answer: Answer::Wrong { player: player.into() } },
        Op::Through {} => Command::Answer { answer: Answer::Through },

        Op::UseQuestions(Questions { set, row }) => {
            Command::UseQuestions { set: set.map(QuestionSetId), row: row.map(|row| row.get() - 1) }
        }
        Op::SkipQuestion {} => Command::SkipQuestion,

        Op::Pause {} => Command::Pause,
        Op::Resume {} => Command::Resume,
        Op::AdjustTime { by_ms } => Command::AdjustTime { by: Span(by_ms) },
        Op::AllowLastQuestion {} => Command::AllowLastQuestion,

        Op::End {} => Command::End,
        Op::Reopen {} => Command::Reopen,
        Op::BreakTie(by) => Command::BreakTie { by: by.into() },
        Op::ChangeQualifiers { add, remove } => {
            Command::ChangeQualifiers { add: add.map(Into::into), remove: remove.map(Into::into) }
        }

        Op::EnterMarks { players } => {
            Command::EnterMarks { marks: players.into_iter().map(Into::into).collect(), tie_break: None }
        }
        Op::Reorder { player, rank } => Command::Reorder { player: player.into(), rank },
        Op::ResetOrder {} => Command::ResetOrder,

        Op::ChangeSettings { settings: changes } => Command::ChangeSettings { settings: changes.0.over(settings) },
        Op::Cancel {} => Command::Cancel,
    };
    club.games_mut().score(id, &command, at).map(Reply::Revision)
}

fn amend(
    club: &mut Club,
    id: GameId,
    (entry, answer, preview): (u32, Option<Answer>, Option<bool>),
    at: Option<Instant>,
) -> Result<Reply, Failure> {
    let command = Command::Amend { entry, answer };
    if preview == Some(true) {
        let foresight = club.games().preview_score(id, &command, at)?;
        Ok(Reply::Preview(Preview::of(foresight, club)))
    } else {
        club.games_mut().score(id, &command, at).map(Reply::Revision)
    }
}

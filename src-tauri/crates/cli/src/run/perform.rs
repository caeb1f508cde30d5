//! Giving a line to the club as at most one command, so that `undo` takes back exactly one line.

use gyoji_club::rules::mtt::{EarlierPayments, MttCommand};
use gyoji_club::rules::quiz::QuizCommand;
use gyoji_club::rules::sng::SngCommand;
use gyoji_club::rules::{AnyCommand, ByGame, Game, GameState, Refusal};
use gyoji_club::{Club, CommandOptions, Failure, GameId, NewIds};

use super::cash::CashSheet;
use super::deal::Offers;
use super::ids::IdsOnly;
use super::line::{Line, Op, malformed};
use super::reply::Reply;
use super::request::Request;
use super::view::View;
use super::{ledger, quiz};
use crate::json::Object;
use crate::settings::Scriptable;

pub(super) fn perform(club: &mut Club, id: GameId, Line { op, at }: Line) -> Result<Reply, Failure> {
    // The desk would ask before seating someone who is playing elsewhere, or ending a satellite early.
    // A script is the director's answer.
    let options = CommandOptions { at, despite_other_games: true, despite_open_entries: true };
    let (game, _) = club.games().state(id, at)?;
    Ok(match op {
        Op::Command(command) => Reply::Revision(club.games_mut().play(id, command, options)?),
        Op::Preview(ByGame::Quiz(command)) => {
            Reply::Preview(quiz::Preview::of(club.games().preview_score(id, &command, at)?, club))
        }
        Op::Preview(_) => return Err(Refusal::NotInThisGame.into()),
        Op::Request(request) => match request {
            Request::Undo => Reply::Revision(club.games_mut().undo(id, at)?),
            Request::Redo => Reply::Revision(club.games_mut().redo(id, at)?),
            Request::View if game.quiz().is_ok() => Reply::QuizView(Box::new(quiz::View::of(club, id, at)?)),
            Request::View => Reply::View(View::of(club, id, at)?.into()),
            Request::ChangeSettings { earlier_payments: Some(_), .. } if game.mtt().is_err() => {
                return Err(Refusal::NotInThisGame.into());
            }
            Request::ChangeSettings { settings, earlier_payments } => {
                match change_settings(game, settings, earlier_payments) {
                    Ok(command) => Reply::Revision(club.games_mut().play(id, command, options)?),
                    Err(detail) => Reply::Error(malformed(in_settings(&detail))),
                }
            }

            Request::Ledger => Reply::Ledger(ledger::payments(game.poker()?)),
            Request::CashSheet => Reply::CashSheet(CashSheet::of(&*club.games().books(id)?)),
            Request::DealOffers(terms) => Reply::DealOffers(Offers::of(game.mtt()?.deal_view(&terms, &IdsOnly)?, club)),

            Request::ReviewField { follow } => Reply::Revision(club.games_mut().review_field(id, follow, at)?),
            Request::PasteMarks { text, paper_tie_break } => Reply::Revision(club.games_mut().paste_marks(
                id,
                &text,
                paper_tie_break.map(Into::into),
                NewIds::AsPasted,
                at,
            )?),
            Request::Entries => Reply::Entries(quiz::entries(club, id)?),
            Request::Statistics => Reply::Statistics(quiz::by_tier(club, id)?),
            Request::Advice => Reply::Advice(quiz::advice(club, id)?),
        },
    })
}

fn change_settings(
    game: GameState,
    given: Object,
    earlier_payments: Option<EarlierPayments>,
) -> Result<AnyCommand, String> {
    Ok(match game {
        ByGame::Mtt(mtt) => {
            MttCommand::ChangeSettings { settings: mtt.settings().changed(given)?.into(), earlier_payments }.into()
        }
        ByGame::Sng(sng) => SngCommand::ChangeSettings { settings: sng.settings().changed(given)?.into() }.into(),
        ByGame::Quiz(quiz) => QuizCommand::ChangeSettings { settings: quiz.settings().changed(given)?.into() }.into(),
    })
}

/// A complaint begins with the path of a setting, unless it is about a setting that does not exist.
fn in_settings(complaint: &str) -> String {
    format!("settings{}{complaint}", if complaint.starts_with("unknown field") { ": " } else { "." })
}

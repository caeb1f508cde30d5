//! The `run` command: one reply for each line, written once what the line did is on disk.

mod cash;
mod deal;
mod fields;
mod floor;
mod ids;
mod input;
mod ledger;
mod line;
mod op;
mod perform;
mod quiz;
mod view;

use std::io::BufRead;

use gyoji_club::rules::Refusal;
use gyoji_club::rules::poker::Poker;
use gyoji_club::{Club, Failure, GameId, GameState};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Fault, Result};
use crate::output;
use crate::settings::{mtt, sng};
use input::Input;
use line::Line;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Revision(u32),
    View(Box<view::View>),
    Ledger(Vec<ledger::Payment>),
    CashSheet(cash::CashSheet),
    DealOffers(deal::Offers),
    #[serde(rename = "view")]
    QuizView(quiz::View),
    Entries(Vec<quiz::Entry>),
    Preview(quiz::Preview),
    Statistics(Vec<quiz::Statistics>),
    Advice(Vec<quiz::Advice>),
    Error(Error),
}

type Perform<O> = fn(&mut Club, GameId, Line<O>) -> std::result::Result<Reply, Failure>;

pub(crate) fn run(club: &mut Club, id: GameId, input: impl BufRead) -> Result<()> {
    // A wrong id fails the whole command, even with no lines.
    match club.games().state(id, None)?.0 {
        GameState::Poker(Poker::Mtt(_)) => run_lines(club, id, input, perform::perform::<mtt::Changes>),
        GameState::Poker(Poker::Sng(_)) => run_lines(club, id, input, perform::perform::<sng::Changes>),
        GameState::Quiz(_) => run_lines(club, id, input, quiz::perform),
    }
}

/// A refused line does not stop the run. A reply that cannot be written does, since nobody would learn what followed.
fn run_lines<O: DeserializeOwned>(club: &mut Club, id: GameId, input: impl BufRead, perform: Perform<O>) -> Result<()> {
    let mut input = Input::new(input);
    let (mut lines, mut refused, mut first_refused) = (0, 0, None);
    while let Some(text) = input.next_line().map_err(|error| Fault::InputFailed { detail: error.to_string() })? {
        lines += 1;
        let reply = match text.map_err(Error::from).and_then(parse) {
            Ok(line) => perform(club, id, line).unwrap_or_else(|it| Reply::Error(club.explain(it).into())),
            Err(error) => Reply::Error(error),
        };
        if matches!(reply, Reply::Error(_)) {
            refused += 1;
            first_refused.get_or_insert(lines);
        }
        output::reply(&reply)?;
    }
    first_refused.map_or(Ok(()), |first| Err(Fault::LinesRefused { refused, lines, first }.into()))
}

/// An op of another kind of game is refused as that, and not as unknown.
fn parse<O: DeserializeOwned>(text: &str) -> Result<Line<O>> {
    Line::parse(text).map_err(|fault| match fault {
        Fault::UnknownOp { .. } if Line::<op::Op<mtt::Changes>>::knows(text) || Line::<quiz::Op>::knows(text) => {
            Failure::from(Refusal::NotInThisGame).into()
        }
        fault => fault.into(),
    })
}

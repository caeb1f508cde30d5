//! The `run` command: one reply for each line, written once what the line did is on disk.

mod input;
mod ledger;
mod line;
mod op;
mod perform;
mod view;

use std::io::BufRead;

use gyoji_club::rules::poker::Poker;
use gyoji_club::{Club, GameId};
use serde::Serialize;

use crate::error::{Error, Fault, Result};
use crate::output;
use crate::settings::{Changes, mtt, sng};
use input::Input;
use line::Line;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Revision(u32),
    View(view::View),
    Ledger(Vec<ledger::Payment>),
    Error(Error),
}

pub(crate) fn run(club: &mut Club, id: GameId, input: impl BufRead) -> Result<()> {
    // A wrong id fails the whole command, even with no lines.
    match club.poker(id, None)? {
        (Poker::Mtt(_), _) => run_lines::<mtt::Changes>(club, id, input),
        (Poker::Sng(_), _) => run_lines::<sng::Changes>(club, id, input),
    }
}

/// A refused line does not stop the run. A reply that cannot be written does, since nobody would learn what followed.
fn run_lines<C: Changes>(club: &mut Club, id: GameId, input: impl BufRead) -> Result<()> {
    let mut input = Input::new(input);
    let (mut lines, mut refused, mut first_refused) = (0, 0, None);
    while let Some(text) = input.next_line().map_err(|error| Fault::InputFailed { detail: error.to_string() })? {
        lines += 1;
        let reply = match text.and_then(Line::<C>::parse) {
            Ok(line) => perform::perform(club, id, line).unwrap_or_else(|it| Reply::Error(club.explain(it).into())),
            Err(fault) => Reply::Error(fault.into()),
        };
        if matches!(reply, Reply::Error(_)) {
            refused += 1;
            first_refused.get_or_insert(lines);
        }
        output::reply(&reply)?;
    }
    first_refused.map_or(Ok(()), |first| Err(Fault::LinesRefused { refused, lines, first }.into()))
}

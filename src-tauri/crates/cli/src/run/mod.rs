//! The `run` command: one reply for each line, written once what the line did is on disk.

mod cash;
mod deal;
mod festival;
mod floor;
mod ids;
mod input;
mod ledger;
mod line;
mod perform;
mod quiz;
mod reply;
mod request;
mod view;

use std::io::BufRead;

use gyoji_club::{Club, GameId};

use crate::error::{Error, Fault, Result};
use crate::output;
use input::Input;
use line::Line;
use perform::perform;
use reply::Reply;

/// A refused line does not stop the run. A reply that cannot be written does, since nobody would learn what followed.
pub(crate) fn run(club: &mut Club, id: GameId, input: impl BufRead) -> Result<()> {
    // A wrong id fails the whole command, even with no lines.
    club.games().state(id, None)?;
    let mut input = Input::new(input);
    let (mut lines, mut refused, mut first_refused) = (0, 0, None);
    while let Some(text) = input.next_line().map_err(|error| Fault::InputFailed { detail: error.to_string() })? {
        lines += 1;
        let (game, _) = club.games().state(id, None)?;
        let reply = match text.map_err(Error::from).and_then(|text| Line::parse(text, game)) {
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

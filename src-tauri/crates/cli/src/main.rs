//! Gyoji for scripts: a thin front end on the same club and data as the windows. `docs/cli.md` is its reference.
//!
//! Outside scripts rely on every name that is read or printed here. So lines, settings and views have types of their
//! own, which are mapped onto the core's, and the core stays free to change.

mod args;
mod catalogue;
mod deal;
mod decimal;
mod error;
mod games;
mod json;
mod output;
mod paging;
mod players;
mod quiz;
mod ratings;
mod run;
mod settings;
mod sheets;
mod timestamp;
mod words;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use gyoji_club::rules::PlayerId;
use gyoji_club::{Club, GameId, default_folder, system_time};

use args::{Args, Command, NewGame, Players};
use error::Result;

fn main() -> ExitCode {
    match execute(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            ExitCode::FAILURE
        }
    }
}

fn execute(Args { data, seed, command }: Args) -> Result<()> {
    if let Command::Deal(table) = &command {
        return deal::show(table);
    }
    let club = &mut Club::open(&data.unwrap_or_else(default_folder), system_time(), seed)?;
    match command {
        Command::Players(Players::Add { names }) => players::add(club, names),
        Command::Players(Players::List) => players::list(club),
        Command::Players(Players::Import { file }) => players::import(club, &file),
        Command::Players(Players::History { player }) => quiz::history::show(club, PlayerId(player)),
        Command::Players(Players::Alias { id, player, name }) => {
            club.show_name(GameId(id), PlayerId(player), name.as_deref()).map_err(|it| club.explain(it).into())
        }
        Command::New(NewGame::Mtt(game)) => games::new_mtt(club, &game),
        Command::New(NewGame::Sng(game)) => games::new_sng(club, &game),
        Command::New(NewGame::Quiz(setup)) => quiz::rounds::new_quiz(club, &setup),
        Command::New(NewGame::Round(next)) => quiz::rounds::new_round(club, next),
        Command::Questions(command) => quiz::questions::execute(club, command),
        Command::Contest(command) => quiz::contest::execute(club, command),
        Command::List => games::list(club),
        Command::Ratings => ratings::list(club),
        Command::Run { id } => run::run(club, GameId(id), io::stdin().lock()),
        Command::Print(print) => sheets::print(club, &print),
        Command::Export(export) => sheets::export(club, &export),
        Command::Deal(table) => deal::show(&table),
    }
}

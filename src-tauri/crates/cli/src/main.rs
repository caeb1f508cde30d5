//! Gyoji for scripts: a thin front end on the same club and data as the windows. `docs/cli.md` is its reference.
//!
//! Outside scripts rely on every name that is read or printed here. So lines, settings and views have types of their
//! own, which are mapped onto the core's, and the core stays free to change.

mod args;
mod backups;
mod branding;
mod deal;
mod decimal;
mod design;
mod error;
mod export;
mod failure_message;
mod games;
mod import;
mod json;
mod one_player;
mod output;
mod paging;
mod players;
mod print;
mod quiz;
mod ratings;
mod run;
mod seasons;
mod settings;
mod templates;
mod timestamp;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use gyoji_club::rules::PlayerId;
use gyoji_club::{GameId, default_folder};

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
    let data = data.unwrap_or_else(default_folder);
    // Not every command opens the data, and those that do not can run beside the app.
    let club = || backups::open_club(&data, seed);
    match command {
        Command::Players(Players::Add { names }) => players::add(&mut club()?, names),
        Command::Players(Players::List { archived }) => players::list(&club()?, archived),
        Command::Players(Players::One(command)) => one_player::execute(&mut club()?, command),
        Command::Players(Players::Import(list)) => import::players(&mut club()?, list),
        Command::Players(Players::Imports) => import::list(&club()?),
        Command::Players(Players::TakeBack { import }) => import::take_back(&mut club()?, import),
        Command::Players(Players::History { player }) => quiz::history::show(&club()?, PlayerId(player)),
        Command::Players(Players::Alias { id, player, name }) => {
            let mut club = club()?;
            club.games_mut()
                .show_name(GameId(id), PlayerId(player), name.as_deref())
                .map_err(|it| club.explain(it).into())
        }
        Command::New(NewGame::Mtt(game)) => games::new_mtt(&mut club()?, &game),
        Command::New(NewGame::Flight(flight)) => games::new_flight(&mut club()?, &flight),
        Command::New(NewGame::Sng(game)) => games::new_sng(&mut club()?, &game),
        Command::New(NewGame::Quiz(setup)) => quiz::rounds::new_quiz(&mut club()?, &setup),
        Command::New(NewGame::Round(next)) => quiz::rounds::new_round(&mut club()?, next),
        Command::New(NewGame::Again(again)) => games::again(&mut club()?, &again),
        Command::Import(nights) => import::nights(&mut club()?, nights),
        Command::Questions(command) => quiz::questions::execute(&mut club()?, command),
        Command::Contest(command) => quiz::contest::execute(&mut club()?, command),
        Command::Templates(command) => templates::execute(&mut club()?, command),
        Command::Backups(command) => backups::execute(&data, command),
        Command::Design(brief) => design::show(&brief),
        Command::List => games::list(&club()?),
        Command::Ratings => ratings::list(&club()?),
        Command::Season(command) => seasons::execute(&mut club()?, command),
        Command::Run { id } => run::run(&mut club()?, GameId(id), io::stdin().lock()),
        Command::Look(changes) => branding::execute(&mut club()?, changes),
        Command::Print(print) => print::print(&club()?, &print),
        Command::Export(export) => export::export(&club()?, export),
        Command::Deal(table) => deal::show(&table),
    }
}

//! Making and managing tournaments.

use gyoji_club::rules::designer::{DesignGoals, Proposal};
use gyoji_club::rules::mtt::{Mtt, Settings, SettingsPreview};
use gyoji_club::rules::{Game, Page, Refusal, Slice};
use gyoji_club::{GameId, GameSummary, Language};
use gyoji_host_macros::request;
use serde::Serialize;
use specta::Type;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn create_tournament(host: &Host, name: String, settings: Settings) -> Reply<GameId> {
    host.change(|club| club.games_mut().create::<Mtt>(&name, settings))
}

#[request(Desk)]
fn start_clock(host: &Host, name: String, settings: Settings, players: u32) -> Reply<GameId> {
    host.change(|club| club.games_mut().start_clock(&name, settings, players))
}

#[request(Desk)]
fn create_demo(host: &Host, name: String, language: Language) -> Reply<GameId> {
    host.change(|club| club.games_mut().create_demo(&name, language))
}

/// The new game takes the old one's place, on the desk and on the projectors.
#[request(Desk)]
fn run_again(host: &Host, game: GameId, same_players: bool) -> Reply<()> {
    host.change(|club| {
        let again = club.games_mut().run_again(game, same_players)?;
        host.go_on_to(again);
        Ok(())
    })
}

#[request(Desk)]
fn rename_game(host: &Host, game: GameId, name: String) -> Reply<()> {
    host.change(|club| club.games_mut().rename(game, &name))
}

#[request(MainDesk)]
fn delete_game(host: &Host, game: GameId) -> Reply<()> {
    host.change(|club| {
        let gone = club.games().with_flights(game);
        club.games_mut().delete(game)?;
        host.local().update_screens(|screens| gone.into_iter().for_each(|game| screens.remove_game(game)));
        Ok(())
    })
}

#[request(Desk)]
fn past_games(host: &Host, slice: Slice) -> Reply<Page<GameSummary>> {
    host.read(|club| Ok(club.games().past(slice)))
}

#[request(Desk)]
fn settings(host: &Host, game: GameId) -> Reply<Settings> {
    host.read(|club| Ok(club.games().tournament(game, None)?.0.settings().clone()))
}

#[request(Desk)]
fn preview_settings(settings: Settings, entries: u32) -> Reply<SettingsPreview> {
    Ok(settings.preview(entries))
}

#[request(Desk)]
fn preview_game_settings(host: &Host, game: GameId, settings: Settings) -> Reply<SettingsPreview> {
    host.read(|club| Ok(club.games().tournament(game, None)?.0.preview_settings(&settings)))
}

#[request(Desk)]
fn unused_name(host: &Host, name: String) -> Reply<String> {
    host.read(|club| Ok(club.games().unused_name(&name)))
}

/// A refusal is an answer here, to be shown beside the brief as it is typed.
#[derive(Serialize, Type)]
struct Design {
    refusal: Option<Refusal>,
    proposals: Vec<Proposal>,
}

#[request(Desk)]
fn design_structure(brief: DesignGoals) -> Reply<Design> {
    Ok(match brief.design() {
        Ok(proposals) => Design { refusal: None, proposals },
        Err(refusal) => Design { refusal: Some(refusal), proposals: Vec::new() },
    })
}

//! Seasons and their standings.

use gyoji_club::rules::season::{Points, PointsRule};
use gyoji_club::rules::{Page, PlayerId, Refusal, Slice};
use gyoji_club::{GameId, Intake, ScoredGame, Season, SeasonGame, SeasonId, SeasonPage, SeasonSettings};
use gyoji_host_macros::request;
use serde::Serialize;
use specta::Type;

use crate::faults::Reply;
use crate::host::Host;

const PREVIEWED_PLACES: usize = 10;

#[derive(Debug, Serialize, Type)]
struct PointsPreview {
    refusal: Option<Refusal>,
    /// The points for the first few places.
    points: Vec<Points>,
}

/// Latest first.
#[request(Desk)]
fn seasons(host: &Host) -> Reply<Vec<Season>> {
    host.read(|club| club.seasons().all())
}

#[request(Desk)]
fn create_season(host: &Host, name: String, takes: Intake) -> Reply<SeasonId> {
    host.change(|club| club.seasons_mut().create(SeasonSettings { name, rule: PointsRule::default(), takes }))
}

#[request(Desk)]
fn edit_season(host: &Host, season: SeasonId, settings: SeasonSettings) -> Reply<()> {
    host.change(|club| club.seasons_mut().edit(season, settings))
}

#[request(Desk)]
fn delete_season(host: &Host, season: SeasonId) -> Reply<()> {
    host.change(|club| club.seasons_mut().delete(season))
}

#[request(Desk)]
fn preview_points(rule: PointsRule, players: u32) -> Reply<PointsPreview> {
    Ok(match rule.validate() {
        Ok(()) => PointsPreview { refusal: None, points: rule.by_place(players).take(PREVIEWED_PLACES).collect() },
        Err(refusal) => PointsPreview { refusal: Some(refusal), points: Vec::new() },
    })
}

#[request(Desk)]
fn season_games(host: &Host, season: SeasonId, others: bool, slice: Slice) -> Reply<Page<SeasonGame>> {
    host.read(|club| club.seasons().games(season, others, slice))
}

#[request(Desk)]
fn seasons_of(host: &Host, game: GameId) -> Reply<Vec<SeasonId>> {
    host.read(|club| club.seasons().of_game(game))
}

#[request(Desk)]
fn set_in_season(host: &Host, season: SeasonId, games: Vec<GameId>, is_taken: bool) -> Reply<()> {
    host.change(|club| club.seasons_mut().set_taken(season, &games, is_taken))
}

#[request(Projector)]
fn season_page(host: &Host, season: SeasonId, slice: Slice) -> Reply<SeasonPage> {
    host.read(|club| club.seasons().page(season, slice))
}

#[request(Desk)]
fn season_scores(host: &Host, season: SeasonId, player: PlayerId, slice: Slice) -> Reply<Page<ScoredGame>> {
    host.read(|club| club.seasons().scores(season, player, slice))
}

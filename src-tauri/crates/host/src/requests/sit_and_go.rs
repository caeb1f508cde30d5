//! Sit & Gos, their history and the ratings.

use gyoji_club::rules::rating::RatingScale;
use gyoji_club::rules::sng::{DrawCount, Settings, Sng, SngPreview};
use gyoji_club::rules::{Game, Page, PlayerId, Slice};
use gyoji_club::{GameId, History, Ranked, RatedGame};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn create_sit_and_go(host: &Host, name: String, settings: Settings) -> Reply<GameId> {
    host.change(|club| club.games_mut().create::<Sng>(&name, settings))
}

#[request(Desk)]
fn sit_and_go_settings(host: &Host, game: GameId) -> Reply<Settings> {
    host.read(|club| Ok(club.games().state(game, None)?.0.sng()?.settings().clone()))
}

#[request(Desk)]
fn preview_sit_and_go(settings: Settings) -> Reply<SngPreview> {
    Ok(settings.preview())
}

#[request(Desk)]
fn try_multipliers(settings: Settings) -> Reply<Vec<DrawCount>> {
    Ok(gyoji_club::try_multipliers(&settings)?)
}

#[request(Desk)]
fn history(host: &Host, big_only: bool, slice: Slice) -> Reply<History> {
    host.read(|club| Ok(club.games().sit_and_go_history(big_only, slice)))
}

#[request(Player)]
fn leaderboard(host: &Host, slice: Slice) -> Reply<Page<Ranked>> {
    host.read(|club| Ok(club.players().leaderboard(slice)))
}

#[request(Desk)]
fn rating_history(host: &Host, player: PlayerId, slice: Slice) -> Reply<Page<RatedGame>> {
    host.read(|club| Ok(club.players().rating_history(player, slice)))
}

#[request(Desk)]
fn rating_scale(host: &Host) -> Reply<RatingScale> {
    host.read(|club| Ok(club.games().rating_scale()))
}

#[request(Desk)]
fn set_rating_scale(host: &Host, scale: RatingScale) -> Reply<()> {
    host.change(|club| club.games_mut().set_rating_scale(scale))
}

//! Seasons and their standings.

use gyoji_club::rules::season::{FormulaPreset, NoValue, Points, PointsRule, SampleNight, Weight};
use gyoji_club::rules::{Page, PlayerId, Refusal, Slice};
use gyoji_club::{
    AdjustmentId, AdjustmentLine, GameId, GameKinds, Pot, ScoredGame, Season, SeasonGame, SeasonId, SeasonPage,
    SeasonSettings,
};
use gyoji_host_macros::request;
use serde::Serialize;
use specta::Type;

use crate::faults::Reply;
use crate::host::Host;

const PREVIEWED_PLACES: u32 = 10;

#[derive(Debug, Serialize, Type)]
struct PointsPreview {
    refusal: Option<Refusal>,
    /// The points for the first few places.
    points: Vec<Points>,
    /// Why such a game would score nothing. There are then no points.
    no_value: Option<NoValue>,
}

/// Latest first.
#[request(Desk)]
fn seasons(host: &Host) -> Reply<Vec<Season>> {
    host.read(|club| club.seasons().all())
}

#[request(Desk)]
fn create_season(host: &Host, name: String, takes: GameKinds) -> Reply<SeasonId> {
    host.change(|club| club.seasons_mut().create(SeasonSettings { name, rule: PointsRule::default(), takes }))
}

#[request(Desk)]
fn edit_season(host: &Host, season: SeasonId, settings: SeasonSettings) -> Reply<()> {
    host.change(|club| club.seasons_mut().edit(season, settings))
}

#[request(MainDesk)]
fn delete_season(host: &Host, season: SeasonId) -> Reply<()> {
    host.change(|club| club.seasons_mut().delete(season))
}

#[request(Desk)]
fn preview_points(rule: PointsRule, sample: SampleNight) -> Reply<PointsPreview> {
    let tried = rule.try_on(sample, PREVIEWED_PLACES);
    let points: Result<Vec<Points>, NoValue> = tried.iter().flatten().copied().collect();
    Ok(PointsPreview {
        refusal: tried.err(),
        no_value: points.as_ref().err().copied(),
        points: points.unwrap_or_default(),
    })
}

/// Each with its formula.
#[request(Desk)]
fn formula_presets() -> Reply<Vec<(FormulaPreset, String)>> {
    Ok(FormulaPreset::ALL.map(|preset| (preset, preset.expression().to_owned())).into())
}

#[request(Desk)]
fn set_weight(host: &Host, season: SeasonId, game: GameId, weight: Weight) -> Reply<()> {
    host.change(|club| club.seasons_mut().set_weight(season, game, weight))
}

/// Latest first. With a `player`, only theirs.
#[request(Desk)]
fn adjustments(host: &Host, season: SeasonId, player: Option<PlayerId>, slice: Slice) -> Reply<Page<AdjustmentLine>> {
    let mut lines = host.read(|club| club.seasons().adjustments(season))?;
    lines.retain(|line| player.is_none_or(|player| line.person.id == player));
    Ok(slice.of(lines.into_iter().rev(), |line| line))
}

#[request(Desk)]
fn adjust_points(
    host: &Host,
    season: SeasonId,
    player: PlayerId,
    points: Points,
    reason: String,
) -> Reply<AdjustmentId> {
    host.change(|club| club.seasons_mut().adjust(season, player, points, &reason))
}

#[request(Desk)]
fn remove_adjustment(host: &Host, season: SeasonId, adjustment: AdjustmentId) -> Reply<()> {
    host.change(|club| club.seasons_mut().remove_adjustment(season, adjustment))
}

/// One for each currency. `without` leaves out the game that is to take from it.
#[request(Desk)]
fn season_pot(host: &Host, season: SeasonId, without: Option<GameId>) -> Reply<Vec<Pot>> {
    host.read(|club| Ok(club.games().pots(season, without)))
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

#[request(Player)]
fn season_page(host: &Host, season: SeasonId, slice: Slice) -> Reply<SeasonPage> {
    host.read(|club| club.seasons().page_for_the_room(season, slice))
}

#[request(Desk)]
fn whole_season_page(host: &Host, season: SeasonId, slice: Slice) -> Reply<SeasonPage> {
    host.read(|club| club.seasons().page(season, slice))
}

#[request(Desk)]
fn season_scores(host: &Host, season: SeasonId, player: PlayerId, slice: Slice) -> Reply<Page<ScoredGame>> {
    host.read(|club| club.seasons().scores(season, player, slice))
}

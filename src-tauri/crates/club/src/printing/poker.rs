//! The sheets about a poker game. They read its listing, which hides a Sit & Go's multiplier until the reel stops.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::{PokerGame, Status};
use gyoji_rules::rating::RatingLadder;
use gyoji_rules::sng;
use gyoji_rules::{ByGame, Game, Names, PlayerId};
use gyoji_sheets::{
    CashReport, GameStatus, MultiplierRow, ResultRow, Results, ResultsExtras, RowExtras, SeatRow, Seating, Sheet,
    SitAndGoResults, SitAndGoStructure, StructureSheet,
};

use super::tournament::{structure_extras, with_floor, with_names_and_alternates};
use crate::Result;
use crate::games::GameSnapshot;

pub(super) fn results(snapshot: &GameSnapshot, ladder: &RatingLadder) -> Result<Results> {
    let poker = snapshot.poker()?;
    let listing = poker.listing(snapshot.now);
    let rows = snapshot.by_place()?.into_iter().map(|standing| ResultRow {
        place: standing.finish.map(|finish| finish.place),
        tied: standing.finish.is_some_and(|finish| finish.tied),
        name: name_beside_affiliation(snapshot, standing.player),
        affiliation: snapshot.affiliation(standing.player),
        re_entries: standing.entries - 1,
        prize: standing.finish.map(|finish| finish.prize),
        rating: listing
            .sit_and_go
            .map(|_| ladder.rating_in(snapshot.row.id.0, snapshot.roster.survivor(standing.player))),
        extras: RowExtras::default(),
    });
    let results = Results {
        status: game_status(poker.status()),
        seeded: poker.is_seeded(),
        buy_in: listing.buy_in,
        entries: listing.entries,
        prize_pool: listing.prize_pool,
        sit_and_go: listing
            .sit_and_go
            .map(|game| SitAndGoResults { multiplier: game.drawn.map(|face| face.multiplier), rated: game.rated }),
        extras: ResultsExtras::default(),
        side_prizes: Vec::new(),
        rows: rows.collect(),
    };
    match snapshot.state {
        ByGame::Mtt(mtt) => with_floor(snapshot, results, mtt),
        _ => Ok(results),
    }
}

/// The affiliation has a column of its own, and need not also follow a namesake's name.
pub(super) fn name_beside_affiliation(snapshot: &GameSnapshot, player: PlayerId) -> String {
    let (details, name) = (snapshot.roster.details(player), snapshot.person(player).name);
    if name == format!("{} ({})", details.name, details.affiliation) { details.name } else { name }
}

/// By name, with the seat that each should go to.
pub(super) fn seating(snapshot: &GameSnapshot) -> Result<Seating> {
    let rows = snapshot.still_in_by_name()?.into_iter().filter_map(|standing| {
        let seat = standing.moving_to.or(standing.seat)?;
        Some(SeatRow { name: snapshot.roster.person(standing.player).name, table: seat.table, seat: seat.seat })
    });
    match snapshot.state {
        ByGame::Mtt(mtt) => with_names_and_alternates(snapshot, rows.collect(), mtt),
        _ => Ok(rows.collect::<Vec<_>>().into()),
    }
}

pub(super) fn seating_by_table(snapshot: &GameSnapshot) -> Result<Seating> {
    let mut seating = seating(snapshot)?;
    seating.seats.sort_by_key(|row| (row.table, row.seat));
    Ok(seating)
}

/// The prize list has no column of affiliations, so namesakes are told apart in their names.
pub(super) fn prize_list(snapshot: &GameSnapshot, ladder: &RatingLadder) -> Result<Results> {
    let mut results = results(snapshot, ladder)?;
    for (row, standing) in results.rows.iter_mut().zip(snapshot.by_place()?) {
        row.name = snapshot.person(standing.player).name;
    }
    Ok(results)
}

pub(super) fn structure(snapshot: &GameSnapshot) -> Result<Sheet> {
    Ok(match snapshot.state {
        ByGame::Mtt(mtt) => Sheet::Structure(Box::new(tournament_structure(mtt))),
        other => Sheet::SitAndGoStructure(sit_and_go_structure(other.sng()?.settings())),
    })
}

pub(super) fn cash(snapshot: &GameSnapshot, mtt: &Mtt) -> CashReport {
    let (mut accounts, mut knockouts) = (mtt.accounts(snapshot), mtt.knockouts(snapshot));
    accounts.sort_by_cached_key(|account| snapshot.roster.sort_key(account.person.id));
    knockouts.reverse();
    CashReport {
        status: game_status(mtt.status()),
        totals: mtt.cash_sheet(),
        side_prizes: mtt.side_prize_views(snapshot),
        accounts,
        knockouts,
    }
}

fn game_status(status: Status) -> GameStatus {
    match status {
        Status::Bagged | Status::Completed => GameStatus::Finished,
        Status::Cancelled => GameStatus::Cancelled,
        _ => GameStatus::InPlay,
    }
}

fn tournament_structure(mtt: &Mtt) -> StructureSheet {
    let settings = mtt.settings();
    StructureSheet {
        structure: settings.structure.clone(),
        ante_payer: settings.ante_payer,
        buy_in: settings.buy_in,
        starting_chips: settings.starting_chips,
        table_size: u8::try_from(settings.table_size).unwrap_or(u8::MAX),
        late_registration_level: if settings.shootout { 0 } else { settings.late_registration_level },
        max_reentries: settings.max_reentries,
        reentry_level: settings.reentry_level,
        payouts: mtt.payouts(),
        extras: structure_extras(mtt),
    }
}

/// From the settings alone, so that it is the same whatever was drawn.
fn sit_and_go_structure(settings: &sng::Settings) -> SitAndGoStructure {
    let possible = settings.multipliers.0.iter().zip(settings.preview().rows).filter(|(row, _)| row.weight > 0);
    let multipliers = possible.map(|(row, preview)| MultiplierRow {
        multiplier: row.multiplier,
        chance_in_a_million: preview.chance_in_a_million,
        starting_chips: preview.starting_chips,
        payouts: preview.payouts,
    });
    SitAndGoStructure {
        structure: settings.scaled_structure(),
        ante_payer: settings.ante_payer,
        buy_in: settings.buy_in,
        rated: settings.is_rated(),
        multipliers: multipliers.collect(),
    }
}

//! A poker game's results and its prize list. They read its listing, which hides a Sit & Go's multiplier until the reel
//! stops.

use std::collections::HashMap;

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::{PokerGame, Standing, Status};
use gyoji_rules::rating::RatingLadder;
use gyoji_rules::{ByGame, Game, Inspect, Names, PlayerId};
use gyoji_sheets::{GameStatus, Remark, ResultRow, Results, ResultsExtras, RowExtras, SitAndGoResults};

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

/// The prize list has no column of affiliations, so namesakes are told apart in their names.
pub(super) fn prize_list(snapshot: &GameSnapshot, ladder: &RatingLadder) -> Result<Results> {
    let mut results = results(snapshot, ladder)?;
    for (row, standing) in results.rows.iter_mut().zip(snapshot.by_place()?) {
        row.name = snapshot.person(standing.player).name;
    }
    Ok(results)
}

/// The affiliation has a column of its own, and need not also follow a namesake's name.
pub(super) fn name_beside_affiliation(snapshot: &GameSnapshot, player: PlayerId) -> String {
    let (details, name) = (snapshot.roster.details(player), snapshot.person(player).name);
    if name == format!("{} ({})", details.name, details.affiliation) { details.name } else { name }
}

pub(super) fn game_status(status: Status) -> GameStatus {
    match status {
        Status::Bagged | Status::Completed => GameStatus::Finished,
        Status::Cancelled => GameStatus::Cancelled,
        _ => GameStatus::InPlay,
    }
}

fn with_floor(snapshot: &GameSnapshot, mut results: Results, mtt: &Mtt) -> Result<Results> {
    let (settings, floor) = (mtt.settings(), mtt.room_view(snapshot, snapshot.now).floor);
    let (standings, accounts) = (snapshot.by_place()?, mtt.accounts(snapshot));
    let mut accounts: HashMap<_, _> = accounts.into_iter().map(|account| (account.person.id, account)).collect();
    let seats = floor.satellite_seats.unwrap_or_default();
    let shared_place = place_shared_across(seats, &standings);
    for (row, standing) in results.rows.iter_mut().zip(&standings) {
        let Some(account) = accounts.remove(&standing.player) else { continue };
        let has_seat = row.place.is_some_and(|place| place <= seats) && row.place != shared_place;
        row.extras = RowExtras {
            rebuys: account.rebuys,
            add_ons: account.add_ons,
            knockouts: account.knockouts,
            bounties: account.bounties_won,
            award: account.award,
            remark: standing.floor.disqualified.then_some(Remark::Disqualified).or(has_seat.then_some(Remark::WonSeat)),
        };
    }
    if settings.clock_only {
        results.rows = paid_places(mtt);
    }
    results.side_prizes = floor.side_prizes.into_iter().filter(|prize| !prize.winners.is_empty()).collect();
    results.extras = ResultsExtras {
        has_awards: settings.awards.is_some(),
        has_rebuys: settings.rebuy.is_some() && !settings.clock_only,
        has_add_ons: (settings.add_on.is_some() || !settings.add_on_kinds.is_empty()) && !settings.clock_only,
        has_knockouts: settings.has_knockouts(),
        has_bounties: settings.bounty.is_some(),
        is_satellite: settings.satellite.is_some(),
        deal: floor.deal.map(|deal| (deal.method, deal.left_to_play)),
        heads_left: settings.clock_only.then(|| mtt.remaining()),
    };
    Ok(results)
}

/// The place of a tie that runs past the last seat. Those in it share what it covers, and none has a whole seat.
fn place_shared_across(seats: u32, by_place: &[Standing]) -> Option<u32> {
    by_place.get(seats as usize)?.finish.map(|finish| finish.place)
}

/// A row for each prize, with the name left blank to be written in.
fn paid_places(mtt: &Mtt) -> Vec<ResultRow> {
    let cash = mtt.payouts().into_iter().map(|prize| (Some(prize), None));
    let prizes = cash.chain(mtt.awards().into_iter().map(|award| (None, Some(award))));
    let rows = (1..).zip(prizes).map(|(place, (prize, award))| ResultRow {
        place: Some(place),
        tied: false,
        name: String::new(),
        affiliation: String::new(),
        re_entries: 0,
        prize,
        rating: None,
        extras: RowExtras { award, ..RowExtras::default() },
    });
    rows.collect()
}

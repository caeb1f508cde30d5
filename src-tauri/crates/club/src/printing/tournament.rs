//! What a tournament's floor and cash desk add to its sheets. The order in which tables break is on none of them.

use std::collections::HashMap;

use gyoji_rules::mtt::{Mtt, MttRefusal};
use gyoji_rules::poker::{PokerGame, Standing};
use gyoji_rules::{Game, Inspect, Names};
use gyoji_sheets::{Remark, ResultRow, Results, ResultsExtras, RowExtras, SeatRow, Seating, StructureExtras};

use crate::Result;
use crate::games::GameSnapshot;

pub(super) fn with_floor(snapshot: &GameSnapshot, mut results: Results, mtt: &Mtt) -> Result<Results> {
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

pub(super) fn with_names_and_alternates(snapshot: &GameSnapshot, seats: Vec<SeatRow>, mtt: &Mtt) -> Result<Seating> {
    if mtt.settings().clock_only {
        return Err(MttRefusal::ClockOnly.into());
    }
    let mut waiting: Vec<_> =
        mtt.standings().into_iter().filter_map(|it| Some((it.floor.waiting?, it.player))).collect();
    waiting.sort_unstable();
    Ok(Seating {
        seats,
        table_names: mtt.room_view(snapshot, snapshot.now).floor.table_names.into_iter().collect(),
        alternates: waiting.into_iter().map(|(_, player)| snapshot.roster.person(player).name).collect(),
    })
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

pub(super) fn structure_extras(mtt: &Mtt) -> StructureExtras {
    let settings = mtt.settings();
    StructureExtras {
        fee: settings.fee.unwrap_or_default(),
        bounty: settings.bounty,
        guarantee: settings.guarantee,
        rebuy: settings.rebuy,
        add_on: settings.add_on,
        reentry_price: settings.reentry_price.filter(|_| settings.max_reentries > 0),
        entry_kinds: settings.entry_kinds.clone(),
        add_on_kinds: settings.add_on_kinds.clone(),
        deductions: settings.deductions.clone(),
        added_money: settings.added_money.map(|added| added.amount),
        side_prizes: settings.side_prizes.clone(),
        satellite: settings.satellite,
        // Only a satellite's awards depend on the entries, so the others can be printed before anyone has come.
        awards: settings.awards.clone().map(|awards| if settings.satellite.is_some() { mtt.awards() } else { awards }),
        colour_ups: settings.chip_set.as_ref().map(|set| set.colour_ups(&settings.structure)).unwrap_or_default(),
        is_clock_only: settings.clock_only,
    }
}

//! The structure sheet of a tournament or a Sit & Go.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::PokerGame;
use gyoji_rules::{ByGame, Game, sng};
use gyoji_sheets::{MultiplierRow, Sheet, SitAndGoStructure, StructureExtras, StructureSheet};

use crate::Result;
use crate::games::GameSnapshot;

pub(super) fn structure(snapshot: &GameSnapshot) -> Result<Sheet> {
    Ok(match snapshot.state {
        ByGame::Mtt(mtt) => Sheet::Structure(Box::new(tournament_structure(mtt))),
        other => Sheet::SitAndGoStructure(sit_and_go_structure(other.sng()?.settings())),
    })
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

fn structure_extras(mtt: &Mtt) -> StructureExtras {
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

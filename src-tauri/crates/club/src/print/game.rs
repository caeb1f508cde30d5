//! The sheets about one game. They read its listing, which holds nothing of a draw until the reel stops.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::{Poker, Status};
use gyoji_rules::sng::{self, Ladder};
use gyoji_rules::{Names, PlayerId};
use gyoji_sheets::{GameStatus, MultiplierRow, ResultRow, Results, ResultsExtras, RowExtras, SeatRow, Seating, Sheet};
use gyoji_sheets::{SitAndGoResults, SitAndGoStructure, StructureSheet};

use super::floor::structure_extras;
use crate::Result;
use crate::games::Look;

impl Look<'_> {
    pub(super) fn results(&self, ladder: &Ladder) -> Result<Results> {
        let poker = self.poker()?;
        let listing = poker.listing(self.now);
        let rows = self.by_place()?.into_iter().map(|standing| ResultRow {
            place: standing.finish.map(|finish| finish.place),
            tied: standing.finish.is_some_and(|finish| finish.tied),
            name: self.name_beside_affiliation(standing.player),
            affiliation: self.affiliation(standing.player),
            re_entries: standing.entries - 1,
            prize: standing.finish.map(|finish| finish.prize),
            rating: listing.sit_and_go.map(|_| ladder.rating_in(self.row.id.0, self.roster.survivor(standing.player))),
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
            rows: rows.collect(),
        };
        match poker {
            Poker::Mtt(mtt) => self.with_floor(results, mtt),
            Poker::Sng(_) => Ok(results),
        }
    }

    /// The affiliation has a column of its own, and need not also follow a namesake's name.
    pub(super) fn name_beside_affiliation(&self, player: PlayerId) -> String {
        let (details, name) = (self.roster.details(player), self.person(player).name);
        if name == format!("{} ({})", details.name, details.affiliation) { details.name } else { name }
    }

    /// By name, with the seat that each should go to.
    pub(super) fn seating(&self) -> Result<Seating> {
        let rows = self.still_in_by_name()?.into_iter().filter_map(|standing| {
            let seat = standing.moving_to.or(standing.seat)?;
            Some(SeatRow { name: self.roster.person(standing.player).name, table: seat.table, seat: seat.seat })
        });
        match self.poker()? {
            Poker::Mtt(mtt) => self.with_names_and_alternates(rows.collect(), mtt),
            Poker::Sng(_) => Ok(rows.collect::<Vec<_>>().into()),
        }
    }

    pub(super) fn seating_by_table(&self) -> Result<Seating> {
        let mut seating = self.seating()?;
        seating.seats.sort_by_key(|row| (row.table, row.seat));
        Ok(seating)
    }

    /// It has no column of affiliations, so namesakes are told apart in their names.
    pub(super) fn prize_list(&self, ladder: &Ladder) -> Result<Results> {
        let mut results = self.results(ladder)?;
        for (row, standing) in results.rows.iter_mut().zip(self.by_place()?) {
            row.name = self.person(standing.player).name;
        }
        Ok(results)
    }

    pub(super) fn structure(&self) -> Result<Sheet> {
        Ok(match self.poker()? {
            Poker::Mtt(mtt) => Sheet::Structure(Box::new(tournament_structure(mtt))),
            Poker::Sng(sng) => Sheet::SitAndGoStructure(sit_and_go_structure(sng.settings())),
        })
    }
}

pub(super) fn game_status(status: Status) -> GameStatus {
    match status {
        Status::Completed => GameStatus::Finished,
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
        late_registration_level: settings.late_registration_level,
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

//! Shootouts and heads-up brackets: each table plays down by itself, and those who are left draw for the next round.

use std::collections::HashSet;

use super::refusal::ensure;
use super::{Event, Mtt, MttRefusal, Settings};
use crate::poker::MAX_PLAYERS;
use crate::{PlayerId, Setting, count};

const MAX_REDRAWS: u32 = 20;

/// Who has sat at each table in each round, in the order of the tables. It is empty unless the game is a shootout.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Rounds(pub(super) Vec<Vec<(u32, Vec<PlayerId>)>>);

impl Rounds {
    pub(super) fn apply(&mut self, event: &Event) {
        match event {
            Event::SeatsDrawn { seats } | Event::RoundDrawn { seats } => {
                self.0.push(Vec::new());
                seats.iter().for_each(|&(player, seat)| self.join(player, seat.table));
            }
            &Event::Seated { player, seat } => self.move_to(player, seat.table),
            Event::Moved { moves } => moves.iter().for_each(|made| self.move_to(made.player, made.to.table)),
            &Event::Unregistered { player, .. } | &Event::EntryVoided { player, .. } => self.leave(player),
            &Event::TablesRenumbered { by } => {
                self.0.iter_mut().flatten().for_each(|(table, _)| *table = super::seating::shifted(*table, by));
            }
            _ => {}
        }
    }

    /// The round whose losers share a place, from 1. At the last table players finish in order, as in any tournament.
    pub(super) fn shared(&self) -> Option<u32> {
        self.0.last().filter(|tables| tables.len() > 1).map(|_| count(self.0.len()))
    }

    fn move_to(&mut self, player: PlayerId, table: u32) {
        self.leave(player);
        self.join(player, table);
    }

    fn join(&mut self, player: PlayerId, table: u32) {
        let Some(tables) = self.0.last_mut() else { return };
        match tables.binary_search_by_key(&table, |(number, _)| *number) {
            Ok(index) => tables[index].1.push(player),
            Err(index) => tables.insert(index, (table, vec![player])),
        }
    }

    fn leave(&mut self, player: PlayerId) {
        let Some(tables) = self.0.last_mut() else { return };
        tables.iter_mut().for_each(|(_, players)| players.retain(|&other| other != player));
        tables.retain(|(_, players)| !players.is_empty());
    }
}

impl Settings {
    pub(super) fn balances(&self) -> bool {
        self.balancing && !self.shootout
    }

    pub(super) fn is_bracket(&self) -> bool {
        self.shootout && self.final_seats() == 2
    }

    /// How many go on from each table in a round of this many. The last table plays to one winner.
    pub(super) fn through_each_of(&self, tables: usize) -> u32 {
        if tables > 1 { self.through_each_table() } else { 1 }
    }

    fn through_each_table(&self) -> u32 {
        self.through_each_table.unwrap_or(1)
    }

    pub(super) fn validate_seating(&self) -> Result<(), MttRefusal> {
        Setting::RedrawAtTables.check_length(count(self.redraw_at_tables.len()), MAX_REDRAWS)?;
        for &tables in &self.redraw_at_tables {
            Setting::RedrawAtTables.within(tables, 2..=MAX_PLAYERS / 2)?;
        }
        if !self.shootout {
            return Ok(());
        }
        // With more, a round could be drawn in which nobody has to go out.
        Setting::ThroughEachTable.within(self.through_each_table(), 1..=self.table_size / 2)?;
        let in_use = [
            (Setting::Rebuy, self.rebuy.is_some()),
            (Setting::MaxTables, self.max_tables.is_some()),
            (Setting::DayEnds, self.day_ends.is_some()),
        ];
        in_use.into_iter().try_for_each(|(setting, is_used)| ensure(!is_used, MttRefusal::NotInShootout { setting }))
    }
}

impl Mtt {
    /// How many go on from the round that is being played. `None` at the last table, and in other tournaments.
    pub(super) fn through_this_round(&self) -> Option<u32> {
        let each = self.settings.through_each_table();
        self.rounds.shared().map(|_| self.seating.table_sizes().map(|(_, size)| size.min(each)).sum())
    }

    /// The tables that have not finished their round.
    pub(super) fn tables_playing(&self) -> impl Iterator<Item = u32> {
        let each = self.settings.through_each_of(self.rounds.0.last().map_or(0, Vec::len));
        self.seating.table_sizes().filter(move |&(_, size)| size > each).map(|(table, _)| table)
    }

    /// Those whose tables have finished, and who wait for the next round.
    pub fn table_winners(&self) -> HashSet<PlayerId> {
        if self.rounds.shared().is_none() || self.clock.is_none() {
            return HashSet::new();
        }
        let playing: HashSet<u32> = self.tables_playing().collect();
        self.seating.players().filter(|(_, seat)| !playing.contains(&seat.table)).map(|(player, _)| player).collect()
    }

    pub(super) fn check_next_round(&self) -> Result<(), MttRefusal> {
        self.check_not_over()?;
        ensure(self.settings.shootout, MttRefusal::NotAShootout)?;
        ensure(self.clock.is_some(), crate::Refusal::NotStarted)?;
        self.tables_playing().next().map_or(Ok(()), |table| Err(MttRefusal::TableStillPlaying { table }))
    }

    pub(super) fn check_table_plays_on(&self, table: u32) -> Result<(), MttRefusal> {
        let has_finished = self.rounds.shared().is_some() && self.tables_playing().all(|other| other != table);
        ensure(!has_finished, MttRefusal::TableHasFinished { table })
    }
}

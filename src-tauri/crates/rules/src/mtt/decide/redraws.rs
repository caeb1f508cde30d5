//! Redrawing every seat, and a shootout's next round.

use super::{Decision, PendingEvents};
use crate::PlayerId;
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, MttRefusal};

impl PendingEvents<'_, '_> {
    pub(super) fn redraw_seats(&mut self) -> Decision {
        self.mtt.check_named()?;
        ensure(self.mtt.drawn_at.is_some(), MttRefusal::SeatsNotDrawn)?;
        ensure(!self.settings.shootout, MttRefusal::NoRedrawInShootout)?;
        self.redraw();
        Ok(())
    }

    pub(super) fn redraw(&mut self) {
        let seats = self.draw(|draw, seating| draw.everyone_again(seating));
        self.reseat(Event::Redrawn { seats });
    }

    /// In place of the break that would have left that many tables.
    pub(super) fn redraw_if_due(&mut self) {
        if self.settings.redraw_at_tables.is_empty() || self.settings.shootout || self.mtt.clock.is_none() {
            return;
        }
        let wanted = self.draw(|draw, seating| draw.tables_wanted(seating));
        let passed = wanted..self.seating.occupied_tables();
        let is_due = |tables: &u32| passed.contains(tables) && self.mtt.floor.redrawn_on.is_none_or(|it| *tables < it);
        if wanted > 1 && self.settings.redraw_at_tables.iter().any(is_due) {
            self.redraw();
        }
    }

    pub(super) fn next_round(&mut self) -> Decision {
        self.mtt.check_next_round()?;
        let matches: Vec<u32> = self.mtt.rounds.0.last().into_iter().flatten().map(|(table, _)| *table).collect();
        let seats = self.draw(|draw, seating| draw.next_round(seating, &matches));
        self.reseat(Event::RoundDrawn { seats });
        Ok(())
    }

    pub(super) fn withdraw_moves(&mut self) {
        let withdrawn: Vec<PlayerId> = self.seating.pending().iter().map(|pending| pending.player).collect();
        if !withdrawn.is_empty() {
            self.reseat(Event::MovesPlanned { withdrawn, announced: Vec::new() });
        }
    }
}

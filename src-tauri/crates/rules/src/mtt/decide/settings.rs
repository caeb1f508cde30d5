//! Changing the settings, at any time before the finish.

use super::{Decision, Draft};
use crate::mtt::seating::shifted;
use crate::mtt::{Event, Settings};
use crate::poker::{ClockCause, EarlierPayments, Payment};
use crate::refusal::ensure;
use crate::{Money, Refusal};

impl<'a> Draft<'a, '_> {
    pub(super) fn change_settings(&mut self, new: &'a Settings, earlier_payments: Option<EarlierPayments>) -> Decision {
        let (mtt, old) = (self.mtt, self.settings);
        new.validate()?;
        let changed = new.changes_from(old);
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        let players = mtt.field.people();
        ensure(players <= new.max_players, Refusal::MorePlayersThanLimit { players })?;

        self.settings = new;
        self.emit(Event::SettingsChanged { settings: Box::new(new.clone()), changed });
        if new.buy_in != old.buy_in && players > 0 {
            // Nobody paid in the old currency if it has to be changed, so there is nothing to ask.
            let earlier_payments =
                earlier_payments.or((new.currency != old.currency).then_some(EarlierPayments::Mistyped));
            self.reprice(earlier_payments.ok_or(Refusal::PriceChangeNeedsAnswer)?);
        }
        if new.structure != old.structure && mtt.clock.is_some() {
            let to = mtt.position(self.now).carried_over(&old.structure, &new.structure);
            self.emit(Event::ClockSet { to, cause: ClockCause::StructureEdited });
        }
        if new.first_table != old.first_table && mtt.drawn_at.is_some() {
            self.renumber_tables(i64::from(new.first_table) - i64::from(old.first_table))?;
        }
        self.rebalance();
        self.start_if_counted(players);
        Ok(())
    }

    fn reprice(&mut self, earlier_payments: EarlierPayments) {
        if earlier_payments == EarlierPayments::Mistyped {
            let buy_in = self.settings.buy_in;
            let wrong = self.mtt.field.those(|entrant| entrant.owes(buy_in) != Money::ZERO).into_iter();
            let differences = wrong.map(|(player, entrant)| Payment { player, amount: entrant.owes(buy_in) }).collect();
            self.emit(Event::PriceCorrected { differences });
        }
    }

    fn renumber_tables(&mut self, by: i64) -> Decision {
        for table in self.seating.table_numbers().into_iter().map(|table| shifted(table, by)) {
            ensure(!self.context.tables_elsewhere.contains(&table), Refusal::TableInUse { table })?;
        }
        self.reseat(Event::TablesRenumbered { by });
        Ok(())
    }
}

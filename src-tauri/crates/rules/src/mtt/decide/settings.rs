//! Changing the settings: any of them until the finish, and the prices after it too.

use std::borrow::Cow;

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::seating::shifted;
use crate::mtt::{EarlierPayments, Event, Item, Mtt, MttRefusal, Settings};
use crate::{GameSettings, Refusal, Setting, setting};

const PRICES: [Setting; 7] = {
    use Setting::*;
    [BuyIn, Currency, Fee, Bounty, ReentryPrice, Rebuy, AddOn]
};
/// These amounts are typed again when the currency changes.
const OTHER_AMOUNTS: [Setting; 4] = [Setting::Guarantee, Setting::Payouts, Setting::RoundingUnit, Setting::Satellite];

impl Mtt {
    fn check_may_change(&self, new: &Settings, changed: &[Setting]) -> Decision {
        use Setting::*;
        let is_untouched = self.people() == 0 && self.drawn_at.is_none();
        ensure(is_untouched || !changed.contains(&ClockOnly), MttRefusal::ClockOnlyCannotChange)?;
        for (item, setting) in [(Item::Rebuy, Rebuy), (Item::AddOn, AddOn)] {
            ensure(self.accounts.sold(item) == 0 || new.offer(item).is_some(), MttRefusal::AlreadySold { setting })?;
        }
        let shape_the_prizes =
            [BuyIn, Guarantee, Rebuy, AddOn, ReentryPrice, Payouts, RoundingUnit, Rounding, Awards, Satellite];
        if shape_the_prizes.iter().any(|setting| changed.contains(setting)) { self.check_no_deal() } else { Ok(()) }
    }
}

impl<'a> PendingEvents<'a, '_> {
    pub(super) fn change_settings(&mut self, new: &'a Settings, earlier_payments: Option<EarlierPayments>) -> Decision {
        let (mtt, old) = (self.mtt, &self.mtt.settings);
        let changed = setting::changed(new, old);
        let is_price =
            |it: &Setting| PRICES.contains(it) || (new.currency != old.currency && OTHER_AMOUNTS.contains(it));
        if changed.is_empty() || !changed.iter().all(is_price) {
            mtt.check_not_over()?;
        }
        new.validate()?;
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        let players = mtt.people();
        ensure(players <= new.max_players, MttRefusal::MorePlayersThanLimit { players })?;

        mtt.check_may_change(new, &changed)?;

        self.settings = Cow::Borrowed(new);
        self.check_everyone_fits()?;
        self.emit(Event::SettingsChanged { settings: Box::new(new.clone()), changed });
        self.reprice(earlier_payments)?;
        if let Some(clock) = mtt.clock.filter(|_| new.structure != old.structure) {
            self.emit(clock.follow_edit(&old.structure, &new.structure, self.now).into());
        }
        if new.first_table != old.first_table && mtt.drawn_at.is_some() {
            self.renumber_tables(i64::from(new.first_table) - i64::from(old.first_table))?;
        }
        self.settle_field();
        self.start_if_counted(players);
        Ok(())
    }

    fn renumber_tables(&mut self, by: i64) -> Decision {
        for table in self.seating.table_numbers().into_iter().map(|table| shifted(table, by)) {
            ensure(!self.context.tables_elsewhere.contains(&table), MttRefusal::TableInUse { table })?;
        }
        self.reseat(Event::TablesRenumbered { by });
        Ok(())
    }
}

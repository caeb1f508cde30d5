//! Changing the settings, at any time before the finish.

use std::borrow::Cow;

use super::{Decision, Draft};
use crate::mtt::seating::shifted;
use crate::mtt::{Event, Item, Mtt, Settings, Tender};
use crate::poker::{ClockCause, EarlierPayments, Payment};
use crate::refusal::ensure;
use crate::{Money, PlayerId, Refusal, Setting};

impl Mtt {
    fn check_may_change(&self, new: &Settings, changed: &[Setting]) -> Decision {
        use Setting::*;
        let is_untouched = self.people() == 0 && self.drawn_at.is_none();
        ensure(is_untouched || !changed.contains(&ClockOnly), Refusal::ClockOnlyCannotChange)?;
        for (item, setting) in [(Item::Rebuy, Rebuy), (Item::AddOn, AddOn)] {
            ensure(self.accounts.sold(item) == 0 || new.offer(item).is_some(), Refusal::AlreadySold { setting })?;
        }
        let shape_the_prizes = [BuyIn, Guarantee, Rebuy, AddOn, ReentryPrice, Payouts, RoundingUnit, Awards, Satellite];
        if shape_the_prizes.iter().any(|setting| changed.contains(setting)) { self.check_no_deal() } else { Ok(()) }
    }

    /// What a mistyped price changes in the player's payments. A debt from some other price stands.
    fn mistyped_by(&self, player: PlayerId, paid: Money, new: &Settings) -> Money {
        let (old, purchases) = (&self.settings, self.accounts.of(player));
        let mut paid_for = purchases.iter().filter(|it| it.is_paid_in_cash());
        let is_all_repriced = paid_for.all(|it| new.cost(it.item) != old.cost(it.item));
        (new.collected(purchases) - if is_all_repriced { paid } else { old.collected(purchases) }).max(-paid)
    }
}

impl<'a> Draft<'a, '_> {
    pub(super) fn change_settings(&mut self, new: &'a Settings, earlier_payments: Option<EarlierPayments>) -> Decision {
        let (mtt, old) = (self.mtt, &self.mtt.settings);
        new.validate()?;
        let changed = new.changes_from(old);
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        let players = mtt.people();
        ensure(players <= new.max_players, Refusal::MorePlayersThanLimit { players })?;

        mtt.check_may_change(new, &changed)?;

        self.settings = Cow::Borrowed(new);
        self.check_everyone_fits()?;
        self.emit(Event::SettingsChanged { settings: Box::new(new.clone()), changed });
        let is_repriced = |item| mtt.accounts.sold_for(item, Tender::Cash) > 0 && new.cost(item) != old.cost(item);
        if Item::ALL.into_iter().any(is_repriced) && !new.clock_only {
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
        self.settle_field();
        self.start_if_counted(players);
        Ok(())
    }

    /// Mistyped, everyone has paid the new price for whatever they paid for, and still owes for the rest.
    fn reprice(&mut self, earlier_payments: EarlierPayments) {
        if earlier_payments == EarlierPayments::Mistyped {
            let mtt = self.mtt;
            let differences = mtt.field.everyone().into_iter().map(|(player, entrant)| Payment {
                player,
                amount: mtt.mistyped_by(player, entrant.paid, &self.settings),
            });
            let differences = differences.filter(|it| it.amount != Money::ZERO).collect();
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

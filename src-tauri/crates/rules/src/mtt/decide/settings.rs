//! Changing the settings: any of them until the finish, and the prices and deductions after it too.

use std::borrow::Cow;

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::seating::shifted;
use crate::mtt::{EarlierPayments, Event, Item, Mtt, MttRefusal, Settings, Tender};
use crate::{GameSettings, Money, Payouts, Refusal, Setting, setting};

/// These can be corrected after the finish.
const BOOKKEEPING: [Setting; 13] = {
    use Setting::*;
    [
        BuyIn,
        Currency,
        Fee,
        Bounty,
        ReentryPrice,
        Rebuy,
        AddOn,
        EntryKinds,
        AddOnKinds,
        Deductions,
        AddedMoney,
        SidePrizes,
        CountKnockouts,
    ]
};
/// These amounts are typed again when the currency changes.
const OTHER_AMOUNTS: [Setting; 5] =
    [Setting::Guarantee, Setting::FixedPrizes, Setting::Payouts, Setting::RoundingUnit, Setting::Satellite];

impl Mtt {
    fn check_may_change(&self, new: &Settings, changed: &[Setting]) -> Decision {
        use Setting::*;
        let is_untouched = self.people() == 0 && self.drawn_at.is_none();
        ensure(is_untouched || !changed.contains(&ClockOnly), MttRefusal::ClockOnlyCannotChange)?;
        for (item, setting) in [(Item::Rebuy, Rebuy), (Item::AddOn, AddOn)] {
            ensure(
                self.accounts.sold(item, None) == 0 || new.offer(item).is_some(),
                MttRefusal::AlreadySold { setting },
            )?;
        }
        let bounties = self.accounts.worth(&[Tender::Cash], new).bounty;
        ensure(new.bounty.is_some() || bounties == Money::ZERO, MttRefusal::AlreadySold { setting: Bounty })?;
        self.check_rows_stay(new)?;
        for &setting in changed {
            let is_of_rounds = matches!(setting, TableSize | FinalTableSize | ThroughEachTable) && new.is_bracket();
            let is_fixed = self.drawn_at.is_some() && (setting == Shootout || is_of_rounds);
            let has_opened = setting == MysteryBounty && !self.envelopes.opened.is_empty();
            ensure(!is_fixed && !has_opened, MttRefusal::FixedByDraw { setting })?;
            let was_paid_out = matches!(setting, Bounty | MysteryBounty | Currency) && self.has_taken_flights();
            let is_only_moment =
                setting == MysteryBounty && new.mystery_bounty.and(self.settings.mystery_bounty).is_some();
            ensure(!was_paid_out || is_only_moment, MttRefusal::FixedByFlights { setting })?;
        }
        let has_fixed_amounts = self.is_imported || self.ledger.handed_over() != Money::ZERO;
        let keeps_decimals = new.currency.decimals() == self.settings.currency.decimals();
        ensure(keeps_decimals || !has_fixed_amounts, MttRefusal::CurrencyIsFixed)?;
        // Until it could start, the pool is still to come.
        let has_pool = self.clock.is_some() || (self.people() >= new.min_players && !new.sells_extras());
        if has_pool && changed.contains(&Deductions) {
            new.check_deductions_fit(self.turnout_at(new))?;
        }
        if has_pool && (changed.contains(&FixedPrizes) || changed.contains(&SidePrizes)) {
            new.check_extra_prizes_fit(self.turnout_at(new))?;
        }
        let shape_the_prizes = [
            BuyIn,
            Guarantee,
            Rebuy,
            AddOn,
            ReentryPrice,
            Payouts,
            RoundingUnit,
            Rounding,
            Awards,
            Satellite,
            Deductions,
            AddedMoney,
            EntryKinds,
            AddOnKinds,
            FixedPrizes,
            SidePrizes,
        ];
        if shape_the_prizes.iter().any(|setting| changed.contains(setting)) { self.check_no_deal() } else { Ok(()) }
    }

    /// A kind that has been sold, or a side prize that has been given, keeps its position in its list.
    fn check_rows_stay(&self, new: &Settings) -> Decision {
        for product in self.accounts.products() {
            let names = |it| Settings::kinds(it, product.item).map(|(_, name)| name).collect::<Vec<_>>();
            product.kind().map_or(Ok(()), |kind| check_row_stays(kind, &names(&self.settings), &names(new)))?;
        }
        let [old, new] = [&self.settings, new].map(|it| it.side_prizes.iter().map(|it| &*it.name).collect::<Vec<_>>());
        let mut given = self.side_winners.iter().filter(|(_, winners)| !winners.is_empty());
        given.try_for_each(|(&prize, _)| check_row_stays(prize, &old, &new))
    }
}

/// Another name in its position is a renaming, unless the list has also changed in length or has the old name elsewhere.
fn check_row_stays(number: u8, old: &[&str], new: &[&str]) -> Decision {
    let index = usize::from(number) - 1;
    let Some(&name) = old.get(index) else { return Ok(()) };
    let is_renamed = new.len() == old.len() && !new.contains(&name);
    ensure(new.get(index) == Some(&name) || is_renamed, MttRefusal::RowInUse { text: name.to_owned() })
}

impl PendingEvents<'_, '_> {
    pub(super) fn pay_as_typed(&mut self, as_typed: bool) -> Decision {
        let Payouts::Amounts { amounts, .. } = &self.settings.payouts else { return Err(MttRefusal::NoTypedPrizes) };
        let payouts = Payouts::Amounts { amounts: amounts.clone(), as_typed: Some(as_typed) };
        self.change_settings(Settings { payouts, ..self.mtt.settings.clone() }, None)
    }

    pub(super) fn change_settings(&mut self, new: Settings, earlier_payments: Option<EarlierPayments>) -> Decision {
        let (mtt, old, new) = (self.mtt, &self.mtt.settings, &new);
        let changed = setting::changed(new, old);
        if let Some(&setting) = changed.iter().find(|it| mtt.is_flight() && !it.is_a_flights_own()) {
            return Err(MttRefusal::SettingOfEvent { setting });
        }
        let is_bookkeeping = |it: &Setting| {
            BOOKKEEPING.contains(it)
                || (new.currency != old.currency && OTHER_AMOUNTS.contains(it))
                || (*it == Setting::Payouts && (new.pays_as_typed() || old.pays_as_typed()))
        };
        if changed.is_empty() || !changed.iter().all(is_bookkeeping) {
            mtt.check_not_over()?;
        }
        self.apply_settings(new, earlier_payments)
    }

    /// Even a flight that has ended follows, since its prices must be the event's.
    pub(super) fn follow_event(&mut self, new: &Settings, earlier_payments: Option<EarlierPayments>) -> Decision {
        self.emit(Event::FollowedEvent);
        self.apply_settings(new, earlier_payments)
    }

    fn apply_settings(&mut self, new: &Settings, earlier_payments: Option<EarlierPayments>) -> Decision {
        let (mtt, old) = (self.mtt, &self.mtt.settings);
        let changed = setting::changed(new, old);
        new.validate()?;
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        let players = mtt.people_today();
        let is_lowered = new.max_players < old.max_players;
        ensure(!is_lowered || players <= new.max_players, MttRefusal::MorePlayersThanLimit { players })?;

        mtt.check_may_change(new, &changed)?;

        self.settings = Cow::Owned(new.clone());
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

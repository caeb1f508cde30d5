//! What a new price means for the payments that were already taken.

use std::borrow::Cow;

use super::{Decision, PendingEvents};
use crate::mtt::{CashAfter, EarlierPayments, Event, Item, Mtt, MttRefusal, PriceChange, PriceQuestion, Settings};
use crate::poker::{Context, Payment};
use crate::{Money, PlayerId, Replay, Setting, count};

/// For an event with flights. `books` has all of their money in it, so that the director is asked once about the whole.
pub(in crate::mtt) fn change_event_settings(
    event: &Mtt,
    books: &Mtt,
    new: &Settings,
    answer: Option<EarlierPayments>,
    mut context: Context,
) -> Result<Vec<Event>, MttRefusal> {
    let mut own = PendingEvents::new(event, Context { rng: &mut context.rng, ..context });
    own.change_settings(new.clone(), answer)?;
    let mut events = own.into_events();

    let mut whole = PendingEvents::new(books, context);
    whole.settings = Cow::Borrowed(new);
    whole.emit(Event::SettingsChanged { settings: Box::new(new.clone()), changed: Vec::new() });
    whole.reprice(answer)?;
    if whole.into_events().iter().any(|it| matches!(it, Event::PriceCorrected { .. })) {
        let carried = &event.days.carried;
        let differences = event.differences_if_mistyped(new, |player| carried.purchases_of(player));
        events.push(Event::FlightPricesCorrected { differences });
    }
    Ok(events)
}

impl PendingEvents<'_, '_> {
    /// Follows the change of settings. The director is asked only where the two answers would book different cash.
    pub(super) fn reprice(&mut self, answer: Option<EarlierPayments>) -> Decision {
        let (old, new) = (&self.mtt.settings, &*self.settings);
        if !self.mtt.is_repriced_by(new) {
            return Ok(());
        }
        let differences = self.mtt.differences_if_mistyped(new, |_| usize::MAX);
        // A change of currency is always a corrected mistake, so the director is not asked.
        match answer.or((new.currency != old.currency).then_some(EarlierPayments::Mistyped)) {
            _ if differences.is_empty() => {}
            Some(EarlierPayments::Made) => {}
            Some(EarlierPayments::Mistyped) => self.emit(Event::PriceCorrected { differences }),
            None => return Err(MttRefusal::PriceChangeNeedsAnswer { question: self.question(differences).into() }),
        }
        Ok(())
    }

    fn question(&self, differences: Vec<Payment>) -> PriceQuestion {
        let (people, mut then) = (count(differences.len()), self.so_far());
        let if_made = then.cash_after();
        then.apply(&[Event::PriceCorrected { differences }], self.now);
        let (old, new) = (&self.mtt.settings, &self.settings);
        let kinds = [(Item::Entry, Setting::EntryKinds), (Item::AddOn, Setting::AddOnKinds)];
        let kinds = kinds.into_iter().flat_map(|(item, setting)| {
            let in_both = old.kinds(item).zip(new.kinds(item));
            in_both.map(move |((kind, _), _)| {
                ((setting, old.cost(kind) - old.bounty_on(item)), (setting, new.cost(kind) - new.bounty_on(item)))
            })
        });
        let changes = old.prices().into_iter().zip(new.prices()).chain(kinds);
        let changes = changes.map(|((setting, old), (_, new))| PriceChange { setting, old, new });
        let prices = changes.filter(|price| price.old != price.new).collect();
        PriceQuestion { prices, people, if_made, if_mistyped: then.cash_after() }
    }
}

impl Mtt {
    /// Whoever was booked at the mistyped price really paid the new one. A payment at some earlier price stands.
    /// Of each player's purchases, it looks at the `first` so many.
    fn differences_if_mistyped(&self, new: &Settings, first: impl Fn(PlayerId) -> usize) -> Vec<Payment> {
        let mut corrected = self.accounts.clone();
        corrected.retype_earlier_prices(self.settings.currency, new.currency);
        let differences = self.field.everyone().into_iter().map(|(player, entrant)| {
            let bought = ..first(player).min(self.accounts.of(player).len());
            let amount = new.collected(&corrected.of(player)[bought])
                - self.settings.collected(&self.accounts.of(player)[bought]);
            Payment { player, amount: amount.max(-entrant.paid) }
        });
        differences.filter(|difference| difference.amount != Money::ZERO).collect()
    }

    fn cash_after(&self) -> CashAfter {
        let sheet = self.cash_sheet();
        let to_hand_back = self.debts().map(|debt| (-debt.amount).max(Money::ZERO)).sum();
        CashAfter { in_the_drawer: sheet.in_the_drawer, still_owed: sheet.still_owed, to_hand_back }
    }
}

impl Settings {
    fn bounty_on(&self, item: Item) -> Money {
        self.bounty_amount() * u32::from(item.is_entry())
    }

    /// Each price as the director typed it.
    fn prices(&self) -> [(Setting, Money); 6] {
        [
            (Setting::BuyIn, self.buy_in),
            (Setting::Fee, self.fee.unwrap_or_default()),
            (Setting::Bounty, self.bounty_amount()),
            (Setting::ReentryPrice, self.reentry_price.map(|own| own.price).unwrap_or_default()),
            (Setting::Rebuy, self.cost(Item::Rebuy)),
            (Setting::AddOn, self.cost(Item::AddOn)),
        ]
    }
}

//! Rebuys and add-ons, and how an entry is paid for.

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, Item, Mtt, MttRefusal};
use crate::poker::{Correction, Paying};
use crate::{Instant, Money, PlayerId, Refusal, count};

impl Mtt {
    /// Whether the player could have a rebuy or an add-on now. Someone who is out could only rebuy.
    pub(in crate::mtt) fn check_purchase(&self, player: PlayerId, item: Item, now: Instant) -> Decision {
        self.check_not_over_for((item == Item::Rebuy).then_some(player))?;
        self.unless_over(self.check_terms_of_purchase(player, item, now))
    }

    fn check_terms_of_purchase(&self, player: PlayerId, item: Item, now: Instant) -> Decision {
        self.check_in_period(item, now)?;
        self.entrant(player)?;
        ensure(!self.seating.is_waiting(player), MttRefusal::StillWaiting { player })?;
        if self.is_out(player) {
            ensure(item == Item::Rebuy, Refusal::AlreadyOut { player })?;
            let exit = self.exits.of(player);
            ensure(exit.is_none_or(|exit| !exit.is_disqualified), MttRefusal::Disqualified { player })?;
            ensure(exit.is_none_or(|exit| exit.forfeited.is_none()), Refusal::AlreadyOut { player })?;
            ensure(self.seating.len() < self.seating.capacity(&self.settings), MttRefusal::NoSeatFree)?;
        }
        match self.settings.offer(item).and_then(|offer| offer.limit) {
            Some(max) if self.accounts.bought(player, item) >= max => Err(match item {
                Item::Rebuy => MttRefusal::RebuyLimit { player, max },
                _ => MttRefusal::AddOnLimit { player, max },
            }),
            _ => self.check_room_for_entries(1),
        }
    }

    pub(in crate::mtt) fn check_on_sale(&self, item: Item, now: Instant) -> Decision {
        self.check_not_over().and_then(|()| self.check_in_period(item, now))
    }

    fn check_in_period(&self, item: Item, now: Instant) -> Decision {
        self.check_no_deal()?;
        let by_item = |rebuy, add_on| if item == Item::Rebuy { rebuy } else { add_on };
        let offer = self.settings.offer(item).ok_or(by_item(MttRefusal::RebuysOff, MttRefusal::AddOnsOff))?;
        let level = offer.after_level;
        let has_opened = level == 0 || self.until_end_of_level(level, now).is_none();
        ensure(has_opened, by_item(MttRefusal::RebuysNotOpen { level }, MttRefusal::AddOnsNotOpen { level }))?;
        ensure(
            self.until_offer_closes(offer, now).is_some(),
            by_item(MttRefusal::RebuysClosed, MttRefusal::AddOnsClosed),
        )
    }
}

impl PendingEvents<'_, '_> {
    pub(super) fn buy(&mut self, player: PlayerId, item: Item, owing: Option<bool>) -> Decision {
        self.mtt.check_purchase(player, item, self.now)?;
        self.sell(vec![player], item, owing);
        if self.mtt.is_out(player) {
            self.emit(Event::Corrected { correction: Correction::Remove { player } });
            self.seat_again(player, self.seating.old_seat_if_free(player));
        }
        self.settle_field();
        self.play_on_if_reopened();
        Ok(())
    }

    pub(super) fn add_on_for_all(&mut self) -> Decision {
        let mtt = self.mtt;
        mtt.check_named()?;
        mtt.check_on_sale(Item::AddOn, self.now)?;
        let everyone = mtt.field.everyone().into_iter().map(|(player, _)| player);
        let players: Vec<PlayerId> =
            everyone.filter(|&it| mtt.check_purchase(it, Item::AddOn, self.now).is_ok()).collect();
        ensure(!players.is_empty(), MttRefusal::NobodyCanAddOn)?;
        mtt.check_room_for_entries(count(players.len()))?;
        self.sell(players, Item::AddOn, None);
        self.settle_field();
        Ok(())
    }

    pub(super) fn void_purchase(&mut self, player: PlayerId, item: Item) -> Decision {
        let mtt = self.mtt;
        mtt.check_no_deal()?;
        mtt.entrant(player)?;
        let latest = mtt.accounts.of(player).iter().rfind(|it| it.item == item && !item.is_entry());
        let refund = mtt.paid_for(player, *latest.ok_or(MttRefusal::NoSuchPurchase { player })?);
        self.emit(Event::PurchaseVoided { player, item, refund });
        self.settle_field();
        Ok(())
    }

    /// The entry was booked wrongly, so what changes hands is a correction and not a refund.
    pub(super) fn set_paying(&mut self, player: PlayerId, paying: Paying) -> Decision {
        let mtt = self.mtt;
        mtt.entrant(player)?;
        let &entry = mtt.accounts.around_latest_entry(player).1.first().ok_or(Refusal::NotRegistered { player })?;
        let is_other_tender = entry.tender != paying.into();
        if is_other_tender {
            mtt.check_no_deal()?;
        }
        let amount = self.settings.cost(entry.item) * u32::from(paying == Paying::Paid) - mtt.paid_for(player, entry);
        ensure(is_other_tender || amount != Money::ZERO, Refusal::NothingToChange)?;
        self.emit(Event::PayingSet { player, paying, amount });
        self.settle_field();
        Ok(())
    }

    fn sell(&mut self, players: Vec<PlayerId>, item: Item, owing: Option<bool>) {
        let paid = if owing.unwrap_or(self.settings.collect_later) { Money::ZERO } else { self.settings.cost(item) };
        self.emit(Event::Bought { players, item, paid });
    }
}

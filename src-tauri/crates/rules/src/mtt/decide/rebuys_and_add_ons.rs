//! Rebuys and add-ons, and how an entry is paid for.

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, Item, Mtt, MttRefusal, Product, Terms};
use crate::poker::{Correction, Paying};
use crate::{Instant, Money, PlayerId, Refusal, count};

impl Mtt {
    /// Whether the player could have a rebuy or an add-on now. Someone who is out could only rebuy.
    pub(in crate::mtt) fn check_purchase(&self, player: PlayerId, product: Product, now: Instant) -> Decision {
        self.check_not_over_for((product.item == Item::Rebuy).then_some(player))?;
        self.unless_over(self.check_terms_of_purchase(player, product, now))
    }

    /// The numbers of the further kinds of add-on that the player could have now.
    pub fn add_on_kinds_for(&self, player: PlayerId, now: Instant) -> Vec<u8> {
        let kinds = self.settings.kinds(Item::AddOn).map(|(product, _)| product);
        kinds.filter(|&it| self.check_purchase(player, it, now).is_ok()).filter_map(Product::kind).collect()
    }

    fn check_terms_of_purchase(&self, player: PlayerId, product: Product, now: Instant) -> Decision {
        let item = product.item;
        self.check_in_period(product, now)?;
        self.entrant(player)?;
        ensure(!self.seating.is_waiting(player), MttRefusal::StillWaiting { player })?;
        if self.is_out(player) {
            ensure(item == Item::Rebuy, Refusal::AlreadyOut { player })?;
            self.check_not_out_in_flight(player)?;
            let exit = self.exits.of(player);
            ensure(exit.is_none_or(|exit| !exit.is_disqualified), MttRefusal::Disqualified { player })?;
            ensure(exit.is_none_or(|exit| exit.forfeited.is_none()), Refusal::AlreadyOut { player })?;
            ensure(self.seating.len() < self.seating.capacity(&self.settings), MttRefusal::NoSeatFree)?;
        }
        let products = self.accounts.of(player).iter().map(|purchase| purchase.product);
        let bought = count(products.filter(|it| (it.item, it.kind()) == (item, product.kind())).count());
        match self.settings.offer(product).and_then(|offer| offer.limit) {
            Some(max) if bought >= max => Err(match item {
                Item::Rebuy => MttRefusal::RebuyLimit { player, max },
                _ => MttRefusal::AddOnLimit { player, max },
            }),
            _ => self.check_room_for_entries(1),
        }
    }

    pub(in crate::mtt) fn check_on_sale(&self, product: Product, now: Instant) -> Decision {
        self.check_not_over().and_then(|()| self.check_in_period(product, now))
    }

    fn check_in_period(&self, product: Product, now: Instant) -> Decision {
        self.check_no_deal()?;
        self.settings.check_has_kind(product)?;
        let by_item = |rebuy, add_on| if product.item == Item::Rebuy { rebuy } else { add_on };
        let offer = self.settings.offer(product).ok_or(by_item(MttRefusal::RebuysOff, MttRefusal::AddOnsOff))?;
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
    pub(super) fn rebuy(&mut self, player: PlayerId, owing: Option<bool>, bounty: Option<bool>) -> Decision {
        let product = match bounty {
            None => self.settings.usual_rebuy(),
            Some(false) => Item::Rebuy.into(),
            Some(true) => {
                self.settings.bounty.map(|_| Item::Rebuy.on(Terms::WithBounty)).ok_or(MttRefusal::NoBounty)?
            }
        };
        self.buy(player, product, owing)
    }

    pub(super) fn buy(&mut self, player: PlayerId, product: Product, owing: Option<bool>) -> Decision {
        self.mtt.check_purchase(player, product, self.now)?;
        // A knockout cannot stand where it would leave the player with no bounty on their head.
        let is_free_to_stand = self.settings.count_knockouts && self.settings.bounty.is_none();
        let is_comeback = self.mtt.is_out(player) && (product.terms == Terms::WithBounty || is_free_to_stand);
        self.sell(vec![player], product, owing, is_comeback);
        if self.mtt.is_out(player) {
            if !is_comeback {
                self.emit(Event::Corrected { correction: Correction::Remove { player } });
            }
            self.seat_again(player, self.seating.old_seat_if_free(player));
        }
        self.settle_field();
        self.play_on_if_reopened();
        Ok(())
    }

    pub(super) fn add_on_for_all(&mut self, add_on: Product) -> Decision {
        let mtt = self.mtt;
        mtt.check_named()?;
        mtt.check_on_sale(add_on, self.now)?;
        let everyone = mtt.field.everyone().into_iter().map(|(player, _)| player);
        let players: Vec<PlayerId> = everyone.filter(|&it| mtt.check_purchase(it, add_on, self.now).is_ok()).collect();
        ensure(!players.is_empty(), MttRefusal::NobodyCanAddOn)?;
        mtt.check_room_for_entries(count(players.len()))?;
        self.sell(players, add_on, None, false);
        self.settle_field();
        Ok(())
    }

    pub(super) fn void_purchase(&mut self, player: PlayerId, item: Item) -> Decision {
        let mtt = self.mtt;
        mtt.check_no_deal()?;
        mtt.entrant(player)?;
        let index = mtt.accounts.of(player).iter().rposition(|it| it.product.item == item && !item.is_entry());
        index.map_or(Ok(()), |index| mtt.check_bought_today(player, index))?;
        let latest = index.map(|index| &mtt.accounts.of(player)[index]);
        let refund = mtt.paid_for(player, *latest.ok_or(MttRefusal::NoSuchPurchase { player })?);
        self.emit(Event::PurchaseVoided { player, item, refund });
        if latest.is_some_and(|purchase| purchase.is_comeback) {
            self.clear_impossible_knockouts();
        }
        self.settle_field();
        Ok(())
    }

    /// The entry was booked wrongly, so what changes hands is a correction and not a refund.
    pub(super) fn set_paying(&mut self, player: PlayerId, paying: Paying) -> Decision {
        let mtt = self.mtt;
        mtt.entrant(player)?;
        let &entry = mtt.accounts.around_latest_entry(player).1.first().ok_or(Refusal::NotRegistered { player })?;
        mtt.check_bought_today(player, mtt.accounts.around_latest_entry(player).0.len())?;
        let is_other_tender = entry.tender != paying.into();
        if is_other_tender {
            mtt.check_no_deal()?;
        }
        let amount =
            self.settings.cost(entry.product) * u32::from(paying == Paying::Paid) - mtt.paid_for(player, entry);
        ensure(is_other_tender || amount != Money::ZERO, Refusal::NothingToChange)?;
        self.emit(Event::PayingSet { player, paying, amount });
        self.settle_field();
        Ok(())
    }

    fn sell(&mut self, players: Vec<PlayerId>, product: Product, owing: Option<bool>, is_comeback: bool) {
        let paid = if owing.unwrap_or(self.settings.collect_later) { Money::ZERO } else { self.settings.cost(product) };
        self.emit(Event::Bought { players, item: product.item, paid, terms: product.terms, is_comeback });
    }
}

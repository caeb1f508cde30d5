//! What everything costs and buys, read from the settings without the rules' own arithmetic.

use crate::night::*;

/// The director never lists more.
pub(super) const KINDS: u8 = 2;

pub(super) fn products() -> impl Iterator<Item = Product> {
    let kinds = [Item::Entry, Item::ReEntry, Item::AddOn]
        .into_iter()
        .flat_map(|item| (0..=KINDS).map(move |kind| item.of_kind(Some(kind).filter(|&it| it > 0))));
    kinds.chain([Item::Rebuy.into(), Item::Rebuy.on(Terms::WithBounty)])
}

/// The pool's part, the fee and the bounty.
pub(super) fn parts(settings: &Settings, Product { item, terms }: Product) -> [i64; 3] {
    let (none, fee) = (Money::ZERO, settings.fee.unwrap_or_default());
    let bounty = settings.bounty.map_or(none, |it| it.amount);
    let parts = match (item, terms) {
        (Item::AddOn, Terms::Kind(kind)) => {
            settings.add_on_kinds.get(usize::from(kind) - 1).map(|it| match it.for_staff {
                true => [none, it.offer.price + it.offer.fee, none],
                false => [it.offer.price, it.offer.fee, none],
            })
        }
        (_, Terms::Kind(kind)) => settings.entry_kinds.get(usize::from(kind) - 1).map(|it| [it.price, it.fee, bounty]),
        (Item::Entry, _) => Some([settings.buy_in, fee, bounty]),
        (Item::ReEntry, _) => Some([settings.reentry_price.map_or(settings.buy_in, |own| own.price), fee, bounty]),
        (Item::Rebuy, _) => {
            settings.rebuy.map(|it| [it.price, it.fee, if terms == Terms::WithBounty { bounty } else { none }])
        }
        (Item::AddOn, _) => settings.add_on.map(|it| [it.price, it.fee, none]),
    };
    parts.unwrap_or_default().map(|part| part.0)
}

/// What each deduction takes of `gross`.
pub(super) fn deducted(settings: &Settings, gross: i64, entries: i64) -> Vec<i64> {
    let (unit, mut left) = (settings.rounding_unit.unwrap_or(settings.currency.major_unit()).0, gross);
    let taken = settings.deductions.iter().map(|deduction| {
        let asked = match deduction.basis {
            Basis::Percent { share } => (i128::from(gross) * i128::from(share) / 10_000) as i64 / unit * unit,
            Basis::PerEntry { amount } => amount.0 * entries,
            Basis::Sum { amount } => amount.0,
        };
        let taken = asked.min(left);
        left -= taken;
        taken
    });
    taken.collect()
}

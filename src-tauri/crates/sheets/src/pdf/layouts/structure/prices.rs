//! On a structure sheet: where the price of an entry goes, what else is on sale, and what comes off the pool.

use gyoji_rules::mtt::{Offer, Satellite};
use gyoji_rules::{Chips, Money, Period, Structure};
use gyoji_words::messages::{cash, league, past_nights, settings, sheets};
use gyoji_words::{Label, MoneyFormat, Words};

use crate::pdf::block::Block;
use crate::pdf::layouts::parts::{DETAIL, Labelled};
use crate::pdf::pages::Pages;
use crate::pdf::theme::{BODY, GAP};
use crate::{StructureExtras, StructureSheet, wording};

/// How many items stand side by side.
pub(super) const ACROSS: usize = 3;

/// One cell of the grid: a labelled value, with any lines of small print under it.
struct Item {
    value: Labelled,
    details: Vec<String>,
}

/// Every price that this file prints.
pub(super) fn amounts(sheet: &StructureSheet) -> impl Iterator<Item = Money> {
    let extras = &sheet.extras;
    let seat = extras.satellite.and_then(|it| if let Satellite::Value { amount } = it { Some(amount) } else { None });
    let own = [extras.bounty.map(|it| it.amount), extras.guarantee, extras.reentry_price.map(|it| it.price), seat];
    let offers = [extras.rebuy, extras.add_on].map(|offer| offer.map(|it| it.price + it.fee));
    let entries = extras.entry_kinds.iter().map(|kind| kind.price + kind.fee);
    let add_ons = extras.add_on_kinds.iter().map(|kind| kind.offer.price + kind.offer.fee);
    let listed =
        entries.chain(add_ons).chain(extras.side_prizes.iter().map(|prize| prize.amount)).chain(extras.added_money);
    own.into_iter().chain(offers).flatten().chain([sheet.buy_in, extras.fee]).chain(listed)
}

pub(super) fn entry_cost(for_the_pool: Money, extras: &StructureExtras) -> Money {
    for_the_pool + extras.fee + bounty(extras)
}

fn bounty(extras: &StructureExtras) -> Money {
    extras.bounty.map(|bounty| bounty.amount).unwrap_or_default()
}

pub(super) fn parts_of_the_price(
    pages: &Pages,
    sheet: &StructureSheet,
    money: MoneyFormat,
    words: &Words,
) -> Option<Block> {
    let extras = &sheet.extras;
    if extras.awards.is_some() || entry_cost(sheet.buy_in, extras) == sheet.buy_in {
        return None;
    }
    let bounty = extras.bounty.map(|bounty| {
        let amount = money.amount(bounty.amount);
        let amount = if bounty.progressive { words.say(sheets::Progressive { amount: &amount }) } else { amount };
        plain(words.say(sheets::BOUNTY_PART), amount)
    });
    let fee = (extras.fee != Money::ZERO).then(|| plain(words.say(sheets::FEE_PART), money.amount(extras.fee)));
    grid(pages, [Some(plain(words.say(sheets::POOL_PART), money.amount(sheet.buy_in))), bounty, fee])
}

pub(super) fn offers(pages: &Pages, sheet: &StructureSheet, money: MoneyFormat, words: &Words) -> Option<Block> {
    let extras = &sheet.extras;
    let shown = |amount| extras.awards.is_none().then(|| money.amount(amount));
    let priced = |cost, Chips(chips)| match shown(cost) {
        Some(price) => words.say(sheets::ChipsFor { chips, price: &price }),
        None => words.say(sheets::Chips { chips }),
    };
    let offer = |label, offer: Offer| {
        let bounty = bounty(extras) * u32::from(offer.bounty);
        let note = (bounty > Money::ZERO).then(|| words.say(league::WITH_NEW_BOUNTY));
        let details = note.into_iter().chain(conditions(offer, &sheet.structure, words)).collect();
        Item { details, ..plain(label, priced(offer.price + offer.fee + bounty, offer.chips)) }
    };
    let satellite = extras.satellite.and_then(|satellite| match satellite {
        Satellite::Seats { seats } => Some(words.say(sheets::SatelliteSeats { count: seats.into() })),
        Satellite::Value { amount } => shown(amount).map(|amount| words.say(sheets::SeatForEvery { amount: &amount })),
    });
    let items = [
        extras.rebuy.map(|rebuy| offer(words.say(cash::ITEM_REBUY), rebuy)),
        extras
            .reentry_price
            .map(|own| plain(words.say(sheets::EACH_REENTRY), priced(entry_cost(own.price, extras), own.chips))),
        extras.add_on.map(|add_on| offer(words.say(cash::ITEM_ADD_ON), add_on)),
        extras.guarantee.and_then(shown).map(|amount| plain(words.say(settings::GUARANTEE), amount)),
        satellite.map(|seats| plain(words.say(settings::SATELLITE), seats)),
    ];
    let entries = extras
        .entry_kinds
        .iter()
        .map(|it| plain(it.name.clone(), priced(it.price + it.fee + bounty(extras), it.chips)));
    let add_ons = extras.add_on_kinds.iter().map(|kind| {
        let mut item = offer(kind.name.clone(), kind.offer);
        item.details.extend(kind.for_staff.then(|| words.say(league::GOES_TO_STAFF)));
        item
    });
    grid(pages, items.into_iter().chain(entries.chain(add_ons).map(Some)))
}

/// The deductions, added money and side prizes.
pub(super) fn pool(pages: &Pages, sheet: &StructureSheet, money: MoneyFormat, words: &Words) -> Option<Block> {
    let extras = Some(&sheet.extras).filter(|extras| extras.awards.is_none())?;
    let noted =
        |name: &str, value, note: Label| Item { details: vec![words.say(note)], ..plain(name.to_owned(), value) };
    let deductions = extras
        .deductions
        .iter()
        .map(|it| noted(&it.name, wording::basis(words, it, money.currency()), league::OFF_THE_POOL));
    let added = extras.added_money.map(|amount| plain(words.say(settings::ADDED_MONEY), money.amount(amount)));
    let side_prizes =
        extras.side_prizes.iter().map(|it| noted(&it.name, money.amount(it.amount), past_nights::SIDE_PRIZE));
    grid(pages, deductions.chain(added).chain(side_prizes).map(Some))
}

fn conditions(offer: Offer, structure: &Structure, words: &Words) -> Vec<String> {
    let mut from_last_level = structure.schedule().skip_while(|row| row.level != Some(offer.through_level));
    let has_break = from_last_level.nth(1).is_some_and(|row| matches!(row.period, Period::Break { .. }));
    let level = offer.through_level.into();
    let through = if offer.through_break && has_break {
        words.say(sheets::ThroughBreak { level })
    } else {
        words.say(sheets::ThroughLevel { level })
    };
    let limit = match offer.limit {
        Some(limit) => words.say(sheets::UpTo { limit: limit.into() }),
        None => words.say(sheets::UNLIMITED),
    };
    let after = (offer.after_level > 0).then(|| words.say(sheets::AfterLevel { level: offer.after_level.into() }));
    [Some(limit), after, Some(through)].into_iter().flatten().collect()
}

fn plain(label: String, value: String) -> Item {
    Item { value: Labelled { label, value, style: BODY.bold() }, details: Vec::new() }
}

/// Sets the items that are present in rows. `None` if there are none.
fn grid(pages: &Pages, items: impl IntoIterator<Item = Option<Item>>) -> Option<Block> {
    let width = pages.column_width(ACROSS);
    let block = |item: &Item| {
        let details = item.details.iter().map(|detail| Block::text(detail, DETAIL, width));
        item.value.block(width).then(Block::stack(details))
    };
    let items: Vec<_> = items.into_iter().flatten().collect();
    let rows = items.chunks(ACROSS).map(|row| Block::across(row.iter().map(block), pages.column_step(ACROSS)));
    rows.reduce(|above, row| above.then(Block::space(GAP)).then(row))
}

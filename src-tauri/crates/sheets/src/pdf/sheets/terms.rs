//! On a structure sheet: where the price of an entry goes, and what else is on sale.

use gyoji_rules::mtt::{Offer, Satellite};
use gyoji_rules::{Chips, Money, Period, Structure};

use super::parts::{DETAIL, Fact};
use crate::figures::{MoneyFormat, grouped};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::theme::{BODY, GAP};
use crate::words::Words;
use crate::{FloorTerms, StructureSheet};

pub(super) const ACROSS: usize = 3;

struct Term {
    fact: Fact,
    details: Vec<String>,
}

pub(super) fn amounts(sheet: &StructureSheet) -> impl Iterator<Item = Money> {
    let floor = &sheet.floor;
    let seat = floor.satellite.and_then(|it| if let Satellite::Value { amount } = it { Some(amount) } else { None });
    let own = [floor.bounty.map(|it| it.amount), floor.guarantee, floor.reentry_price.map(|it| it.price), seat];
    let offers = [floor.rebuy, floor.add_on].map(|offer| offer.map(|it| it.price + it.fee));
    own.into_iter().chain(offers).flatten().chain([sheet.buy_in, floor.fee])
}

pub(super) fn entry_cost(for_the_pool: Money, floor: &FloorTerms) -> Money {
    for_the_pool + floor.fee + floor.bounty.map(|bounty| bounty.amount).unwrap_or_default()
}

pub(super) fn parts_of_the_price(
    pages: &Pages,
    sheet: &StructureSheet,
    money: MoneyFormat,
    words: &Words,
) -> Option<Block> {
    let (floor, words) = (&sheet.floor, &words.floor);
    if floor.awards.is_some() || entry_cost(sheet.buy_in, floor) == sheet.buy_in {
        return None;
    }
    let bounty = floor.bounty.map(|bounty| {
        let amount = money.printed(bounty.amount);
        plain(words.bounty_part, if bounty.progressive { (words.progressive)(&amount) } else { amount })
    });
    let fee = (floor.fee != Money::ZERO).then(|| plain(words.fee, money.printed(floor.fee)));
    grid(pages, [Some(plain(words.to_the_pool, money.printed(sheet.buy_in))), bounty, fee])
}

pub(super) fn offers(pages: &Pages, sheet: &StructureSheet, money: MoneyFormat, words: &Words) -> Option<Block> {
    let floor = &sheet.floor;
    let shown = |amount| floor.awards.is_none().then(|| money.printed(amount));
    let priced = |cost, chips: Chips| {
        let chips = (words.floor.chips)(&grouped(chips.0));
        shown(cost).map(|cost| (words.floor.priced)(&cost, &chips)).unwrap_or(chips)
    };
    let offer = |label, offer: Offer| Term {
        details: conditions(offer, &sheet.structure, words),
        ..plain(label, priced(offer.price + offer.fee, offer.chips))
    };
    let satellite = floor.satellite.and_then(|satellite| match satellite {
        Satellite::Seats { seats } => Some((words.floor.seats)(seats)),
        Satellite::Value { amount } => shown(amount).map(|amount| (words.floor.seat_for_every)(&amount)),
    });
    let terms = [
        floor.rebuy.map(|rebuy| offer(words.floor.rebuy, rebuy)),
        floor
            .reentry_price
            .map(|own| plain(words.floor.each_re_entry, priced(entry_cost(own.price, floor), own.chips))),
        floor.add_on.map(|add_on| offer(words.floor.add_on, add_on)),
        floor.guarantee.and_then(shown).map(|amount| plain(words.floor.guarantee, amount)),
        satellite.map(|seats| plain(words.floor.satellite, seats)),
    ];
    grid(pages, terms)
}

fn conditions(offer: Offer, structure: &Structure, words: &Words) -> Vec<String> {
    let mut from_last_level = structure.schedule().skip_while(|row| row.level != Some(offer.through_level));
    let has_break = from_last_level.nth(1).is_some_and(|row| matches!(row.period, Period::Break { .. }));
    let through = if offer.through_break && has_break { words.floor.through_break } else { words.through_level };
    let limit = offer.limit.map_or_else(|| words.floor.unlimited.to_owned(), words.floor.up_to);
    let after = (offer.after_level > 0).then(|| (words.floor.after_level)(offer.after_level));
    [Some(limit), after, Some(through(offer.through_level))].into_iter().flatten().collect()
}

fn plain(label: &'static str, value: String) -> Term {
    Term { fact: Fact { label, value, style: BODY.bold() }, details: Vec::new() }
}

/// Those that there are, in rows.
fn grid(pages: &Pages, terms: impl IntoIterator<Item = Option<Term>>) -> Option<Block> {
    let width = pages.column_width(ACROSS);
    let block = |term: &Term| {
        let details = term.details.iter().map(|detail| Block::text(detail, DETAIL, width));
        term.fact.block(width).then(Block::stack(details))
    };
    let terms: Vec<_> = terms.into_iter().flatten().collect();
    let rows = terms.chunks(ACROSS).map(|row| Block::across(row.iter().map(block), pages.column_step(ACROSS)));
    rows.reduce(|above, row| above.then(Block::space(GAP)).then(row))
}

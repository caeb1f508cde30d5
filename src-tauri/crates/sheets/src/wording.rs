//! The words for values that several sheets, spreadsheets and summaries show alike.

use gyoji_rules::mtt::{Basis, Deduction, Item, Sale, Tender};
use gyoji_rules::quiz::Status;
use gyoji_rules::{Award, Currency, Money};
use gyoji_words::messages::{cash, cash_sheet, common, desk, league, quiz_sheets, sheets};
use gyoji_words::{MoneyFormat, Words};

use crate::{GameStatus, Remark, ResultRow, Results, Round};

/// Why a poker game's results are not final, and whether its draw used a fixed seed.
pub(crate) fn results_notices(words: &Words, results: &Results) -> Vec<String> {
    let status = match results.status {
        GameStatus::InPlay => Some(sheets::IN_PLAY),
        GameStatus::Finished => None,
        GameStatus::Cancelled => Some(sheets::CANCELLED),
    };
    status.into_iter().chain(results.seeded.then_some(sheets::SEEDED)).map(|notice| words.say(notice)).collect()
}

/// Why a quiz round's results are not final.
pub(crate) fn round_notice(words: &Words, round: &Round) -> Option<String> {
    Some(words.say(match round.status {
        Status::Registering => quiz_sheets::NOT_STARTED,
        Status::Running => sheets::IN_PLAY,
        Status::Tied | Status::SuddenDeath => quiz_sheets::TIED,
        Status::Cancelled => quiz_sheets::CANCELLED,
        Status::Completed => return None,
    }))
}

/// `None` for someone who was still in when the game was cancelled.
pub(crate) fn place(words: &Words, row: &ResultRow, status: GameStatus) -> Option<String> {
    match row.place {
        Some(place) if row.tied => Some(words.say(common::Tied { place: place.into() })),
        Some(place) => Some(words.ordinal(place)),
        None => (status == GameStatus::InPlay).then(|| words.say(desk::STILL_PLAYING)),
    }
}

/// `None` for someone who won nothing.
pub(crate) fn prize(words: &Words, row: &ResultRow, money: MoneyFormat) -> Option<String> {
    let cash = row.prize.filter(|&prize| prize != Money::ZERO).map(|prize| money.amount(prize));
    row.extras.award.as_ref().map(|it| award(words, it)).or(cash)
}

pub(crate) fn award(words: &Words, award: &Award) -> String {
    match *award {
        Award::Points { points } => words.say(common::Points { count: points.into() }),
        Award::Tickets { tickets } => words.say(common::Tickets { count: tickets.into() }),
        Award::Text { ref text } => text.clone(),
    }
}

pub(crate) fn remark(words: &Words, row: &ResultRow) -> Option<String> {
    Some(words.say(match row.extras.remark? {
        Remark::WonSeat => sheets::WON_SEAT,
        Remark::Disqualified => cash::DISQUALIFIED,
    }))
}

/// A further kind of entry or add-on goes by its own name.
pub(crate) fn item(words: &Words, sale: &Sale) -> String {
    let usual = words.say(match sale.item {
        Item::Entry => cash::ITEM_ENTRY,
        Item::ReEntry => cash::ITEM_RE_ENTRY,
        Item::Rebuy => cash::ITEM_REBUY,
        Item::AddOn => cash::ITEM_ADD_ON,
    });
    match &sale.name {
        Some(name) => with_note(words, name, (sale.item == Item::ReEntry).then_some(usual)),
        None => usual,
    }
}

/// Amounts in several currencies are listed, and never added up.
pub(crate) fn amounts(words: &Words, amounts: &[(Money, Currency)]) -> String {
    words.phrases(amounts.iter().map(|&(amount, currency)| words.figures.money(amount, currency)))
}

/// `10%`, `$2 an entry` or `$15`.
pub(crate) fn basis(words: &Words, deduction: &Deduction, currency: Currency) -> String {
    match deduction.basis {
        Basis::Percent { share } => words.say(league::ShareOfPool { percent: &words.figures.decimal(share, 2) }),
        Basis::PerEntry { amount } => {
            words.say(league::AmountPerEntry { amount: &words.figures.money(amount, currency) })
        }
        Basis::Sum { amount } => words.figures.money(amount, currency),
    }
}

pub(crate) fn tender(words: &Words, tender: Tender) -> String {
    words.say(match tender {
        Tender::Cash => cash_sheet::CASH,
        Tender::Ticket => cash::PAYING_TICKET,
        Tender::Free => cash::PAYING_FREE,
    })
}

/// `Aoi (Disqualified)`, or just `Aoi`.
pub(crate) fn with_note(words: &Words, text: &str, note: Option<String>) -> String {
    note.map_or_else(|| text.to_owned(), |note| words.say(common::WithNote { text, note: &note }))
}

//! The reply to `cash_sheet`.

use gyoji_club::rules::mtt::{self, Mtt};
use gyoji_club::rules::poker::{Paying, SidePrizeView};
use serde::Serialize;

use super::ids::{IdsOnly, ids};
use crate::json;
use crate::settings::Award;

#[derive(Serialize)]
pub(super) struct CashSheet {
    cash_taken: i64,
    tickets_taken: i64,
    still_owed: i64,
    added_money: i64,
    money_in: i64,
    overlay: i64,
    prizes: i64,
    bounties: i64,
    fees: i64,
    refunds: i64,
    gross_pool: i64,
    prize_pool: i64,
    deductions: Vec<Line>,
    for_staff: Vec<Line>,
    kept_back: i64,
    smaller_bags: i64,
    paid_beyond_pool: i64,
    side_prizes: Vec<SidePrize>,
    handed_over: i64,
    in_the_drawer: i64,
    sales: Vec<Sale>,
    accounts: Vec<Account>,
    knockouts: Vec<Knockout>,
}

#[derive(Serialize)]
struct Line {
    name: String,
    amount: i64,
}

#[derive(Serialize)]
struct SidePrize {
    name: String,
    amount: i64,
    players: Vec<u32>,
}

#[derive(Serialize)]
struct Sale {
    item: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    tender: mtt::Tender,
    count: u32,
    amount: i64,
}

#[derive(Serialize)]
struct Account {
    player: u32,
    entries: u32,
    rebuys: u32,
    add_ons: u32,
    paying: Paying,
    paid: i64,
    owes: i64,
    bounty_on_head: Option<i64>,
    bounties_won: i64,
    prize: i64,
    due: i64,
    award: Option<Award>,
    award_due: bool,
}

#[derive(Serialize)]
struct Knockout {
    player: u32,
    by: Vec<u32>,
    bounty: i64,
}

impl CashSheet {
    pub(super) fn of(mtt: &Mtt) -> Self {
        let sheet = mtt.cash_sheet();
        let sale = |sale: &mtt::Sale| Sale {
            item: json::name(sale.item),
            name: sale.name.clone(),
            tender: sale.tender,
            count: sale.count,
            amount: sale.amount.0,
        };
        let knockout =
            |line: &mtt::KnockoutLine| Knockout { player: line.player.id.0, by: ids(&line.by), bounty: line.bounty.0 };
        let line = |line: &mtt::NamedAmount| Line { name: line.name.clone(), amount: line.amount.0 };
        let side_prize =
            |it: SidePrizeView| SidePrize { name: it.name, amount: it.amount.0, players: ids(&it.winners) };
        Self {
            cash_taken: sheet.cash_taken.0,
            tickets_taken: sheet.tickets_taken.0,
            still_owed: sheet.still_owed.0,
            added_money: sheet.added_money.0,
            money_in: sheet.money_in.0,
            overlay: sheet.overlay.0,
            prizes: sheet.prizes.0,
            bounties: sheet.bounties.0,
            fees: sheet.fees.0,
            refunds: sheet.refunds.0,
            gross_pool: sheet.gross_pool.0,
            prize_pool: mtt.prize_pool().0,
            deductions: sheet.deductions.iter().map(line).collect(),
            for_staff: sheet.for_staff.iter().map(line).collect(),
            kept_back: sheet.kept_back.0,
            smaller_bags: sheet.smaller_bags.0,
            paid_beyond_pool: sheet.paid_beyond_pool.0,
            side_prizes: mtt.side_prize_views(&IdsOnly).into_iter().map(side_prize).collect(),
            handed_over: sheet.handed_over.0,
            in_the_drawer: sheet.in_the_drawer.0,
            sales: sheet.sales.iter().map(sale).collect(),
            accounts: mtt.accounts(&IdsOnly).into_iter().map(Account::of).collect(),
            knockouts: mtt.knockouts(&IdsOnly).iter().rev().map(knockout).collect(),
        }
    }
}

impl Account {
    fn of(account: mtt::Account) -> Self {
        Self {
            player: account.person.id.0,
            entries: account.entries,
            rebuys: account.rebuys,
            add_ons: account.add_ons,
            paying: account.paying,
            paid: account.paid.0,
            owes: account.owes.0,
            bounty_on_head: account.bounty_on_head.map(|bounty| bounty.0),
            bounties_won: account.bounties_won.0,
            prize: account.prize.0,
            due: account.due.0,
            award: account.award.map(Into::into),
            award_due: account.is_award_due,
        }
    }
}

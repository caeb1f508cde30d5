//! The cash sheet, with totals that do not balance. `gyoji-cli`'s tests print real tournaments.

use gyoji_rules::Money;
use gyoji_rules::mtt::CashSheet;
use gyoji_sheets::{CashReport, GameStatus, Sheet};
use gyoji_words::Language;

use crate::fixtures::print;
use crate::poppler::{self, assert_contains};

#[test]
fn sides_that_differ_are_never_called_balanced() {
    let totals = CashSheet {
        is_flight: false,
        smaller_bags: Money::ZERO,
        sales: Vec::new(),
        cash_taken: Money(9_000),
        tickets_taken: Money::ZERO,
        still_owed: Money::ZERO,
        money_in: Money(9_000),
        overlay: Money::ZERO,
        prizes: Money(9_001),
        bounties: Money::ZERO,
        fees: Money::ZERO,
        refunds: Money::ZERO,
        total_in: Money(9_000),
        total_out: Money(9_001),
        handed_over: Money::ZERO,
        in_the_drawer: Money(9_000),
        added_money: Money::ZERO,
        paid_beyond_pool: Money::ZERO,
        gross_pool: Money(9_000),
        deductions: Vec::new(),
        for_staff: Vec::new(),
        kept_back: Money::ZERO,
        for_the_house: Money::ZERO,
    };
    let cash = CashReport {
        status: GameStatus::Finished,
        totals,
        side_prizes: Vec::new(),
        accounts: Vec::new(),
        knockouts: Vec::new(),
    };
    let text = poppler::text(&print(&Sheet::Cash(cash), Language::english()));
    assert_contains(&text, "Total ¥9,000 Total ¥9,001\nThe two sides differ by ¥1.");
    assert!(!text.contains("Balanced"), "{text}");
}

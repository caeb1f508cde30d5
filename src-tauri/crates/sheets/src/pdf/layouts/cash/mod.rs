//! The cash sheet: the two sides of the books, and the lists that they come from.

mod lists;

use gyoji_rules::mtt::CashSheet;
use gyoji_rules::{Currency, Money};
use gyoji_words::messages::{cash, cash_sheet, festival, league, settings, sheets};
use gyoji_words::{Label, MoneyFormat, Words};

use self::lists::ROW_HEIGHT;
use super::parts::{DETAIL, Labelled, labelled_row, notice};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::{Line, Style};
use crate::pdf::theme::{BODY, FIGURE, GAP, INK_RULE, LABEL, SUBHEAD, TIGHT_GAP};
use crate::{CashReport, GameStatus};

pub(super) fn lay_out(pages: &mut Pages, report: &CashReport, currency: Currency, words: &Words) {
    let (totals, money) = (&report.totals, words.figures.money_format(currency, amounts(report)));
    match report.status {
        GameStatus::InPlay => pages.push(notice(&words.say(cash_sheet::IN_PLAY), pages.width())),
        GameStatus::Cancelled => pages.push(notice(&words.say(sheets::CANCELLED), pages.width())),
        GameStatus::Finished => {}
    }
    let figures = [
        (words.say(cash_sheet::MONEY_IN), totals.money_in),
        (words.say(cash_sheet::HANDED_OVER), totals.handed_over),
        (words.say(cash::IN_THE_DRAWER), totals.in_the_drawer),
    ];
    pages.push(labelled_row(
        pages,
        &figures.map(|(label, it)| Labelled { label, value: money.amount(it), style: FIGURE }),
    ));
    pages.gap();
    pages.push(sides(pages, totals, money, words).then(Block::space(TIGHT_GAP)));
    pages.push(match totals.total_in - totals.total_out {
        Money::ZERO => Block::text(&words.say(cash_sheet::BALANCES), DETAIL, pages.width()),
        difference => {
            let text = words.say(cash_sheet::DoesNotBalance { difference: &money.amount(difference.max(-difference)) });
            Block::space(GAP).then(notice(&text, pages.width()))
        }
    });
    lists::sales(pages, &totals.sales, money, words);
    lists::side_prizes(pages, &report.side_prizes, money, words);
    lists::accounts(pages, &report.accounts, money, words);
    lists::knockouts(pages, &report.knockouts, money, words);
}

/// Every other amount on the sheet is a sum of these.
fn amounts(report: &CashReport) -> impl Iterator<Item = Money> {
    let CashSheet { cash_taken, tickets_taken, still_owed, overlay, prizes, bounties, fees, refunds, .. } =
        report.totals;
    [cash_taken, tickets_taken, still_owed, overlay, prizes, bounties, fees, refunds, report.totals.handed_over]
        .into_iter()
        .chain([
            report.totals.in_the_drawer,
            report.totals.added_money,
            report.totals.kept_back,
            report.totals.smaller_bags,
            report.totals.paid_beyond_pool,
        ])
        .chain(report.totals.deductions.iter().map(|line| line.amount))
        .chain(report.side_prizes.iter().map(|prize| prize.amount))
        .chain(report.totals.sales.iter().map(|sale| sale.each))
        .chain(report.accounts.iter().flat_map(|it| [it.paid, it.owes, it.bounties_won, it.prize, it.due]))
        .chain(report.knockouts.iter().map(|line| line.bounty))
}

fn sides(pages: &Pages, totals: &CashSheet, money: MoneyFormat, words: &Words) -> Block {
    let width = pages.column_width(2);
    let side = |title: Label, lines: Vec<(String, Money)>, total| {
        let amounts = Vec::from_iter(lines.iter().map(|line| line.1).chain([total]).map(|it| money.amount(it)));
        let widest = amounts.iter().map(|it| Line::new(it, SUBHEAD).width()).fold(0.0, f32::max);
        let amounts = Width::Points(widest.ceil().min(width / 2.0));
        let columns = [Column::left(words.say(title), Width::Share(1.0)), Column::right("", amounts)];
        let table = Table::new(columns, width, ROW_HEIGHT);
        let rows = lines
            .into_iter()
            .map(|(label, amount)| table.row([(&label, BODY), (&money.amount(amount), quiet_if_zero(amount))]));
        let total = table.unruled_row([(&words.say(sheets::TOTAL), SUBHEAD), (&money.amount(total), SUBHEAD)]);
        Block::stack([table.header(LABEL), Block::stack(rows), Block::rule(width, INK_RULE), total])
    };
    let line = |label: Label, amount| Some((words.say(label), amount));
    let if_any = |label, amount| line(label, amount).filter(|_| amount != Money::ZERO);
    let came_in = [
        line(cash_sheet::CASH_TAKEN, totals.cash_taken),
        line(cash_sheet::TICKETS_TAKEN, totals.tickets_taken),
        line(cash_sheet::STILL_OWED, totals.still_owed),
        if_any(settings::ADDED_MONEY, totals.added_money),
        line(cash_sheet::OVERLAY, totals.overlay - totals.paid_beyond_pool),
        if_any(league::PAID_BEYOND_POOL, totals.paid_beyond_pool),
    ];
    let deductions = totals.deductions.iter().map(|it| Some((it.name.clone(), it.amount)));
    let for_staff =
        totals.for_staff.iter().map(|it| Some((words.say(league::ForStaffLine { name: &it.name }), it.amount)));
    let prizes = if totals.is_flight { festival::TO_THE_EVENT } else { cash::PRIZES };
    let smaller_bags = if_any(festival::SMALLER_BAGS, totals.smaller_bags);
    let goes_out =
        [line(prizes, totals.prizes - totals.smaller_bags), smaller_bags, line(cash::BOUNTIES, totals.bounties)]
            .into_iter()
            .chain(deductions)
            .chain(for_staff)
            .chain([
                if_any(league::KEPT_BACK, totals.kept_back),
                line(cash::FEES, totals.for_the_house),
                line(cash::REFUNDS, totals.refunds),
            ]);
    let (came_in, goes_out) = (came_in.into_iter().flatten().collect(), goes_out.flatten().collect());
    let sides =
        [side(cash_sheet::SIDE_IN, came_in, totals.total_in), side(cash_sheet::SIDE_OUT, goes_out, totals.total_out)];
    Block::across(sides, pages.column_step(2))
}

fn quiet_if_zero(amount: Money) -> Style {
    if amount == Money::ZERO { DETAIL } else { BODY }
}

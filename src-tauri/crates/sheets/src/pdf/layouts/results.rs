//! Places and prizes, and what each player bought.

use gyoji_rules::deal_methods::DealMethod;
use gyoji_rules::{Currency, Money};
use gyoji_words::messages::{cash, desk, league, settings, sheets};
use gyoji_words::{MoneyFormat, Words};

use super::parts::{DETAIL, Labelled, affiliation_column, count_or_blank, labelled_row, notice, push_empty_list};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::{Line, Style};
use crate::pdf::theme::{BODY, FIGURE, GOLD, LABEL, TIGHT_GAP, WINNER};
use crate::{GameStatus, ResultRow, Results, RowExtras, wording};

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, results: &Results, currency: Currency, words: &Words) {
    let money = money_format(results, currency, words);
    push_notices(pages, results, words);
    if let Some((method, left)) = results.extras.deal {
        pages.push(notice(&deal(method, left, money, words), pages.width()));
    }
    pages.push(labelled_row(pages, &summary(results, money, words)));
    pages.gap();

    if results.rows.is_empty() {
        let why = if results.extras.heads_left.is_some() { sheets::NO_NAMES } else { sheets::NO_ENTRIES };
        return push_empty_list(pages, &words.say(why));
    }
    list(pages, results, money, words);
    for prize in &results.side_prizes {
        let winners = words.list(prize.winners.iter().map(|winner| winner.name.as_str()));
        let text = words.say(league::SidePrizeIncluded {
            name: &prize.name,
            amount: &money.amount(prize.amount),
            winners: &winners,
        });
        pages.push(Block::space(TIGHT_GAP).then(Block::text(&text, DETAIL, pages.width())));
    }
}

fn deal(method: DealMethod, left_to_play: Money, money: MoneyFormat, words: &Words) -> String {
    let method = words.say(match method {
        DealMethod::Icm => sheets::DEAL_ICM,
        DealMethod::ChipChop => sheets::DEAL_CHIP_CHOP,
        DealMethod::Even => sheets::DEAL_EVEN,
        DealMethod::Typed => sheets::DEAL_TYPED,
    });
    if left_to_play == Money::ZERO {
        return method;
    }
    words.sentences([method, words.say(sheets::LeftToPlay { amount: &money.amount(left_to_play) })])
}

pub(super) fn money_format<'a>(results: &Results, currency: Currency, words: &'a Words) -> MoneyFormat<'a> {
    let prizes = results.rows.iter().flat_map(|row| [row.prize.unwrap_or_default(), row.extras.bounties]);
    let left_to_play = results.extras.deal.map(|(_, left)| left);
    words.figures.money_format(currency, prizes.chain(left_to_play).chain([results.buy_in, results.prize_pool]))
}

pub(super) fn push_notices(pages: &mut Pages, results: &Results, words: &Words) {
    for text in wording::results_notices(words, results) {
        pages.push(notice(&text, pages.width()));
    }
}

fn summary(results: &Results, money: MoneyFormat, words: &Words) -> Vec<Labelled> {
    let of_money = [
        Labelled {
            label: words.say(desk::PRIZE_POOL),
            value: money.amount(results.prize_pool),
            style: FIGURE.coloured(GOLD),
        },
        Labelled { label: words.say(settings::BUY_IN), value: money.amount(results.buy_in), style: FIGURE },
    ];
    let mut values: Vec<_> = of_money.into_iter().filter(|_| !results.extras.has_awards).collect();
    values.push(Labelled { label: words.say(sheets::ENTRIES), value: words.number(results.entries), style: FIGURE });
    if results.status == GameStatus::InPlay {
        let unplaced = results.rows.iter().filter(|row| row.place.is_none()).count() as u64;
        let left = results.extras.heads_left.map_or(unplaced, u64::from);
        values.push(Labelled { label: words.say(desk::PLAYERS_LEFT), value: words.number(left), style: FIGURE });
    }
    values
}

pub(super) fn prize_column(results: &Results, money: MoneyFormat, words: &Words) -> Column {
    let top_prize = results.rows.iter().filter_map(|row| row.prize).max().unwrap_or_default();
    Column::right(
        words.say(desk::PRIZE),
        Width::Points(Line::new(&money.amount(top_prize), WINNER).width().clamp(64.0, 128.0)),
    )
}

fn list(pages: &mut Pages, results: &Results, money: MoneyFormat, words: &Words) {
    let figures = |row: &ResultRow| {
        let RowExtras { rebuys, add_ons, knockouts, bounties, .. } = row.extras;
        let [re_entries, rebuys, add_ons, knockouts] =
            [row.re_entries, rebuys, add_ons, knockouts].map(|count| count_or_blank(count, words));
        [re_entries, rebuys, add_ons, knockouts, money.unless_zero(bounties)]
    };
    let figures: Vec<_> = results.rows.iter().map(figures).collect();
    let fitted = |label, index: usize| Column::fitted(label, figures.iter().map(|row| &row[index]), BODY, 56.0);
    let extras = results.extras;
    let is_plain = !(extras.has_rebuys || extras.has_add_ons || extras.has_knockouts || extras.heads_left.is_some());
    let columns = [
        Column::right(words.say(desk::PLACE), Width::Points(54.0)),
        Column::left(words.say(sheets::NAME), Width::Share(3.0)),
        affiliation_column(results.rows.iter().map(|row| &row.affiliation), words),
        if is_plain {
            Column::right(words.say(desk::REENTRIES), Width::Points(50.0))
        } else {
            fitted(words.say(desk::REENTRIES), 0)
        },
        fitted(words.say(cash::REBUYS), 1),
        fitted(words.say(cash::ADD_ONS), 2),
        fitted(words.say(league::KNOCKOUTS_SHORT), 3),
        fitted(words.say(cash::BOUNTIES), 4),
        if extras.has_awards {
            Column::right(words.say(desk::PRIZE), Width::Share(3.0))
        } else {
            prize_column(results, money, words)
        },
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = results.rows.iter().zip(&figures).map(|(result, [re_entries, rebuys, add_ons, knockouts, bounties])| {
        let PlaceCells { place, place_style, name_style, prize } = PlaceCells::of(result, results.status, money, words);
        table.row([
            (&place, place_style),
            (&wording::with_note(words, &result.name, wording::remark(words, result)), name_style),
            (&result.affiliation, DETAIL),
            (re_entries, BODY),
            (rebuys, BODY),
            (add_ons, BODY),
            (knockouts, BODY),
            (bounties, BODY.coloured(GOLD)),
            (&prize, name_style.coloured(GOLD)),
        ])
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

/// The text and style of a row's place and prize, which all sheets of results share.
pub(super) struct PlaceCells {
    pub place: String,
    pub place_style: Style,
    pub name_style: Style,
    pub prize: String,
}

impl PlaceCells {
    pub(super) fn of(result: &ResultRow, status: GameStatus, money: MoneyFormat, words: &Words) -> Self {
        let prize = wording::prize(words, result, money);
        let (place_style, name_style) = match (result.place, &prize) {
            (Some(1), _) => (WINNER.coloured(GOLD), WINNER),
            (Some(_), Some(_)) => (BODY.bold(), BODY.bold()),
            (Some(_), None) => (BODY, BODY),
            (None, _) => (DETAIL, BODY),
        };
        let place = wording::place(words, result, status).unwrap_or_else(|| DASH.to_owned());
        Self { place, place_style, name_style, prize: prize.unwrap_or_default() }
    }
}

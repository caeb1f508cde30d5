//! An evening's Sit & Gos, and what each player and the house won or lost over them.

use gyoji_rules::{Currency, Money};
use gyoji_words::messages::{desk, sheets, sng};
use gyoji_words::{Label, MoneyFormat, Words};

use super::parts::{Labelled, change_colour, labelled_row, push_empty_list, section};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, FIGURE, GOLD, GREY, INK_RULE, LABEL};
use crate::{Evening, EveningPlayer};

const ROW_HEIGHT: f32 = 19.0;
const AMOUNT: Width = Width::Points(76.0);

pub(super) fn lay_out(pages: &mut Pages, evening: &Evening, currency: Currency, words: &Words) {
    if evening.games.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_EVENING_GAMES));
    }
    let of_games = evening.games.iter().flat_map(|game| [game.prize_pool, game.house_gain]);
    let of_players = evening.players.iter().flat_map(|player| [player.buy_ins, player.prizes]);
    let money = words.figures.money_format(currency, of_games.chain(of_players));
    let house: Money = evening.games.iter().map(|game| game.house_gain).sum();
    let buy_ins = evening.players.iter().map(|player| player.buy_ins).sum();
    let prizes = evening.players.iter().map(|player| player.prizes).sum();

    let summary = [
        Labelled { label: words.say(sng::GAMES), value: words.number(evening.games.len() as u64), style: FIGURE },
        Labelled { label: words.say(sheets::BUY_INS), value: money.amount(buy_ins), style: FIGURE },
        Labelled { label: words.say(sheets::PRIZES), value: money.amount(prizes), style: FIGURE.coloured(GOLD) },
        Labelled { label: words.say(sng::HOUSE), value: money.signed(house), style: gain(FIGURE, house) },
    ];
    pages.push(labelled_row(pages, &summary));
    games(pages, evening, money, words);
    nets(pages, &evening.players, house, money, words);
}

fn games(pages: &mut Pages, evening: &Evening, money: MoneyFormat, words: &Words) {
    let columns = [
        Column::left(words.say(sheets::STARTED_AT), Width::Points(30.0)),
        Column::left(words.say(sng::GAME), Width::Share(1.0)),
        Column::left(words.say(sheets::WINNER), Width::Share(1.0)),
        Column::right(words.say(sng::MULTIPLIER), Width::Points(40.0)),
        Column::right(words.say(desk::PRIZE_POOL), AMOUNT),
        Column::right(words.say(sng::HOUSE), AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = evening.games.iter().map(|game| {
        table.row([
            (&words.time_of_day(game.started_at), BODY.coloured(GREY)),
            (&game.name, BODY),
            (&game.winner, BODY),
            (&words.figures.multiplier(game.multiplier), BODY.bold()),
            (&money.amount(game.prize_pool), BODY.coloured(GOLD)),
            (&money.signed(game.house_gain), gain(BODY, game.house_gain)),
        ])
    });
    section(pages, &words.say(sheets::FINISHED_GAMES), &table.header(LABEL), rows.collect(), 1);
}

fn nets(pages: &mut Pages, players: &[EveningPlayer], house: Money, money: MoneyFormat, words: &Words) {
    let columns = [
        Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        Column::right(words.say(sng::GAMES), Width::Points(40.0)),
        Column::right(words.say(sheets::BUY_INS), AMOUNT),
        Column::right(words.say(sheets::PRIZES), AMOUNT),
        Column::right(words.say(sheets::NET), AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = players.iter().map(|player| {
        table.row([
            (&player.name, BODY),
            (&words.number(player.games), BODY.coloured(GREY)),
            (&money.amount(player.buy_ins), BODY),
            (&money.amount(player.prizes), BODY),
            (&money.signed(player.net()), gain(BODY.bold(), player.net())),
        ])
    });
    let net_only = |label: Label, net| {
        let blank = ("", BODY);
        table.unruled_row([
            (&words.say(label), BODY.bold()),
            blank,
            blank,
            blank,
            (&money.signed(net), gain(BODY.bold(), net)),
        ])
    };
    // Summed from the rows above it, so that the reader sees the books balance.
    let total = players.iter().map(EveningPlayer::net).sum::<Money>() + house;
    let foot = Block::stack([
        net_only(sng::HOUSE, house),
        Block::rule(pages.width(), INK_RULE),
        net_only(sheets::TOTAL, total),
    ]);
    section(pages, &words.say(sheets::WON_AND_LOST), &table.header(LABEL), rows.chain([foot]).collect(), 1);
}

fn gain(style: Style, Money(amount): Money) -> Style {
    style.coloured(change_colour(amount))
}

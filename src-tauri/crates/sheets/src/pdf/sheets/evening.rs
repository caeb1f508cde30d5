//! An evening's Sit & Gos, and what each player and the house won or lost over them.

use gyoji_rules::{Currency, Money};

use super::parts::{Fact, change_colour, facts, nothing_to_list, section};
use crate::figures::{MoneyFormat, grouped, multiplier};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, FIGURE, GOLD, GREY, INK_RULE, LABEL};
use crate::words::Words;
use crate::{Evening, EveningPlayer};

const ROW_HEIGHT: f32 = 19.0;
const AMOUNT: Width = Width::Points(76.0);

pub(super) fn lay_out(pages: &mut Pages, evening: &Evening, currency: Currency, words: &Words) {
    if evening.games.is_empty() {
        return pages.push(nothing_to_list(words.no_games, pages.width()));
    }
    let of_games = evening.games.iter().flat_map(|game| [game.prize_pool, game.house_gain]);
    let of_players = evening.players.iter().flat_map(|player| [player.buy_ins, player.prizes]);
    let money = MoneyFormat::covering(currency, of_games.chain(of_players));
    let house: Money = evening.games.iter().map(|game| game.house_gain).sum();
    let buy_ins = evening.players.iter().map(|player| player.buy_ins).sum();
    let prizes = evening.players.iter().map(|player| player.prizes).sum();

    let summary = [
        Fact { label: words.games, value: grouped(evening.games.len() as u64), style: FIGURE },
        Fact { label: words.buy_ins, value: money.printed(buy_ins), style: FIGURE },
        Fact { label: words.prizes, value: money.printed(prizes), style: FIGURE.coloured(GOLD) },
        Fact { label: words.house, value: money.signed(house), style: gain(FIGURE, house) },
    ];
    pages.push(facts(pages, &summary));
    games(pages, evening, money, words);
    nets(pages, &evening.players, house, money, words);
}

fn games(pages: &mut Pages, evening: &Evening, money: MoneyFormat, words: &Words) {
    let columns = [
        Column::left(words.time, Width::Points(30.0)),
        Column::left(words.game, Width::Share(1.0)),
        Column::left(words.winner, Width::Share(1.0)),
        Column::right(words.multiplier, Width::Points(40.0)),
        Column::right(words.prize_pool, AMOUNT),
        Column::right(words.house, AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = evening.games.iter().map(|game| {
        table.row([
            (&game.started_at.format("%H:%M").to_string(), BODY.coloured(GREY)),
            (&game.name, BODY),
            (&game.winner, BODY),
            (&multiplier(game.multiplier), BODY.bold()),
            (&money.printed(game.prize_pool), BODY.coloured(GOLD)),
            (&money.signed(game.house_gain), gain(BODY, game.house_gain)),
        ])
    });
    section(pages, words.finished_games, &table.header(LABEL), rows.collect(), 1);
}

fn nets(pages: &mut Pages, players: &[EveningPlayer], house: Money, money: MoneyFormat, words: &Words) {
    let columns = [
        Column::left(words.name, Width::Share(1.0)),
        Column::right(words.games, Width::Points(40.0)),
        Column::right(words.buy_ins, AMOUNT),
        Column::right(words.prizes, AMOUNT),
        Column::right(words.net, AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = players.iter().map(|player| {
        table.row([
            (&player.name, BODY),
            (&grouped(player.games), BODY.coloured(GREY)),
            (&money.printed(player.buy_ins), BODY),
            (&money.printed(player.prizes), BODY),
            (&money.signed(player.net()), gain(BODY.bold(), player.net())),
        ])
    });
    let net_only = |label, net| {
        let blank = ("", BODY);
        table.unruled_row([(label, BODY.bold()), blank, blank, blank, (&money.signed(net), gain(BODY.bold(), net))])
    };
    // Summed from the rows above it, so that the reader sees the books balance.
    let total = players.iter().map(EveningPlayer::net).sum::<Money>() + house;
    let foot = Block::stack([
        net_only(words.house, house),
        Block::rule(pages.width(), INK_RULE),
        net_only(words.total, total),
    ]);
    section(pages, words.nets, &table.header(LABEL), rows.chain([foot]).collect(), 1);
}

fn gain(style: Style, Money(amount): Money) -> Style {
    style.coloured(change_colour(amount))
}

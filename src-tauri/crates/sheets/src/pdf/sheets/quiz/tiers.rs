//! How often each player was right in each of Swedish10's tiers.

use gyoji_rules::quiz::{TierCount, TierRow, Tiers};

use crate::pdf::pages::Pages;
use crate::pdf::sheets::parts::section;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, LABEL};
use crate::words::Words;

const ROW_HEIGHT: f32 = 16.0;
const RATE: Style = BODY.sized(9.5);

/// It leaves out those who gave no answer.
pub(super) fn lay_out(pages: &mut Pages, players: &[TierRow], words: &Words) {
    let players: Vec<_> = players.iter().filter(|row| row.tiers != Tiers::default()).collect();
    if players.is_empty() {
        return;
    }
    let [a, b, c, d] = words.quiz.tiers.map(|label| Column::right(label, Width::Points(68.0)));
    let table = Table::new([Column::left(words.name, Width::Share(1.0)), a, b, c, d], pages.width(), ROW_HEIGHT);
    let row = |name: &str, Tiers(counts), style| {
        let [a, b, c, d] = counts.map(rate);
        table.row([name, &a, &b, &c, &d].map(|text| (text, style)))
    };
    let mut total = Tiers::default();
    players.iter().for_each(|player| total += player.tiers);
    let rows = players.iter().map(|player| row(&player.person.name, player.tiers, RATE));
    let rows = rows.chain([row(words.quiz.everyone, total, RATE.bold())]).collect();
    section(pages, words.quiz.rates_by_tier, &table.header(LABEL), rows, 1);
}

/// `67% (2/3)`.
fn rate(TierCount { correct, wrong }: TierCount) -> String {
    let all = correct + wrong;
    let percent = (correct * 100 + all / 2).checked_div(all);
    percent.map_or(DASH.to_owned(), |percent| format!("{percent}% ({correct}/{all})"))
}

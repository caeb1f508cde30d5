//! How often each player was right in each of Swedish10's tiers.

use gyoji_rules::quiz::{TierCount, TierRow, Tiers};
use gyoji_words::messages::{quiz_sheets, sheets};
use gyoji_words::{Label, Words};

use crate::pdf::layouts::parts::section;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, LABEL};

const ROW_HEIGHT: f32 = 16.0;
const TIERS: [Label; 4] = [quiz_sheets::TIER_1, quiz_sheets::TIER_2, quiz_sheets::TIER_3, quiz_sheets::TIER_4];
const RATE: Style = BODY.sized(9.5);

/// Players who gave no answer are left out.
pub(super) fn lay_out(pages: &mut Pages, players: &[TierRow], words: &Words) {
    let players: Vec<_> = players.iter().filter(|row| row.tiers != Tiers::default()).collect();
    if players.is_empty() {
        return;
    }
    let [a, b, c, d] = TIERS.map(|label| Column::right(words.say(label), Width::Points(68.0)));
    let table =
        Table::new([Column::left(words.say(sheets::NAME), Width::Share(1.0)), a, b, c, d], pages.width(), ROW_HEIGHT);
    let row = |name: &str, Tiers(counts), style| {
        let [a, b, c, d] = counts.map(|count| rate(count, words));
        table.row([name, &a, &b, &c, &d].map(|text| (text, style)))
    };
    let mut total = Tiers::default();
    players.iter().for_each(|player| total += player.tiers);
    let rows = players.iter().map(|player| row(&player.person.name, player.tiers, RATE));
    let rows = rows.chain([row(&words.say(quiz_sheets::EVERYONE), total, RATE.bold())]).collect();
    section(pages, &words.say(quiz_sheets::RATES_BY_TIER), &table.header(LABEL), rows, 1);
}

/// Such as `67% (2/3)`.
fn rate(TierCount { correct, wrong }: TierCount, words: &Words) -> String {
    let (correct, answers) = (i64::from(correct), i64::from(correct + wrong));
    let percent = (correct * 100 + answers / 2).checked_div(answers);
    percent.map_or(DASH.to_owned(), |percent| words.say(quiz_sheets::Rate { percent, correct, answers }))
}

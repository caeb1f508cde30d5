//! The results sheet.

use gyoji_rules::{Currency, IsoCurrency, Money};
use gyoji_sheets::{GameStatus, Heading, Paper, Results, Sheet, pdf};
use gyoji_words::Language;

use crate::fixtures::{heading, japanese, print, results};
use crate::poppler::{self, assert_contains};

fn night() -> Results {
    let mut night = results(&["Aoi", "Ren", "Mei", "Sho"]);
    night.rows[0].prize = Some(Money(8_000));
    night.rows[0].affiliation = "Harbour".to_owned();
    night.rows[0].re_entries = 2;
    for row in &mut night.rows[1..3] {
        (row.place, row.tied, row.prize) = (Some(2), true, Some(Money(2_000)));
    }
    night.rows[3].prize = Some(Money::ZERO);
    night
}

fn text(results: Results, language: Language) -> String {
    poppler::text(&print(&Sheet::Results(results), language))
}

#[test]
fn places_ties_and_prizes_in_english() {
    let text = text(night(), Language::english());
    assert_contains(&text, "Prize pool Buy-in Entries\n¥12,000 ¥3,000 4");
    assert_contains(&text, "1st Aoi Harbour 2 ¥8,000\nTied 2nd Ren ¥2,000\nTied 2nd Mei ¥2,000\n4th Sho\n");
    assert!(!text.contains("seed") && !text.contains("not final"), "{text}");
}

#[test]
fn places_ties_and_prizes_in_japanese() {
    let text = text(night(), japanese());
    assert_contains(&text, "順位 氏名 所属 リエントリー プライズ\n1位 Aoi Harbour 2 ¥8,000\n同率2位 Ren ¥2,000");
}

#[test]
fn an_unfinished_night_says_so() {
    let mut night = Results { status: GameStatus::InPlay, ..results(&["Aoi", "Ren", "Mei"]) };
    night.rows[..2].iter_mut().for_each(|row| row.place = None);
    let in_play = text(night.clone(), Language::english());
    assert_contains(&in_play, "not final");
    assert_contains(&in_play, "Players left\n¥9,000 ¥3,000 3 2");
    assert_contains(&in_play, "Playing Aoi\nPlaying Ren\n3rd Mei");

    let cancelled = text(Results { status: GameStatus::Cancelled, ..night }, Language::english());
    assert_contains(&cancelled, "was cancelled");
    assert_contains(&cancelled, "– Aoi\n– Ren\n3rd Mei");
}

#[test]
fn a_seeded_draw_is_disclosed() {
    assert_contains(&text(Results { seeded: true, ..night() }, Language::english()), "fixed seed");
    assert_contains(&text(Results { seeded: true, ..night() }, japanese()), "固定シード");
}

#[test]
fn one_prize_with_cents_gives_the_whole_sheet_decimals() {
    let mut night = night();
    night.rows[0].prize = Some(Money(8_050));
    let heading = Heading { currency: Currency::Iso(IsoCurrency::USD), ..heading() };
    let text = poppler::text(&pdf(&heading, &Sheet::Results(night), Language::english(), Paper::Letter));
    assert_contains(&text, "$120.00 $30.00");
    assert_contains(&text, "$80.50");
}

#[test]
fn the_fonts_have_every_currency_symbol() {
    let symbols: Vec<_> = Currency::all().map(|currency| currency.symbol()).collect();
    assert_eq!(
        print(&Sheet::Results(results(&[symbols.concat()])), Language::english()).missing_characters,
        Vec::<String>::new()
    );
}

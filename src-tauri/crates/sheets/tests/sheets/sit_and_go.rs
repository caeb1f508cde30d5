//! The sheets of Sit & Gos. `gyoji-cli`'s tests print them from games that were played.

use gyoji_rules::rating::Rating;
use gyoji_rules::sng::Settings;
use gyoji_rules::{Chips, Currency, IsoCurrency, Money, Period};
use gyoji_sheets::{
    GameStatus, Heading, LeaderboardRow, MultiplierRow, Paper, Results, Sheet, SitAndGoResults, SitAndGoStructure, pdf,
};
use gyoji_words::Language;

use crate::fixtures::{heading, japanese, level, numbered_names, print, results};
use crate::poppler::{self, assert_contains};

fn game() -> Results {
    let mut game = results(&["Aoi", "Ren"]);
    game.sit_and_go = Some(SitAndGoResults { multiplier: Some(250), rated: true });
    game.rows[0].rating = Some(Rating { before: 4_990, change: Some(36), shown_before: 4_990, shown_after: 5_000 });
    game.rows[1].rating = Some(Rating { before: 6_000, change: Some(-12), shown_before: 5_000, shown_after: 5_000 });
    game
}

fn structure() -> SitAndGoStructure {
    let settings = Settings::default();
    let row = |depth: u32| MultiplierRow {
        multiplier: depth * 25,
        chance_in_a_million: 3_500,
        starting_chips: Chips((depth * 20).into()),
        payouts: vec![Money(175), Money(75)],
    };
    SitAndGoStructure {
        structure: settings.structure,
        ante_payer: settings.ante_payer,
        buy_in: settings.buy_in,
        rated: false,
        multipliers: (10..20).map(row).collect(),
    }
}

#[test]
fn ratings_are_shown_capped_and_changes_whole() {
    let text = poppler::text(&print(&Sheet::Results(game()), Language::english()));
    assert_contains(&text, "2.5× ¥6,000 ¥3,000 Rated");
    assert_contains(&text, "1st Aoi 4,990 +36 5,000\n2nd Ren 5,000 -12 5,000");
    let csv = crate::results_csv::csv(&game(), Currency::Iso(IsoCurrency::JPY), Language::english());
    assert_contains(
        &csv,
        "Prize,Rating before,Change,Rating after\r\n1,Aoi,,0,,4990,36,5000\r\n2,Ren,,0,,5000,-12,5000\r\n",
    );
}

#[test]
fn there_is_no_pool_before_the_reel_stops() {
    let sit_and_go = Some(SitAndGoResults { multiplier: None, rated: false });
    let game = Results { sit_and_go, status: GameStatus::InPlay, ..game() };
    assert_contains(&poppler::text(&print(&Sheet::Results(game), Language::english())), "– – ¥3,000 Unrated");
}

#[test]
fn a_long_structure_has_every_levels_depths() {
    let mut sheet = structure();
    sheet.structure.0.extend([Period::rest(5), level(100, 0), level(200, 0)]);
    let text = poppler::text(&print(&Sheet::SitAndGoStructure(sheet), Language::english()));
    assert_contains(&text, "Break 5");
    assert_contains(&text, "2.75× 0.35% 220 ¥175 ¥75 –");
    assert_contains(&text, "Starting chips 14 15\n200 1 0.5\n");
}

#[test]
fn the_leaderboard_turns_pages_and_loses_nobody() {
    let row = |(rank, name)| LeaderboardRow { rank, name, rating: 2_500, games: 12, wins: 3 };
    let sheet = Sheet::Leaderboard((1..).zip(numbered_names(600)).map(row).collect());
    let heading = Heading { name: None, ..heading() };
    for (language, paper, header) in [
        (Language::english(), Paper::Letter, "Rank Name Rating Games Wins"),
        (japanese(), Paper::A4, "順位 氏名 レート"),
    ] {
        let pages = poppler::pages(&pdf(&heading, &sheet, language, paper));
        pages.iter().for_each(|page| assert_contains(page, header));
        assert_eq!(pages.concat().matches("Player").count(), 600);
        assert_contains(pages.last().unwrap(), "600 Player00600 2,500 12 3");
    }
}

//! Sheets for tests to vary.

use chrono::DateTime;
use gyoji_rules::{AntePayer, Blinds, Chips, Currency, IsoCurrency, Money, Period, Structure};
use gyoji_sheets::{
    GameStatus, Heading, Letterhead, Paper, Pdf, ResultRow, Results, ResultsExtras, RowExtras, SeatRow, Seating, Sheet,
    StructureExtras, StructureSheet, pdf,
};
use gyoji_words::Language;

pub(crate) fn japanese() -> Language {
    "ja".parse().unwrap()
}

pub(crate) fn heading() -> Heading {
    Heading {
        name: Some("Friday Deepstack".to_owned()),
        played_at: "2027-01-08T19:00:00".parse().unwrap(),
        printed_at: DateTime::parse_from_rfc3339("2027-01-09T00:30:00+09:00").unwrap(),
        currency: Currency::Iso(IsoCurrency::JPY),
        club: Letterhead::default(),
        players_code: None,
    }
}

pub(crate) fn print(sheet: &Sheet, language: Language) -> Pdf {
    pdf(&heading(), sheet, language, Paper::A4)
}

/// `Player00001` and on.
pub(crate) fn numbered_names(count: u32) -> Vec<String> {
    (1..=count).map(|number| format!("Player{number:05}")).collect()
}

/// A finished night in which the names came first, second and so on, and nobody won anything.
pub(crate) fn results(names: &[impl AsRef<str>]) -> Results {
    let row = |(place, name): (u32, &str)| ResultRow {
        place: Some(place),
        tied: false,
        name: name.to_owned(),
        affiliation: String::new(),
        re_entries: 0,
        prize: None,
        rating: None,
        extras: RowExtras::default(),
    };
    let entries = names.len() as u32;
    Results {
        status: GameStatus::Finished,
        seeded: false,
        side_prizes: Vec::new(),
        buy_in: Money(3_000),
        entries,
        prize_pool: Money(3_000) * entries,
        sit_and_go: None,
        extras: ResultsExtras::default(),
        rows: (1..).zip(names.iter().map(AsRef::as_ref)).map(row).collect(),
    }
}

/// Tables of nine, filled in order.
pub(crate) fn seats(names: &[impl AsRef<str>]) -> Seating {
    let seat = |(i, name): (u32, &str)| SeatRow { name: name.to_owned(), table: i / 9 + 1, seat: (i % 9) as u8 + 1 };
    (0..).zip(names.iter().map(AsRef::as_ref)).map(seat).collect::<Vec<_>>().into()
}

/// Every sheet that lists people.
pub(crate) fn lists(names: &[impl AsRef<str>]) -> [Sheet; 3] {
    [Sheet::Results(results(names)), Sheet::SeatingByName(seats(names)), Sheet::SeatingByTable(seats(names))]
}

pub(crate) fn level(small_blind: i64, ante: i64) -> Period {
    Period::level(25, Blinds::new(Chips(small_blind), Chips(2 * small_blind), Chips(ante)))
}

pub(crate) fn structure() -> StructureSheet {
    StructureSheet {
        structure: Structure(vec![level(100, 0), level(200, 400), Period::rest(10), level(500, 1_000)]),
        ante_payer: AntePayer::BigBlind,
        buy_in: Money(3_000),
        starting_chips: Chips(30_000),
        table_size: 9,
        late_registration_level: 2,
        max_reentries: 3,
        reentry_level: 1,
        payouts: vec![Money(14_000), Money(7_000)],
        extras: StructureExtras::default(),
    }
}

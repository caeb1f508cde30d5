//! Structures and prize tables, as spreadsheets have them.

use gyoji_import::*;
use gyoji_rules::{Blinds, Chips, Currency, IsoCurrency, Money, Payouts, Period, PrizeRow, Structure};

fn structure(text: &str) -> Result<Structure, ListError> {
    read_structure(ListSource::File(text.as_bytes()), 20)
}

fn prizes(text: &str) -> Result<Payouts, ListError> {
    read_prizes(ListSource::File(text.as_bytes()), Currency::Iso(IsoCurrency::USD), false)
}

#[test]
fn a_structure_is_the_same_however_it_is_laid_out() {
    let level = |small, ante| Period::level(20, Blinds::new(Chips(small), Chips(2 * small), Chips(ante)));
    let expected = Structure(vec![level(100, 0), level(200, 400), Period::rest(10), level(1_000, 2_000)]);
    for text in [
        "Level\tSB\tBB\tAnte\tMinutes\n1\t100\t200\t\t20\n2\t200\t400\t400\t20\nBreak\t\t\t\t10\n3\t1,000\t2,000\t2,000\t20",
        "Friday\r\n\r\nBLINDS;ANTE;DURATION\r\n100/200;-;20:00\r\n200/400;400;20:00\r\nBreak;;10:00\r\n1.000/2.000;2.000;20:00\r\n",
        "1\t100\t200\t0\t20\n2\t200\t400\t400\t20\n\t休憩 10分\n3\t1000\t2000\t2000\t20",
        "100/200\n200/400/400\n10 minute break\n1k/2k/2k",
    ] {
        assert_eq!(structure(text), Ok(expected.clone()), "{text}");
    }
}

#[test]
fn a_structure_that_cannot_be_read_says_why() {
    assert_eq!(structure("5\t7\n9\t11"), Err(PasteError::StructureNeedsHeader.into()));
    assert_eq!(
        structure("SB\tBB\n25\t50\n50\tlots"),
        Err(PasteError::NotANumber { line: 3, text: "lots".into() }.into())
    );
}

#[test]
fn a_list_of_prizes_is_shares_or_amounts() {
    for text in ["50\n30\n20", "Place\tShare\n1st\t50%\n2nd\t30%\n3rd\t20%\nTotal\t100%", "0.5\t0.3\t0.2"] {
        assert_eq!(prizes(text), Ok(Payouts::Shares { shares: vec![5_000, 3_000, 2_000] }), "{text}");
    }
    let amounts = [120_000, 5_050, 5_050].map(Money).into();
    assert_eq!(prizes("1\t$1,200\n2-3\t$50.50"), Ok(Payouts::Amounts { amounts, as_typed: None }));
}

#[test]
fn a_table_by_field_size_is_read_across_or_down() {
    let rows = [(2, vec![10_000]), (7, vec![6_500, 3_500]), (13, vec![5_000, 3_000, 2_000])];
    let table = Payouts::Table { rows: rows.map(|(from_entries, shares)| PrizeRow { from_entries, shares }).into() };
    for text in [
        "Players\t1st\t2nd\t3rd\n2-6\t100\n7-12\t65\t35\n13+\t50\t30\t20",
        "Place;up to 6;up to 12;13+\n1;100%;65%;50%\n2;;35%;30%\n3;;;20%",
    ] {
        assert_eq!(prizes(text), Ok(table.clone()), "{text}");
    }
}

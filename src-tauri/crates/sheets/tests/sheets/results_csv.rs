//! Results for a spreadsheet.

use gyoji_import::{ListChoices, ListContents, ListSource, read_list};
use gyoji_rules::{Currency, IsoCurrency, Money};
use gyoji_sheets::{ExportFormat, ExportList, Results, spreadsheet};
use gyoji_words::Language;

use crate::fixtures::{japanese, results};

pub(crate) fn csv(results: &Results, currency: Currency, language: Language) -> String {
    let list = ExportList::Results(results.clone());
    String::from_utf8(spreadsheet(&list, currency, language, ExportFormat::Csv, &|_, _| true).unwrap()).unwrap()
}

#[test]
fn it_has_a_byte_order_mark_a_header_and_plain_numbers() {
    let mut night = results(&["Aoi", "O'Neil, \"Ace\""]);
    night.rows[0].place = None;
    night.rows[1].affiliation = "港".to_owned();
    night.rows[1].re_entries = 1;
    night.rows[1].prize = Some(Money(123_450));
    assert_eq!(
        csv(&night, Currency::Iso(IsoCurrency::USD), Language::english()),
        "\u{FEFF}Place,Name,Affiliation,Re-entries,Prize\r\n,Aoi,,0,\r\n2,\"O'Neil, \"\"Ace\"\"\",港,1,1234.50\r\n"
    );
    let japanese = csv(&night, Currency::Iso(IsoCurrency::JPY), japanese());
    assert!(
        japanese.starts_with("\u{FEFF}順位,氏名,所属,リエントリー,プライズ\r\n") && japanese.ends_with(",123450\r\n")
    );
}

#[test]
fn text_never_becomes_a_formula() {
    let mut night = results(&["=1+1", "-x"]);
    night.rows[0].affiliation = "@home".to_owned();
    night.rows[1].affiliation = "+81 Club".to_owned();
    let csv = csv(&night, Currency::Iso(IsoCurrency::JPY), Language::english());
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), ["1,'=1+1,'@home,0,", "2,'-x,'+81 Club,0,"]);
}

#[test]
fn exported_names_import_unchanged() {
    let names = ["=1+1", "＠home", "'=quoted", "'t Hart", "Lee; Jo, Jr.", "𠮷田 陽"];
    for language in [Language::english(), japanese()] {
        let exported = csv(&results(&names), Currency::Iso(IsoCurrency::JPY), language);
        let list = read_list(ListSource::File(exported.as_bytes()), &ListChoices::default(), &|_, _| true).unwrap();
        let (None, Ok(ListContents::Players(roster))) = (&list.doubt, &list.contents) else { panic!("{list:?}") };
        assert_eq!(roster.rows.iter().map(|row| &row.name).collect::<Vec<_>>(), names);
    }
}

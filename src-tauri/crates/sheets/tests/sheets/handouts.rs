//! Seat cards, receipts, the prize list and certificates, with the most and longest content.

use gyoji_rules::Money;
use gyoji_rules::mtt::{Item, Sale, Tender};
use gyoji_sheets::{Certificate, Heading, Honour, Letterhead, Paper, Picture, QrCode, Receipt, Sheet, pdf};
use gyoji_words::Language;

use crate::fixtures::{heading, japanese, numbered_names, print, results, seats};
use crate::pages::overlap;
use crate::poppler;

const LOGO: &[u8] = include_bytes!("../../../../../icons/128x128.png");

fn receipt(name: &str, bought: &[(Item, Tender)]) -> Receipt {
    let sale = |&(item, tender)| Sale { item, name: None, tender, count: 1, each: Money(3_000), amount: Money(3_000) };
    let bought = bought.iter().map(sale).collect();
    Receipt {
        number: "1-1".to_owned(),
        name: name.to_owned(),
        bought,
        deductions: Vec::new(),
        paid: Money(3_000),
        owes: Money::ZERO,
    }
}

#[test]
fn ten_seat_cards_or_eight_receipts_fill_a_page_of_either_paper() {
    let names = numbered_names(21);
    let receipts = names.iter().map(|name| receipt(name, &[(Item::Entry, Tender::Cash)])).collect();
    for (sheet, expected) in
        [(Sheet::SeatCards(seats(&names)), &[10, 10, 1][..]), (Sheet::Receipts(receipts), &[8, 8, 5])]
    {
        for paper in [Paper::A4, Paper::Letter] {
            let pages = poppler::pages(&pdf(&heading(), &sheet, Language::english(), paper));
            assert_eq!(pages.iter().map(|page| page.matches("Player").count()).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_longest_names_are_whole_on_the_paper_and_clear_of_each_other() {
    let logo = Some(Picture::read(LOGO, 600).unwrap());
    let club = Letterhead { name: "部".repeat(100), logo, ..Letterhead::default() };
    let heading = Heading { name: Some("杯".repeat(100)), club, ..heading() };
    let names = vec!["髙".repeat(100); 11];
    let everything =
        [Item::Entry, Item::ReEntry].map(|item| [Tender::Cash, Tender::Ticket, Tender::Free].map(|it| (item, it)));
    let certificate = |name: &String| Certificate {
        name: name.clone(),
        affiliation: "会".repeat(100),
        contest: Some("戦".repeat(100)),
        honour: Honour::Place(1),
    };
    let mut winners = results(&names);
    winners
        .rows
        .iter_mut()
        .for_each(|row| (row.prize, row.extras.bounties) = (Some(Money(90_000_000)), Money(5_000_000)));
    for sheet in [
        Sheet::SeatCards(seats(&names)),
        Sheet::Receipts(names.iter().map(|name| receipt(name, everything.as_flattened())).collect()),
        Sheet::PrizeList(winners),
        Sheet::Certificates(names.iter().map(certificate).collect()),
    ] {
        let pdf = pdf(&heading, &sheet, japanese(), Paper::Letter);
        assert_eq!(poppler::text(&pdf).matches('髙').count(), 1_100);
        for page in poppler::word_boxes(&pdf) {
            for (i, word) in page.iter().enumerate() {
                assert!(
                    word.left > 41.0 && word.right < 571.0 && word.top > 30.0 && word.bottom < 785.0,
                    "{word:?} is in the margin"
                );
                assert!(!page[..i].iter().any(|other| overlap(word, other)), "{word:?} is on another word");
            }
        }
    }
}

#[test]
fn an_empty_handout_prints_a_page_that_says_why() {
    for (sheet, message) in [
        (Sheet::SeatCards(seats(&numbered_names(0))), "Nobody is seated."),
        (Sheet::Receipts(Vec::new()), "Nobody has entered."),
        (Sheet::PrizeList(results(&numbered_names(3))), "Nobody has won anything."),
        (Sheet::Certificates(Vec::new()), "Nobody has won anything."),
    ] {
        poppler::assert_contains(&poppler::text(&print(&sheet, Language::english())), message);
    }
}

#[test]
fn the_players_code_is_on_each_card_and_takes_none_off_a_page() {
    let heading =
        Heading { players_code: QrCode::of("http://192.168.100.200:4649/p/0123456789AB".into()), ..heading() };
    let names = numbered_names(10);
    let receipts = names[..8].iter().map(|name| receipt(name, &[(Item::Entry, Tender::Cash)])).collect();
    for (sheet, cards) in [(Sheet::SeatCards(seats(&names)), 10), (Sheet::Receipts(receipts), 8)] {
        let pages = poppler::pages(&pdf(&heading, &sheet, Language::english(), Paper::Letter));
        assert_eq!(Vec::from_iter(pages.iter().map(|page| page.matches("Follow on").count())), [cards]);
    }
}

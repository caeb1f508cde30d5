//! Seeded lists of every shape.

use gyoji_import::*;
use rand::prelude::*;

use crate::workbooks::SAVED;

const CELLS: [&str; 24] = [
    "",
    "",
    "",
    "Name",
    "Vorname",
    "Club",
    "Question",
    "A",
    "B",
    "Total",
    "Jo",
    "Jo Lee",
    "Mei Wu",
    " Berg",
    "1",
    "2.",
    "1. Amy",
    "Who?",
    "#N/A",
    "港北高校",
    "たかぎ はな",
    "paid",
    "\"two\nlines\"",
    "a@example.com",
];

fn read(bytes: &[u8], choices: &ListChoices) -> Option<List> {
    read_list(ListSource::File(bytes), choices, &|_, _| true).ok()
}

#[test]
fn every_doubt_is_settled_by_the_choice_that_it_names() {
    let (mut rng, mut asked) = (StdRng::seed_from_u64(1), 0);
    for _ in 0..3_000 {
        let line =
            |rng: &mut StdRng| (0..rng.random_range(0..5)).map(|_| *CELLS.choose(rng).unwrap()).collect::<Vec<_>>();
        let text = (0..rng.random_range(1..8)).map(|_| line(&mut rng).join(",")).collect::<Vec<_>>().join("\n");
        let mut choices = ListChoices::default();
        while let Some(List { outline, doubt: Some(doubt), .. }) = read(text.as_bytes(), &choices) {
            let before = choices.clone();
            match doubt.setting {
                ListSetting::Sheet => choices.sheet = outline.sheet,
                ListSetting::Separator => choices.separator = outline.separator,
                ListSetting::FirstLine { otherwise } => {
                    assert_ne!(outline.first_line, otherwise, "{text:?}");
                    choices.first_line = [outline.first_line, otherwise].choose(&mut rng).copied();
                }
                ListSetting::LastLine { otherwise } => {
                    assert!(outline.last_line.unwrap() < otherwise, "{text:?}");
                    choices.last_line = [outline.last_line.unwrap(), otherwise].choose(&mut rng).copied();
                }
                ListSetting::Columns => {
                    choices.columns =
                        Some(outline.columns.iter().filter_map(|it| Some((it.index, it.field?))).collect());
                }
            }
            assert_ne!(choices, before, "{doubt:?} is asked again of {text:?}");
            asked += 1;
        }
    }
    assert!(asked > 1_000, "{asked}");
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    let (mut rng, choices) =
        (StdRng::seed_from_u64(1), ListChoices { kind: Some(ListKind::Questions), ..Default::default() });
    for whole in SAVED {
        let damaged = (0..200).map(|_| {
            let mut bytes = whole.to_vec();
            (0..3).for_each(|_| bytes[rng.random_range(4..whole.len())] = rng.random());
            bytes
        });
        let read_anyway = damaged.filter(|bytes| read(bytes, &choices).is_some()).count();
        assert!((1..200).contains(&read_anyway), "{read_anyway}");
        assert_eq!(read(&whole[..whole.len() / 2], &choices), None);
    }
}

#[test]
fn any_tags_survive_being_joined_into_one_cell() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..300 {
        let tag = |rng: &mut StdRng| {
            (0..rng.random_range(1..5)).map(|_| *['a', ',', ';', '"', '、'].choose(rng).unwrap()).collect()
        };
        let tags: Vec<String> = (0..rng.random_range(1..4)).map(|_| tag(&mut rng)).collect();
        let text = format!("Name,Tags\nJo,\"{}\"", join_tags(&tags).replace('"', "\"\""));
        assert_eq!(crate::fixtures::read_roster(text.as_bytes()).unwrap().rows[0].tags, tags);
    }
}

//! A save with seeded damage. What a whole one gives is tested through `gyoji-cli`.

use gyoji_import::*;
use gyoji_rules::{Currency, GameSettings, Instant, PlayerId};
use rand::prelude::*;

const SAVE: &str = include_str!("../../../../../tests/samples/friday.tdt");
const SCRAPS: [&str; 16] = [
    "",
    "[",
    "]",
    "{",
    "})",
    ",",
    "\"",
    "\\u",
    "\\",
    "new X(",
    "Map.from([1,[2]])",
    "null",
    "-1",
    "1e308",
    "99999999999",
    "é",
];

/// Whether it gives a night whose cash sheet balances.
fn is_imported(text: &str) -> bool {
    let options = NightOptions {
        currency: Currency::Points,
        date_order: None,
        start_on: |_| Instant(0),
        rake_name: "Rake",
        side_prize_name: "Prize",
    };
    let Ok(FoundNights { nights, template, .. }) = read_nights("a.tdt", text.as_bytes(), &options) else {
        return false;
    };
    let template = template.unwrap();
    assert_eq!(template.validate(), Ok(()));
    let Ok(gyoji_import::PastGame::Tournament(night)) = &nights[0].night else { return false };
    let ids: Vec<PlayerId> = (1..).map(PlayerId).take(night.players.len()).collect();
    let Ok((_, mtt)) = night.replay(&ids, "Tie") else { return false };
    assert_eq!(template.count_knockouts, mtt.settings_to_repeat().count_knockouts);
    let sheet = mtt.cash_sheet();
    assert_eq!((sheet.total_in, sheet.prizes), (sheet.total_out, night.prizes_paid()), "{text}");
    true
}

#[test]
fn no_part_of_a_save_is_taken_for_the_whole() {
    let whole = SAVE.trim_end();
    assert!(is_imported(whole));
    assert!(whole.char_indices().all(|(end, _)| !is_imported(&whole[..end])));
}

#[test]
fn a_damaged_save_is_read_or_refused() {
    let pieces: Vec<&str> = SAVE.split_inclusive([' ', ',', '[', '(', '{']).collect();
    let values: Vec<usize> =
        (0..pieces.len()).filter(|&it| pieces[it].starts_with(char::is_numeric) && pieces[it].ends_with(',')).collect();
    let mut rng = StdRng::seed_from_u64(1);
    let imported = (0..1_500).filter(|round| {
        let mut damaged: Vec<String> = pieces.iter().map(|&piece| piece.into()).collect();
        for _ in 0..rng.random_range(1..6) {
            // Half of the rounds keep to the syntax, so that they get as far as the night.
            let (at, scrap) = match round % 2 {
                0 => (rng.random_range(0..pieces.len()), SCRAPS.choose(&mut rng).unwrap().to_string()),
                _ if rng.random() => {
                    (*values.choose(&mut rng).unwrap(), format!("{},", SCRAPS[10..15].choose(&mut rng).unwrap()))
                }
                _ => (*values.choose(&mut rng).unwrap(), pieces[*values.choose(&mut rng).unwrap()].into()),
            };
            damaged[at] = scrap;
        }
        is_imported(&damaged.concat())
    });
    assert!((100..1_000).contains(&imported.count()));
}

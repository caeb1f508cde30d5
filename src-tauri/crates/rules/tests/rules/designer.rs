//! The structure designer, and the likely end of a tournament.

use gyoji_rules::designer::{DesignGoals, Proposal};
use gyoji_rules::mtt::SettingChoice;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::night::*;

const HOME_300: &[(i64, u32)] = &[(25, 100), (100, 100), (500, 50), (1_000, 50)];
const HOME_500: &[(i64, u32)] = &[(25, 150), (100, 150), (500, 75), (1_000, 75), (5_000, 50)];
const CARD_ROOM: &[(i64, u32)] = &[(100, 1_500), (500, 1_000), (1_000, 1_500), (5_000, 800), (25_000, 300)];

fn chips(chips: &[(i64, u32)]) -> Vec<ChipCount> {
    chips.iter().map(|&(value, count)| ChipCount::plain(Chips(value), count)).collect()
}

fn brief(players: u32, extra_entries: u32, minutes: u32, case: &[(i64, u32)]) -> DesignGoals {
    let chips = ChipSet(chips(case));
    DesignGoals { players, extra_entries, minutes, chips, big_blind_ante: false, break_every: 80, break_minutes: 10 }
}

fn worth(chips: &[ChipCount]) -> i64 {
    chips.iter().map(|chip| chip.value.0 * i64::from(chip.count)).sum()
}

fn assert_sound(brief: &DesignGoals, proposal: &Proposal) {
    let Proposal { stack, extra_stack, starting_chips, structure, .. } = proposal;
    assert_eq!(worth(stack), starting_chips.0, "{brief:?}");
    assert_eq!(worth(extra_stack), if brief.extra_entries > 0 { starting_chips.0 } else { 0 }, "{brief:?}");
    for chip in &brief.chips.0 {
        let of = |stack: &[ChipCount]| stack.iter().find(|it| it.value == chip.value).map_or(0, |it| it.count);
        assert!(of(stack) * brief.players + of(extra_stack) * brief.extra_entries <= chip.count, "{brief:?}");
    }

    let entries = brief.players + brief.extra_entries;
    let (mut in_play, mut before) = (proposal.chip_set.0.clone(), None);
    for (row, period) in (0..).zip(&structure.0) {
        for race in proposal.colour_ups.iter().filter(|race| race.period == row) {
            in_play.retain(|chip| !race.chips.contains(&chip.value));
            assert!(worth(&in_play) >= starting_chips.0 * i64::from(entries), "{brief:?}");
        }
        let Some(blinds) = period.blinds() else { continue };
        for bet in [blinds.small_blind, blinds.big_blind, blinds.ante] {
            assert!(in_play.iter().any(|chip| bet.0 % chip.value.0 == 0), "{bet:?} in {brief:?}");
        }
        let big = blinds.big_blind.0;
        assert!(before.replace(big).is_none_or(|before| before < big && big <= 2 * before), "{brief:?}");
    }

    let asked = Span::minutes(brief.minutes).0;
    assert!((proposal.likely_length.0 - asked).abs() * 100 <= asked * 15, "{brief:?}");
    assert_eq!(proposal.chart[0].average_big_blinds, proposal.starting_big_blinds);
    assert!(proposal.chart.is_sorted_by(|one, next| one.players_left >= next.players_left && one.after < next.after));
    let Proposal { starting_chips, structure, ante_payer, chip_set, .. } = proposal.clone();
    let design = SettingChoice::Design { starting_chips, structure, ante_payer, chip_set };
    let preview = Settings::default().with_suggested(design).preview(entries);
    assert_eq!((preview.refusal, preview.likely_length), (None, Some(proposal.likely_length)), "{brief:?}");
}

/// Run with `--nocapture` to read the proposals.
#[test]
fn usual_nights_get_a_choice_that_ends_on_time() {
    let card_room = DesignGoals { big_blind_ante: true, break_every: 120, ..brief(90, 30, 480, CARD_ROOM) };
    for brief in [brief(8, 0, 180, HOME_300), brief(10, 4, 240, HOME_300), brief(18, 6, 270, HOME_500), card_room] {
        let proposals = brief.design().unwrap();
        assert!(proposals.len() >= 2, "{brief:?}");
        for it in &proposals {
            assert_sound(&brief, it);
            let counts = |stack: &[ChipCount]| stack.iter().map(|it| (it.count, it.value.0)).collect::<Vec<_>>();
            let blinds: Vec<_> =
                it.structure.0.iter().map(|row| row.blinds().map_or(0, |it| it.small_blind.0)).collect();
            let chart: Vec<_> = it.chart.iter().map(|it| (it.players_left, it.average_big_blinds)).collect();
            println!("{} of {} min, levels of {}", it.likely_length.0 / 60_000, brief.minutes, it.level_minutes);
            println!("  {:?} + {:?}\n  {blinds:?}\n  {chart:?}", counts(&it.stack), counts(&it.extra_stack));
        }
    }
}

#[test]
fn a_home_game_gets_the_stack_that_hosts_know() {
    let proposals = brief(8, 0, 180, HOME_300).design().unwrap();
    assert_eq!(proposals[1].stack, chips(&[(25, 8), (100, 8), (500, 4), (1_000, 2)]));
}

#[test]
fn any_brief_gets_sound_proposals_or_a_reason() {
    let values = [1, 2, 5, 7, 10, 20, 25, 50, 100, 101, 250, 500, 1_000, 5_000, 25_000, 2_000_000, 1_000_000_000];
    let (mut rng, mut designed) = (StdRng::seed_from_u64(5), 0);
    for _ in 0..150 {
        let players = [2, 6, 9, 20, 60, 400, 25_000][rng.random_range(0..7)];
        let mut case = Vec::new();
        for &value in &values[rng.random_range(0..12)..] {
            if case.len() < 7 && rng.random_bool(0.5) {
                case.push((value, rng.random_range(1..players * 30)));
            }
        }
        let brief = DesignGoals {
            big_blind_ante: rng.random(),
            break_every: rng.random_range(20..=360),
            break_minutes: rng.random_range(0..=30),
            ..brief(players, rng.random_range(0..=players / 2), rng.random_range(30..900), &case)
        };
        match brief.design() {
            Ok(proposals) => {
                designed += 1;
                proposals.iter().for_each(|proposal| assert_sound(&brief, proposal));
            }
            Err(Refusal::TooFewChips { .. } | Refusal::NoStructureFits { .. } | Refusal::ChipColours { .. }) => {}
            Err(other) => panic!("{other:?} for {brief:?}"),
        }
    }
    assert!(designed > 75, "{designed}");
}

#[test]
fn a_brief_that_cannot_be_met_is_refused_with_the_reason() {
    assert_eq!(brief(60, 5, 240, HOME_300).design(), Err(Refusal::TooFewChips { count: 65 }));
    let too_long = brief(2, 0, 2_880, HOME_300).design();
    assert!(matches!(too_long, Err(Refusal::NoStructureFits { span }) if span < Span::minutes(2_880)));
    assert_eq!(brief(8, 0, 180, &[(25, 9), (25, 9)]).design(), Err(Refusal::ChipListedTwice { value: Chips(25) }));
    let usual = || brief(8, 0, 180, HOME_300);
    for (brief, wrong) in [
        (DesignGoals { players: 1, ..usual() }, Setting::Players),
        (DesignGoals { extra_entries: u32::MAX, ..usual() }, Setting::ExtraEntries),
        (DesignGoals { minutes: 0, ..usual() }, Setting::MinutesAvailable),
        (DesignGoals { break_every: 0, ..usual() }, Setting::BreakEvery),
        (DesignGoals { break_minutes: u32::MAX, ..usual() }, Setting::BreakMinutes),
    ] {
        assert!(matches!(brief.design(), Err(Refusal::SettingOutOfRange { setting, .. }) if setting == wrong));
    }
}

#[test]
fn turbo_standard_and_deep_each_last_longer_and_have_levels_enough() {
    let lengths = [MttTemplate::Turbo, MttTemplate::Standard, MttTemplate::Deep].map(|template| {
        let settings = template.settings();
        let full = settings.preview(settings.max_players);
        assert!(full.likely_length.unwrap() < full.length, "{template:?}");
        settings.preview(27).likely_length.unwrap()
    });
    println!("{:?}", lengths.map(|length| length.0 / 60_000));
    assert!(lengths.is_sorted());
}

#[test]
fn the_likely_end_stands_still_until_something_happens() {
    let mut night = running(27, MttTemplate::Standard.settings());
    let end = |night: &Night| match night.desk().floor.likely_end {
        Some(Countdown::Running { until }) => until,
        other => panic!("{other:?}"),
    };
    let at_first = end(&night);
    assert!((minutes(240)..minutes(360)).contains(&(at_first - EVENING)), "{at_first:?}");
    night.wait(minutes(19));
    assert_eq!(end(&night), at_first);
    night.wait(minutes(180));
    let with_everyone = end(&night);
    night.bust_down_to(2);
    assert!(end(&night) < with_everyone);
    // Long after the last level, the end is still to come.
    night.wait(minutes(3_000));
    assert!(end(&night) > EVENING + minutes(3_199));
    assert_eq!(finished(6, usual()).desk().floor.likely_end, None);
}

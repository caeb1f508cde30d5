use serde_json::json;

use crate::night::*;

fn mixed() -> Settings {
    let structure = json!([
        {"kind": "level", "minutes": 10, "small_blind": 100, "big_blind": 200, "game": "Hold'em",
         "limits": {"small_bet": 200, "big_bet": 400}},
        {"kind": "level", "minutes": 10, "small_blind": 0, "big_blind": 0, "ante": 25, "bring_in": 50, "game": "Razz",
         "limits": {"small_bet": 150, "big_bet": 300}},
        {"kind": "break", "minutes": 60, "name": "Dinner"},
        {"kind": "level", "minutes": 10, "small_blind": 50, "big_blind": 100, "game": "Hold'em"},
    ]);
    Settings { structure: serde_json::from_value(structure).unwrap(), ..usual() }
}

#[test]
fn the_room_is_told_the_game_now_and_the_next_and_a_breaks_name() {
    let mut night = running(3, mixed());
    let titles = |night: &Night| {
        let Titles { now, next_game, next_break } = night.room().titles;
        [now, next_game, next_break].map(Option::unwrap_or_default)
    };
    assert_eq!(titles(&night), ["Hold'em", "Razz", "Dinner"]);
    night.wait(minutes(10));
    // A game without blinds measures stacks in small bets.
    assert_eq!(night.room().average_big_blinds, 10);
    night.wait(minutes(10));
    assert_eq!(titles(&night), ["Dinner", "Hold'em", ""]);
}

#[test]
fn blinds_that_fall_are_pointed_out_within_each_game() {
    assert_eq!(mixed().preview(10).falling_levels, [3]);
    assert!(MttTemplate::ALL.iter().all(|it| it.settings().preview(10).falling_levels.is_empty()));
}

#[test]
fn a_level_needs_a_big_blind_or_a_bring_in_and_limits_that_rise() {
    let refusal = |blinds| Settings { structure: Structure(vec![Period::level(10, blinds)]), ..usual() }.validate();
    let ante_alone = Blinds::new(Chips(0), Chips(0), Chips(5));
    assert!(matches!(refusal(ante_alone), Err(MttRefusal::Common(Refusal::BlindsOutOfRange { .. }))));
    let (stud, limits) =
        (Blinds { bring_in: Some(Chips(10)), ..ante_alone }, Limits { small_bet: Chips(40), big_bet: Chips(20) });
    assert_eq!(refusal(stud), Ok(()));
    assert_eq!(refusal(Blinds { limits: Some(limits), ..stud }), Err(Refusal::LimitsOutOfOrder { level: 1 }.into()));
}

#[test]
fn a_rotation_gives_the_levels_their_games_in_turn() {
    let rotated = with_a_break().with_suggested(SettingChoice::Rotation { games: vec!["H".into(), "O".into()] });
    assert_eq!(
        rotated.structure.0.iter().map(Period::name).collect::<Vec<_>>(),
        [Some("H"), Some("O"), None, Some("H")]
    );
}

//! Finding people.

use crate::venue::*;

fn found(club: &mut Venue, game: GameId, typed: &str) -> Vec<String> {
    club.games()
        .find(game, typed, false)
        .unwrap()
        .candidates
        .into_iter()
        .map(|candidate| candidate.person.name)
        .collect()
}

#[test]
fn search_ignores_case_accents_width_spaces_and_the_kind_of_kana() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let people: [(&str, &str, &[&str]); 5] = [
        ("Tomás Wójcik", "", &["tomas", "WOJ", "ｔｏｍａｓ", "Toma\u{301}s w"]),
        ("Søren O’Łukasz", "", &["soren", "o'lukasz"]),
        ("Дмитрий", "", &["дми"]),
        ("後藤 葵", "ごとう あおい", &["後藤葵", "ゴトウ", "ｺﾞﾄｳ", "あおい"]),
        ("古藤\u{e0100} 蓮", "コトウ レン", &["ことう", "古藤蓮"]),
    ];
    for (name, reading, _) in people {
        club.add(name, reading, "");
    }
    for (name, _, queries) in people {
        for typed in queries {
            assert_eq!(found(&mut club, game, typed), [name], "{typed}");
        }
    }
}

#[test]
fn the_likeliest_comes_first_before_and_after_the_start() {
    let mut club = Venue::new();
    let game = club.empty_game();
    club.add("Joanna", "", "");
    club.games_mut().register_list(game, "Anna\nAnnika\nHannah", NOW).unwrap();
    assert_eq!(found(&mut club, game, "ann"), ["Joanna", "Anna", "Annika", "Hannah"]);
    club.give(game, Start);
    club.give(game, eliminate(&[PlayerId(2)]));
    assert_eq!(found(&mut club, game, "ann"), ["Annika", "Hannah", "Anna", "Joanna"]);
    assert_eq!(found(&mut club, game, "anna"), ["Anna", "Hannah", "Joanna"]);
    assert_eq!(club.games().find(game, "joanna", true).unwrap().candidates, []);
}

#[test]
fn a_capital_begins_a_word_so_that_ian_is_not_taken_for_brian() {
    let mut club = Venue::new();
    let game = club.empty_game();
    club.add("Brian O’Neil", "", "");
    let is_stranger =
        ["Ian", "Zoe", "ian", "Bri", "Neil"].map(|typed| club.games().find(game, typed, false).unwrap().is_stranger);
    assert_eq!(is_stranger, [true, true, false, false, false]);
    assert_eq!(found(&mut club, game, "Ian"), ["Brian O’Neil"]);
}

#[test]
fn a_list_pasted_from_several_columns_is_refused() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let refused = club.games_mut().register_list(game, "Ben\t\nAoi\tTokyo", NOW);
    assert_eq!(refused, Err(Failure::from(Problem::ListHasColumns { text: "Aoi".into() }).on_line(2)));
}

#[test]
fn numbers_in_names_sort_by_value() {
    let mut club = Venue::new();
    let game = club.empty_game();
    club.games_mut().register_list(game, "Guest 69\nGuest 100\nGuest 7", NOW).unwrap();
    assert_eq!(found(&mut club, game, "guest"), ["Guest 7", "Guest 69", "Guest 100"]);
}

#[test]
fn a_candidate_says_what_can_be_done_and_why_not() {
    let mut club = Venue::new();
    let (game, player) = (club.running(3), PlayerId(1));
    assert_eq!(club.games().candidate(game, player).unwrap().actions[0], PlayerAction::Bust);
    club.give(game, eliminate(&[player]));
    let Candidate { actions, cannot_enter, .. } = club.games().candidate(game, player).unwrap();
    assert_eq!(actions, [PlayerAction::CorrectFinish, PlayerAction::SetPaying, PlayerAction::VoidEntry]);
    assert_eq!(cannot_enter, Some(ByGame::Mtt(MttRefusal::ReentryOff { player })));
}

#[test]
fn a_stranger_can_enter_owing_and_every_list_says_so() {
    let mut club = Venue::new();
    let game = club.registered(2, Settings { fee: Some(Money(100)), buy_in: Money(1000), ..usual() });
    club.games_mut().register_stranger_paying(game, "Zoe", Some(Paying::Owing), None, NOW).unwrap();
    let owes = |account: &Option<Account>| account.as_ref().map(|account| account.owes);

    assert_eq!(owes(&club.games().find(game, "zoe", false).unwrap().candidates[0].account), Some(Money(1100)));
    let entrants = club.games().entrants(game, EntrantOrder::LatestFirst, Slice { offset: 0, limit: 2 }).unwrap().rows;
    assert_eq!([0, 1].map(|row| owes(&entrants[row].account)), [Some(Money(1100)), Some(Money::ZERO)]);
    let outsider = club.add("Yuki", "", "");
    assert_eq!(club.games().candidate(game, outsider).unwrap().account, None);
}

#[test]
fn many_matches_are_cut_short_and_say_so() {
    let mut club = Venue::new();
    let game = club.registered(8, usual());
    let Found { candidates, more, .. } = club.games().find(game, "guest", false).unwrap();
    assert_eq!((candidates.len(), more), (7, true));
}

#[test]
fn members_come_by_the_page_in_order_of_reading() {
    let mut club = Venue::new();
    let ids =
        [("和田", "ワダ"), ("青木", "あおき"), ("加藤", "カトウ")].map(|(name, reading)| club.add(name, reading, ""));
    let page = club.players().search("", Slice { offset: 1, limit: 5 });
    assert_eq!((page.total, page.rows), (3, vec![club.players().member(ids[2]), club.players().member(ids[0])]));
}

#[test]
fn in_play_the_seated_come_before_an_absent_namesake_and_an_entry_is_confirmed() {
    let mut club = Venue::new();
    let game = club.empty_game();
    club.add("Dan", "", "");
    club.games_mut().register_list(game, "Daniel Wu\nJordan", NOW).unwrap();
    assert_eq!(found(&mut club, game, "dan"), ["Dan", "Daniel Wu", "Jordan"]);
    assert!(!club.games().find(game, "dan", false).unwrap().confirms_entry);
    club.give(game, Start);
    assert_eq!(found(&mut club, game, "dan"), ["Daniel Wu", "Dan", "Jordan"]);
    assert!(club.games().find(game, "dan", false).unwrap().confirms_entry);
}

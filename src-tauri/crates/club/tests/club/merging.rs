//! Two records of one person.

use std::fs;

use crate::sit_and_go::always;
use crate::venue::*;

/// "Aoi" and "Aoy" are one person.
fn twice_recorded() -> (Venue, [PlayerId; 4], PlayerId) {
    let mut club = Venue::new();
    let four = club.four();
    let aoy = club.add("Aoy", "あおい", "Kyoto");
    (club, four, aoy)
}

fn found(club: &mut Venue, game: GameId, typed: &str) -> Vec<(PlayerId, String, bool)> {
    let candidates = club.games().find(game, typed, false).unwrap().candidates.into_iter();
    candidates.map(|it| (it.person.id, it.person.name, it.has_entered)).collect()
}

#[test]
fn a_merge_rewrites_no_record_and_shows_one_name_everywhere() {
    let (mut club, [aoi, b, c, d], aoy) = twice_recorded();
    let game = club.played([aoy, b, c, d], always(400, 1_000));
    let record = club.rows("record");
    club.players_mut().merge(aoy, aoi).unwrap();
    for _ in 0..2 {
        assert_eq!(club.member_names(), ["Aoi", "Ben", "Carmen", "Dmitri"]);
        assert_eq!(club.players().member(aoy), club.players().member(aoi));
        assert_eq!(club.players().member(aoi).details, details("Aoi", "あおい", "Kyoto"));
        let views = format!("{:?}", (club.view(game), club.games().record(game, ALL), club.games().past(ALL)));
        assert!(views.contains("Aoi") && !views.contains("Aoy"), "{views}");
        assert_eq!(club.rows("record"), record);
        club.restart();
    }
}

#[test]
fn ratings_are_as_if_there_had_always_been_one_record() {
    let play = |first: usize| {
        let (mut club, [aoi, b, c, d], aoy) = twice_recorded();
        let mut settings = always(2_000, 100_000);
        settings.rating.scale = 200;
        club.played([[aoi, aoy][first], b, c, d], settings.clone());
        club.played([b, aoi, c, d], settings);
        (club, aoi, aoy)
    };
    let ((clean, ..), (mut club, aoi, aoy)) = (play(0), play(1));
    let apart = club.players().leaderboard(ALL);
    club.players_mut().merge(aoy, aoi).unwrap();
    for _ in 0..2 {
        assert_eq!(club.players().leaderboard(ALL), clean.players().leaderboard(ALL));
        assert_eq!(club.players().rating_history(aoy, ALL), clean.players().rating_history(aoi, ALL));
        assert_eq!(club.players().rating_in(GameId(1), aoy), clean.players().rating_in(GameId(1), aoi));
        club.restart();
    }
    club.players_mut().separate(aoy).unwrap();
    assert_eq!((club.players().leaderboard(ALL), apart.total), (apart, 5));
}

#[test]
fn two_who_are_in_one_game_are_not_merged_whether_it_is_live_completed_or_cancelled() {
    let endings: [fn(&mut Venue, GameId); 3] = [
        |_, _| {},
        |club, game| {
            club.give(game, Start);
            club.give(game, eliminate(&[PlayerId(1)]));
        },
        |club, game| club.give(game, Cancel),
    ];
    for end in endings {
        let mut club = Venue::new();
        let (game, third) = (club.registered(2, usual()), club.add("Third", "", ""));
        end(&mut club, game);
        club.players_mut().merge(PlayerId(2), third).unwrap();
        for _ in 0..2 {
            let refusal = Problem::PlayedTogether { game, text: "Friday".into() };
            assert_eq!(club.players_mut().merge(PlayerId(1), third), Err(refusal.into()));
            club.restart();
        }
    }
}

#[test]
fn one_person_cannot_enter_twice_under_two_ids() {
    let (mut club, [aoi, ..], aoy) = twice_recorded();
    let (game, empty) = (club.empty_game(), club.empty_game());
    club.give(game, register(aoy));
    club.players_mut().merge(aoy, aoi).unwrap();

    let already = Err(Refusal::AlreadyRegistered { player: aoy }.into());
    assert_eq!(club.games_mut().play(game, register(aoi), NOW), already);
    let owing = Register { player: aoi, paying: Some(Paying::Owing), kind: None };
    assert_eq!(club.games_mut().play(game, owing, NOW), already);
    assert_eq!(club.games_mut().register_list(game, "Aoi", NOW), Err(Problem::EveryoneEntered.into()));
    let both = RegisterList { players: vec![aoi, aoy] };
    assert_eq!(club.games_mut().play(empty, both, NOW), Err(Refusal::PlayerListedTwice { player: aoi }.into()));
    assert_eq!(
        club.games_mut().register_list(empty, "Aoi\nAoy", NOW),
        Err(Failure::from(Problem::NameListedTwice { text: "Aoy".into() }).on_line(2))
    );
}

#[test]
fn a_re_entry_by_the_other_id_is_a_re_entry() {
    let (mut club, [aoi, b, c, _], aoy) = twice_recorded();
    let game = club.games_mut().create::<Mtt>("Friday", Settings { max_reentries: 1, ..usual() }).unwrap();
    for command in [RegisterList { players: vec![aoy, b, c] }, Start, eliminate(&[aoy])] {
        club.give(game, command);
    }
    club.players_mut().merge(aoy, aoi).unwrap();
    club.give(game, register(aoi));
    assert_eq!((club.mtt(game).entries(), club.entered(game)), (4, vec![aoy, b, c]));
}

#[test]
fn neither_undo_nor_redo_goes_back_to_a_game_that_held_both() {
    let (mut club, [aoi, ..], aoy) = twice_recorded();
    let (mended, undone) = (club.empty_game(), club.empty_game());
    let despite = CommandOptions { despite_other_games: true, ..NOW };
    for game in [mended, undone] {
        club.games_mut().play(game, RegisterList { players: vec![aoi, aoy] }, despite).unwrap();
    }
    club.give(mended, Unregister { player: aoy });
    club.games_mut().undo(undone, None).unwrap();
    club.players_mut().merge(aoy, aoi).unwrap();

    let refusal = Err(Problem::WouldBeInTwice { player: aoi }.into());
    assert_eq!([club.games_mut().undo(mended, None), club.games_mut().redo(undone, None)], [refusal.clone(), refusal]);
    club.give(mended, Unregister { player: aoi });
    club.games_mut().undo(mended, None).unwrap();
    assert_eq!(club.entered(mended), [aoi]);
}

#[test]
fn they_are_playing_elsewhere_under_either_id() {
    let (mut club, [aoi, b, ..], aoy) = twice_recorded();
    let (running, other) = (club.empty_game(), club.running(2));
    club.give(running, RegisterList { players: vec![aoy, b] });
    club.give(running, Start);
    club.players_mut().merge(aoy, aoi).unwrap();
    let elsewhere = Problem::PlayingElsewhere { player: aoi, tournament: "Friday".into(), count: 1 };
    assert_eq!(club.games_mut().play(other, register(aoi), NOW), Err(elsewhere.into()));
}

#[test]
fn either_spelling_finds_registers_and_imports_the_one_person() {
    let (mut club, [aoi, ..], aoy) = twice_recorded();
    let (entered, empty) = (club.empty_game(), club.empty_game());
    club.give(entered, register(aoy));
    club.players_mut().merge(aoy, aoi).unwrap();
    for typed in ["aoi", "aoy", "ao"] {
        assert_eq!(found(&mut club, entered, typed), [(aoy, "Aoi".into(), true)]);
        assert_eq!(found(&mut club, empty, typed), [(aoi, "Aoi".into(), false)]);
        assert_eq!(club.players().search(typed, ALL).rows, [club.players().member(aoi)]);
    }
    club.games_mut().register_list(empty, "Aoy", CommandOptions { despite_other_games: true, ..NOW }).unwrap();
    assert_eq!(club.entered(empty), [aoi]);
    let list = club.path("list.csv");
    fs::write(&list, "Name,Affiliation\nAoy,Kyoto\n").unwrap();
    assert_eq!(club.import_players(&list).unwrap().added, 0);
}

#[test]
fn merged_namesakes_need_no_telling_apart_and_merges_chain() {
    let mut club = Venue::new();
    let [one, two, three] = ["Aoi"; 3].map(|name| club.add(name, "", ""));
    club.players_mut().merge(one, two).unwrap();
    assert_eq!(club.member_names(), ["Aoi #2", "Aoi #3"]);
    club.players_mut().merge(one, three).unwrap();
    club.restart();
    assert_eq!((club.member_names(), club.players().member(one).person.id), (vec!["Aoi".to_owned()], three));
    assert_eq!(club.players_mut().merge(one, two), Err(Problem::SamePlayer.into()));
    assert_eq!(club.players_mut().separate(three), Err(Problem::NotMerged { id: three }.into()));
}

#[test]
fn a_merge_that_cannot_be_written_changes_nothing() {
    let (mut club, [aoi, ..], aoy) = twice_recorded();
    fail_every_write(&club, "players");
    assert!(is_storage_failure(club.players_mut().merge(aoy, aoi)));
    assert_eq!(club.players().members().count(), 5);
}

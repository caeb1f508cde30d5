//! AQL, the relay, and teams that add up their members' points.

use super::stage::*;

fn team_points(stage: &Stage) -> Vec<i32> {
    stage.board().teams.iter().map(|team| team.points).collect()
}

fn aql(words: &str) -> Stage {
    scored(10, Settings::of(Format::Aql), words)
}

#[test]
fn an_aql_team_has_the_product_of_its_slots() {
    let mut stage = aql("Ao*2 Bo*2 Co Do*3 Eo");
    assert_eq!(
        (team_points(&stage), stage.risk(C).one_from_winning, stage.risk(D).one_from_winning),
        (vec![144, 1], true, false)
    );
    assert_eq!(team_points(stage.score("Dx")), [36, 1]);
    assert_eq!(team_points(stage.undo().score("Co")), [216, 1]);
    assert_eq!(
        (stage.status(), stage.qualifiers(), stage.board().has_champion),
        (Status::Completed, "ABCDE".into(), true)
    );
    assert_eq!([A, E, PlayerId(6)].map(|player| stage.tile(player).place), [Some(1), Some(1), Some(2)]);
}

#[test]
fn a_second_miss_locks_a_slot_until_an_opponent_misses() {
    let mut stage = aql("Ax Ax Bx");
    stage.refuses(answer("Ao"), QuizRefusal::PlayerIsLocked { player: A });
    assert_eq!((stage.score("Fx").tile(A).penalty, stage.risk(A).next_miss), (1, MissCost::Locks));
    assert_eq!(stage.score("Ax Bx Cx*2 Dx*2 Ex").risk(E).misses_left, Some(0));
    assert_eq!(stage.score("Ex").qualifiers(), "FGHIJ");
}

#[test]
fn after_forty_questions_the_higher_product_wins_or_it_is_a_draw() {
    assert_eq!(aql("Fo -*39").qualifiers(), "FGHIJ");
    let drawn = aql("Ao Fo -*38");
    assert_eq!((drawn.status(), drawn.qualifiers()), (Status::Completed, "".into()));
    assert!(drawn.standings().iter().all(|tile| tile.place == Some(1)));
    registered(11, Settings::of(Format::Aql)).refuses(Start, QuizRefusal::AqlNeedsTwoTeams);
}

#[test]
fn a_relay_passes_from_runner_to_runner_and_drops_the_last_team() {
    let legs = vec![Leg { quota: 2, drops: 1 }, Leg { quota: 1, drops: 0 }];
    let mut stage = scored(
        6,
        Settings { team_size: Some(2), ..house(Format::Relay, |rule| Rule { legs, out_at: 2, ..rule }) },
        "Ao Ax",
    );
    stage.refuses(answer("Bo"), QuizRefusal::PlayerNotRunning { player: B });
    stage.score("Ao Eo Co").refuses(answer("Ao"), QuizRefusal::PlayerNotRunning { player: A });
    assert_eq!((stage.risk(B).misses_left, stage.risk(B).one_from_winning), (Some(0), true));
    assert_eq!(stage.score("Co").tile(E).state, PlayerState::Lose);
    assert_eq!((stage.score("Bx Do").qualifiers(), stage.tile(A).state), ("CD".into(), PlayerState::Lose));
}

#[test]
fn any_format_can_be_played_on_a_sum() {
    let mut stage = registered(4, Settings { team_size: Some(2), ..with_places(1, first_to(4, 1)) });
    stage.play(JoinTeam { player: C, team: 1 }).play(NameTeam { team: 1, name: Some(" Owls ".into()) }).play(Start);
    assert_eq!(
        (team_points(stage.score("Ao Ax Bo Co Do")), stage.board().teams[0].name.as_str()),
        (vec![3, 1], "Owls")
    );
    stage.refuses(answer("Ao"), QuizRefusal::PlayerIsOut { player: A });
    assert_eq!((stage.score("Bo").qualifiers(), stage.tile(B).correct), ("ABC".into(), 2));
}

#[test]
fn any_member_plays_sudden_death_for_their_team() {
    let mut stage = scored(4, Settings { team_size: Some(2), ..with_places(1, first_to(4, 2)) }, "Ao Do");
    stage.play(End).play(SUDDEN_DEATH);
    assert_eq!(stage.score("Do").qualifiers(), "CD");
}

#[test]
fn teams_are_told_apart_wherever_their_players_sit() {
    let mut stage = Stage::new(Settings::of(Format::Aql).into());
    stage.play(RegisterList { players: (6..=10).chain(1..=5).map(PlayerId).collect() }).play(Start);
    assert_eq!(stage.score("Ao").play(End).qualifiers(), "ABCDE");
}

#[test]
fn a_match_in_play_takes_no_third_team() {
    let stage = aql("Ao");
    stage.refuses(Register { player: PlayerId(11) }, QuizRefusal::AqlNeedsTwoTeams);
    stage.refuses(JoinTeam { player: B, team: 3 }, QuizRefusal::AqlNeedsTwoTeams);
    assert!(stage.decide(&JoinTeam { player: B, team: 2 }).is_ok(), "the first half of a swap");
}

#[test]
fn a_cross_that_is_taken_off_by_hand_brings_a_team_back() {
    let mut stage = aql("Ax*2 Bx*2 Cx*2 Dx*2 Ex*2");
    assert_eq!(stage.qualifiers(), "FGHIJ");
    stage.play(Adjust { player: E, points: 0, crosses: Some(-1) });
    assert_eq!((stage.status(), stage.qualifiers()), (Status::Running, "".into()));
    assert_eq!(team_points(stage.score("Eo Fo")), [2, 2]);
}

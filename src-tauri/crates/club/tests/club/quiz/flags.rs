//! A correction flags the later rounds whose players it changes.

use super::hall::*;

/// A, B, C and D won the heat in that order, and were dealt as A D and B C. E, F and G did not qualify.
fn dealt() -> (Venue, GameId, [GameId; 2]) {
    let mut club = Venue::new();
    let heat = club.scored("A B C D E F G", quickfire(4), "Ao Bo Co Do");
    let groups = club
        .contests_mut()
        .create_next_round(&NextRound { head_starts: vec![2], ..next(&[heat], 2, first_to_three()) })
        .unwrap();
    (club, heat, [groups[0], groups[1]])
}

fn first_to_three() -> Settings {
    Settings { win_point: 3, ..quickfire(1) }
}

fn flags(club: &mut Venue, groups: [GameId; 2]) -> [String; 2] {
    groups.map(|group| match club.scorer(group).field_change {
        Some(FieldChange::Changed { leave, join, .. }) => format!("{} > {}", names(&leave), names(&join)),
        Some(FieldChange::Reopened { round }) => format!("{round} reopened"),
        None => String::new(),
    })
}

#[test]
fn only_the_group_that_loses_a_player_is_flagged_and_following_gives_their_seat_away() {
    let (mut club, heat, groups) = dealt();
    let appeal = Amend { entry: 1, answer: Some(club.verdict("Eo")) };
    assert_eq!(club.games().preview_score(heat, &appeal, None).unwrap().later_rounds, ["Next A", "Next B"]);
    club.tell(heat, appeal).restart();
    assert_eq!(flags(&mut club, groups), ["A > E", ""]);
    assert_eq!(club.games_mut().review_field(groups[1], true, None), Err(Refusal::NothingToChange.into()));

    club.games_mut().review_field(groups[0], true, None).unwrap();
    assert_eq!(flags(&mut club, groups), ["", ""]);
    assert_eq!((club.seats(groups[0]), club.board(groups[0]).tiles[0].head_start), ("E D".into(), 2));
    club.games_mut().undo(groups[0], None).unwrap();
    assert_eq!(flags(&mut club, groups), ["A > E", ""]);
}

#[test]
fn keeping_the_players_clears_the_flag() {
    let (mut club, heat, groups) = dealt();
    club.amend(heat, 2, "Eo").games_mut().review_field(groups[1], false, None).unwrap();
    assert_eq!((flags(&mut club, groups), club.seats(groups[1])), ([""; 2].map(String::from), "B C".into()));
}

#[test]
fn two_groups_share_the_newcomers_in_either_order() {
    for order in [[0, 1], [1, 0]] {
        let (mut club, heat, groups) = dealt();
        club.amend(heat, 1, "Eo").amend(heat, 2, "Fo");
        assert_eq!(flags(&mut club, groups), ["A > E", "B > F"]);
        for index in order {
            club.games_mut().review_field(groups[index], true, None).unwrap();
        }
        assert_eq!(groups.map(|group| club.seats(group)), ["E D", "F C"]);
        assert_eq!(flags(&mut club, groups), ["", ""]);
    }
}

#[test]
fn undoing_the_correction_clears_the_flag_or_turns_it_round() {
    let (mut club, heat, groups) = dealt();
    club.amend(heat, 1, "Eo").games_mut().undo(heat, None).unwrap();
    assert_eq!(flags(&mut club, groups), ["", ""]);
    club.games_mut().redo(heat, None).unwrap();
    club.games_mut().review_field(groups[0], true, None).unwrap();
    club.games_mut().undo(heat, None).unwrap();
    assert_eq!(flags(&mut club, groups), ["E > A", ""]);
}

#[test]
fn a_second_correction_flags_only_the_group_that_it_touches() {
    for (entry, word, expected) in [(1, "Fo", ["E > F", ""]), (2, "Ao", ["", "B > A"])] {
        let (mut club, heat, groups) = dealt();
        club.amend(heat, 1, "Eo").games_mut().review_field(groups[0], true, None).unwrap();
        assert_eq!(flags(club.amend(heat, entry, word), groups), expected);
    }
}

#[test]
fn an_extra_qualifier_may_join_any_one_group() {
    let (mut club, heat, groups) = dealt();
    let add = Some(club.id("G"));
    assert_eq!(flags(club.tell(heat, ChangeQualifiers { add, remove: None }), groups), [" > G", " > G"]);
    club.games_mut().review_field(groups[1], true, None).unwrap();
    assert_eq!((flags(&mut club, groups), club.seats(groups[1])), ([""; 2].map(String::from), "B C G".into()));
}

#[test]
fn a_player_who_has_answered_can_only_be_kept() {
    let (mut club, heat, groups) = dealt();
    club.tell(groups[0], Start).answers(groups[0], "Do").amend(heat, 4, "Eo");
    assert_eq!(
        club.games_mut().review_field(groups[0], true, None),
        Err(Refusal::PlayerHasAnswered { player: club.id("D") }.into())
    );
    club.games_mut().review_field(groups[0], false, None).unwrap();
    assert_eq!(flags(&mut club, groups), ["", ""]);
}

#[test]
fn the_desk_is_told_when_following_would_be_refused() {
    for (words, can_follow) in [("", true), ("-", true), ("Do", false), ("Ao", false)] {
        let (mut club, heat, [group, _]) = dealt();
        club.tell(group, Start).answers(group, words).amend(heat, 4, "Eo");
        let Some(FieldChange::Changed { cannot_follow, .. }) = club.scorer(group).field_change else {
            panic!("no flag")
        };
        assert_eq!(cannot_follow.is_none(), can_follow, "{words}");
        assert_eq!(
            cannot_follow,
            club.games_mut().review_field(group, true, None).err().map(|failure| club.explain(failure))
        );
    }
}

#[test]
fn a_reopened_source_flags_every_group_until_it_is_finished_cancelled_or_deleted() {
    let ways: [fn(&mut Venue, GameId); 3] = [
        |club, heat| _ = club.answers(heat, "Ao"),
        |club, heat| _ = club.tell(heat, Cancel),
        |club, heat| club.games_mut().delete(heat).unwrap(),
    ];
    for settle in ways {
        let (mut club, heat, groups) = dealt();
        assert_eq!(flags(club.amend(heat, 1, "-"), groups), ["Heat reopened"; 2]);
        let unfinished = Problem::EarlierRoundUnfinished { round: "Heat".into() };
        assert_eq!(club.games_mut().review_field(groups[0], true, None), Err(unfinished.into()));
        settle(&mut club, heat);
        assert_eq!(flags(&mut club, groups), ["", ""]);
    }
}

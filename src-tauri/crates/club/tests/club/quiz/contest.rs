//! From a paper through groups to a final.

use super::hall::*;

#[test]
fn sixty_write_a_paper_and_one_wins_the_final() {
    let mut club = Venue::new();
    let paper =
        club.games_mut().create::<Quiz>("Open", Settings { qualifiers: Some(12), ..Settings::paper() }).unwrap();
    let marks: String = (1..=60).rev().map(|rank| format!("P{rank}\t{}\t{}\n", 50 - rank / 2, -rank)).collect();
    club.games_mut().paste_marks(paper, &marks, None, NewIds::AsPasted, None).unwrap();
    club.tell(paper, End);

    let seven_three = Settings { qualifiers: Some(2), ..Settings::of(Format::RightWrong) };
    let heats = NextRound { head_starts: vec![6, 6, 5], ..next(&[paper], 3, seven_three) };
    let preview = club.contests().preview_next_round(&heats).unwrap();
    let groups = club.contests_mut().create_next_round(&heats).unwrap();
    let expected = [("Next A", "P1 P6 P7 P12"), ("Next B", "P2 P5 P8 P11"), ("Next C", "P3 P4 P9 P10")];
    for ((&group, dealt), (name, seats)) in groups.iter().zip(&preview).zip(expected) {
        assert_eq!([&club.scorer(group).name, &club.seats(group)], [name, seats]);
        assert_eq!([&dealt.name, &names(dealt.players.iter().map(|it| &it.person))], [name, seats]);
    }
    club.tell(groups[0], Start).answers(groups[0], "P1o P6x P6x P6x P7x P7x P7x");
    club.restart();
    club.tell(groups[1], Start).answers(groups[1], "P2o").tell(groups[1], End);
    club.tell(groups[1], BreakTie(TieChoice::EarlierRank));
    let last = next(&groups, 1, Settings { qualifiers: Some(1), ..swedish() });
    assert_eq!(
        club.contests_mut().create_next_round(&last),
        Err(Problem::EarlierRoundUnfinished { round: "Next C".into() }.into())
    );
    club.tell(groups[2], Start).answers(groups[2], &("P10o ".repeat(7) + "P3o P3o"));
    assert_eq!(club.contests().of_round(groups[1]).unwrap().next_sources, groups);

    let last = club.contests_mut().create_next_round(&last).unwrap()[0];
    assert_eq!(club.seats(last), "P1 P2 P10 P12 P5 P3");
    club.tell(last, Start).answers(last, &"P12o ".repeat(10));
    club.restart();
    let Contest { name, rounds, .. } = club.contests().of_round(last).unwrap();
    let through: Vec<_> = rounds[1..].iter().map(|round| names(&round.qualifiers)).collect();
    assert_eq!(name.unwrap().name, "Open");
    assert_eq!(through, ["P1 P12", "P2 P5", "P10 P3", "P12"]);
    assert!(rounds.iter().all(|round| round.field_change.is_none()));
    assert_eq!((club.games().live().len(), names(&club.games().past(ALL).rows[0].winners)), (0, "P12".into()));
}

#[test]
fn the_others_get_a_second_chance() {
    let mut club = Venue::new();
    let heat = club.scored("A B C D", quickfire(1), "Ax Co");
    let again = club
        .contests_mut()
        .create_next_round(&NextRound { take: Take::Others, ..next(&[heat], 1, quickfire(1)) })
        .unwrap();
    assert_eq!(club.seats(again[0]), "B D A");
}

#[test]
fn a_contest_is_named_joined_and_gone_with_its_last_round() {
    let mut club = Venue::new();
    let [one, other] = ["A B", "C D"].map(|players| club.round(players, swedish()));
    assert_eq!(club.contests().of_round(one).unwrap().name, None);
    club.contests_mut().join(one, ContestChoice::New { name: " Cup ".into() }).unwrap();
    let id = club.contests().all()[0].id;
    club.contests_mut().join(other, ContestChoice::Existing { id }).unwrap();
    club.contests_mut().rename(id, "新人王").unwrap();
    club.restart();
    assert_eq!(
        (club.contests().of_round(one).unwrap().rounds.len(), club.scorer(other).contest),
        (2, Some("新人王".into()))
    );
    assert_eq!(club.contests_mut().rename(id, " "), Err(Problem::NameEmpty.into()));
    assert_eq!(
        club.contests_mut().join(one, ContestChoice::Existing { id: ContestId(9) }),
        Err(Problem::UnknownContest.into())
    );
    [one, other].into_iter().for_each(|round| club.games_mut().delete(round).unwrap());
    assert_eq!(club.contests().all(), []);
}

#[test]
fn poker_runs_beside_a_quiz_and_neither_takes_the_others_commands() {
    let mut club = Venue::new();
    let (poker, round) = (club.running(3), club.round("A B", swedish()));
    let guest = club.entered(poker)[0];
    club.tell(round, RegisterList { players: vec![guest] }).tell(round, Start).answers(round, "Ao");
    club.give(poker, crate::venue::eliminate(&[guest]));
    club.games_mut().undo(round, None).unwrap();
    assert_eq!((club.mtt(poker).remaining(), club.board(round).question, club.games().live().len()), (2, 1, 2));

    let wrong_game = Some(Refusal::NotInThisGame.into());
    assert_eq!(club.games_mut().play(poker, Pause, NOW).err(), wrong_game);
    assert_eq!(club.games_mut().play(round, mtt::MttCommand::Pause, NOW).err(), wrong_game);
    assert_eq!(club.contests_mut().create_next_round(&next(&[poker], 1, swedish())).err(), wrong_game);
    assert_eq!(club.contests_mut().join(poker, ContestChoice::New { name: "Cup".into() }).err(), wrong_game);
}

/// A paper of A to E, best first, and two groups of its best four: A D, and B C.
fn two_groups() -> (Venue, GameId, Vec<GameId>) {
    let mut club = Venue::new();
    let paper = club.games_mut().create::<Quiz>("Open", Settings { qualifiers: Some(4), ..Settings::paper() }).unwrap();
    club.games_mut().paste_marks(paper, "A\t50\nB\t40\nC\t30\nD\t20\nE\t10", None, NewIds::AsPasted, None).unwrap();
    club.tell(paper, End);
    let groups = club.contests_mut().create_next_round(&next(&[paper], 2, quickfire(1))).unwrap();
    (club, paper, groups)
}

#[test]
fn a_corrected_paper_changes_its_ranks_in_every_round_that_is_not_over() {
    let (mut club, paper, groups) = two_groups();
    let ranks = |club: &mut Venue, round| {
        Vec::from_iter(club.scorer(round).desk.board.tiles.iter().filter_map(|tile| tile.paper_rank))
    };
    club.tell(groups[0], Start).tell(groups[1], Start).answers(groups[1], "Bo");
    club.games_mut().paste_marks(paper, "D\t99", None, NewIds::AsPasted, None).unwrap();
    club.restart();
    assert_eq!([ranks(&mut club, groups[0]), ranks(&mut club, groups[1])], [[2, 1], [2, 3]]);
    club.games_mut().undo(paper, None).unwrap();
    assert_eq!(ranks(&mut club, groups[0]), [1, 4]);

    club.games_mut().redo(paper, None).unwrap();
    club.answers(groups[0], "Do");
    let last = club.contests_mut().create_next_round(&next(&groups, 1, quickfire(1))).unwrap();
    assert_eq!((club.seats(last[0]), ranks(&mut club, last[0])), ("D B".into(), vec![1, 3]));
}

#[test]
fn an_undo_puts_nobody_into_a_second_group() {
    let (mut club, _, groups) = two_groups();
    let player = club.id("A");
    club.tell(groups[0], Unregister { player }).tell(groups[1], Register { player });
    assert_eq!(club.scorer(groups[1]).desk.board.tiles[2].paper_rank, Some(1));
    assert_eq!(club.games_mut().undo(groups[0], None), Err(QuizRefusal::InAnotherGroup { player }.into()));

    club.games_mut().undo(groups[1], None).unwrap();
    club.games_mut().undo(groups[0], None).unwrap();
    assert_eq!(club.games_mut().redo(groups[1], None), Err(QuizRefusal::InAnotherGroup { player }.into()));
}

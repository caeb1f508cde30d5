//! Shown names, pasted marks, and a player's history.

use super::hall::*;

fn scores(club: &mut Venue, paper: GameId) -> Vec<String> {
    club.scorer(paper).desk.board.tiles.iter().map(|tile| format!("{} {}", tile.person.name, tile.main_line)).collect()
}

#[test]
fn a_shown_name_stays_in_its_round_and_follows_into_the_next() {
    let mut club = Venue::new();
    let (heat, other) = (club.scored("A B C", quickfire(2), "Ao Bo"), club.round("A B", swedish()));
    let player = club.id("A");
    club.games_mut().show_name(heat, player, Some("あおい")).unwrap();
    let last = club.contests_mut().create_next_round(&next(&[heat], 1, quickfire(1))).unwrap()[0];
    for _ in 0..2 {
        assert_eq!([heat, other, last].map(|round| club.seats(round)), ["あおい B C", "A B", "あおい B"]);
        club.restart();
    }
    club.games_mut().show_name(last, player, None).unwrap();
    assert_eq!(club.seats(last), "A B");
}

#[test]
fn no_two_in_a_round_go_by_one_name() {
    let mut club = Venue::new();
    let (round, outsider) = (club.round("A B", swedish()), club.add("Z", "", ""));
    let player = club.id("A");
    assert_eq!(
        club.games_mut().show_name(round, player, Some("ｂ")),
        Err(Problem::NameTaken { text: "ｂ".into() }.into())
    );
    assert_eq!(
        club.games_mut().show_name(round, outsider, Some("Y")),
        Err(Refusal::NotRegistered { player: outsider }.into())
    );
    club.games_mut().show_name(round, player, Some("Ace")).unwrap();
    assert_eq!(club.games_mut().register_list(round, "ace", NOW), Err(Problem::EveryoneEntered.into()));
    let taken = Err(Problem::NameTaken { text: "Ace".into() }.into());
    assert_eq!(club.games_mut().register_stranger(round, "Ace", NOW), taken);
    let players = vec![club.add("Ace", "", "")];
    assert_eq!(club.games_mut().play(round, RegisterList { players }, NOW), taken);
}

#[test]
fn pasted_marks_find_players_by_name_and_are_one_step() {
    let mut club = Venue::new();
    let paper = club.round("A B", Settings::paper());
    club.add("Regular", "", "");
    club.games_mut()
        .paste_marks(paper, "氏名\t得点\nb\t40\nRegular\t12\nNew\t７", None, NewIds::AsPasted, None)
        .unwrap();
    assert_eq!(scores(&mut club, paper), ["A ", "B 40pt", "Regular 12pt", "New 7pt"]);
    assert_eq!(club.member_names().len(), 4);
    club.games_mut().undo(paper, None).unwrap();
    assert_eq!(scores(&mut club, paper), ["A ", "B "]);
}

#[test]
fn marks_without_names_go_down_the_seats() {
    let mut club = Venue::new();
    let paper = club.round("A B", Settings::paper());
    assert_eq!(
        club.games_mut().paste_marks(paper, "1\n2\n3", None, NewIds::AsPasted, None),
        Err(Problem::MarksDoNotFit { count: 3, players: 2 }.into())
    );
    club.games_mut().paste_marks(paper, "5\n9", None, NewIds::AsPasted, None).unwrap();
    assert_eq!(scores(&mut club, paper), ["A 5pt", "B 9pt"]);
}

#[test]
fn refused_marks_add_nobody_to_the_club() {
    let mut club = Venue::new();
    let (paper, buzzer) = (club.round("A", Settings::paper()), club.round("A", swedish()));
    assert_eq!(
        club.games_mut().paste_marks(paper, "X\t1\nx\t2", None, NewIds::AsPasted, None),
        Err(Problem::NameListedTwice { text: "x".into() }.into())
    );
    assert_eq!(
        club.games_mut().paste_marks(buzzer, "X\t1", None, NewIds::AsPasted, None),
        Err(QuizRefusal::OnlyOnPaper.into())
    );
    assert_eq!(club.member_names(), ["A"]);
}

#[test]
fn a_history_adds_up_the_tiers_of_completed_swedish10_rounds() {
    let mut club = Venue::new();
    let [first, second] = ["Ax Ao Ao", "Ao Ax"].map(|words| club.scored("A B", swedish(), words));
    let other_format = club.scored("A B", quickfire(1), "Ao");
    club.scored("A B", swedish(), "Ao");
    club.tell(first, End).tell(second, End).restart();
    let player = club.id("A");
    let QuizHistory { tiers, rounds } = club.games().quiz_history(player).unwrap();
    assert_eq!(tiers.0.map(|tier| (tier.correct, tier.wrong)), [(2, 1), (1, 1), (0, 0), (0, 0)]);
    assert_eq!(rounds.iter().map(|round| round.game).collect::<Vec<_>>(), [other_format, second, first]);
    assert_eq!(club.amend(first, 1, "Bx").games().quiz_history(player).unwrap().tiers.0[0].wrong, 0);
}

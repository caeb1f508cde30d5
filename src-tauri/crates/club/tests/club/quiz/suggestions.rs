//! What is suggested for a contest's next round.

use super::hall::*;

/// A paper that `players` wrote, and `qualifiers` passed.
fn paper(club: &mut Venue, players: u32, qualifiers: u32) -> GameId {
    let settings = Settings { qualifiers: Some(qualifiers), ..Settings::paper() };
    let paper = club.games_mut().create::<Quiz>("Open", settings).unwrap();
    let marks: String = (1..=players).map(|rank| format!("P{rank}\t{}\n", 100 - rank)).collect();
    club.games_mut().paste_marks(paper, &marks, None, NewIds::AsPasted, None).unwrap();
    club.tell(paper, End);
    paper
}

/// Two groups of four, which P1 and P2 have won.
fn heats(club: &mut Venue) -> Vec<GameId> {
    let paper = paper(club, 10, 8);
    let groups = club.contests_mut().create_next_round(&next(&[paper], 2, quickfire(1))).unwrap();
    club.tell(groups[0], Start).answers(groups[0], "P1o").tell(groups[1], Start).answers(groups[1], "P2o");
    groups
}

fn suggest(club: &mut Venue, sources: &[GameId], choices: NextRoundChoices) -> SuggestedRound {
    let choices = NextRoundChoices { sources: sources.into(), ..choices };
    club.contests().of_round(sources[0]).unwrap().suggest_next_round(&choices)
}

fn outline(
    SuggestedRound { name, take, groups, qualifiers, .. }: SuggestedRound,
) -> (RoundName, Take, u32, Option<u32>) {
    (name, take, groups, qualifiers)
}

#[test]
fn a_paper_leads_to_groups_of_twelve_with_something_to_play_for() {
    let mut club = Venue::new();
    let paper = paper(&mut club, 60, 48);
    let mut in_groups =
        |groups| outline(suggest(&mut club, &[paper], NextRoundChoices { groups, ..Default::default() }));
    let second = RoundName::Numbered { number: 2 };
    assert_eq!(in_groups(None), (second, Take::Qualifiers, 4, Some(4)));
    assert_eq!(in_groups(Some(1)), (second, Take::Qualifiers, 1, Some(16)));
    assert_eq!([24, 48, 0].map(|groups| in_groups(Some(groups)).3), [Some(1), None, Some(16)]);
}

#[test]
fn groups_lead_to_one_final_whatever_it_is_called() {
    let mut club = Venue::new();
    let groups = heats(&mut club);
    let suggested = |club: &mut Venue| outline(suggest(club, &groups, NextRoundChoices::default()));
    assert_eq!(suggested(&mut club), (RoundName::Final, Take::Qualifiers, 1, Some(1)));

    let last = club.contests_mut().create_next_round(&next(&groups, 1, quickfire(1))).unwrap()[0];
    assert_eq!(suggested(&mut club).0, RoundName::Numbered { number: 3 });
    let stages: Vec<_> = club.contests().of_round(last).unwrap().rounds.iter().map(|round| round.stage).collect();
    assert_eq!(stages, [1, 2, 2, 3]);

    club.tell(last, Cancel);
    assert_eq!(suggested(&mut club).0, RoundName::Final);
}

#[test]
fn the_others_get_a_second_chance_with_head_starts_down_the_ranking() {
    let mut club = Venue::new();
    let groups = heats(&mut club);
    let bands = vec![HeadStartBand { through: 2, points: 3 }, HeadStartBand { through: 5, points: 1 }];
    let round = suggest(&mut club, &groups, NextRoundChoices { take: Some(Take::Others), bands, ..Default::default() });
    assert_eq!(round.head_starts, [3, 3, 1, 1, 1, 0]);
    assert_eq!(outline(round), (RoundName::SecondChance, Take::Others, 1, Some(2)));
}

#[test]
fn with_no_qualifiers_everyone_goes_on() {
    let mut club = Venue::new();
    let round = club.round("A B C D E", swedish());
    let suggested = outline(suggest(&mut club, &[round], NextRoundChoices::default()));
    assert_eq!(suggested, (RoundName::Numbered { number: 2 }, Take::Everyone, 1, Some(1)));
}

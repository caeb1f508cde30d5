//! From one round's ranking to the seats of the next.

use super::stage::*;

fn ranking(players: &[PlayerId]) -> Vec<Seed> {
    (1..).zip(players).map(|(rank, &player)| Seed::new(player, rank)).collect()
}

fn seated(seeds: &[Seed]) -> String {
    letters(seeds.iter().map(|seed| seed.player))
}

#[test]
fn groups_are_dealt_snake_fashion_with_head_starts_by_rank() {
    let groups = deal(&ranking(&players(8)), 3, Dealing::Snake, &[3, 2, 2, 1], &first_to(7, 3)).unwrap();
    assert_eq!(groups.iter().map(|group| seated(group)).collect::<Vec<_>>(), ["AFG", "BEH", "CD"]);
    let head_starts: Vec<Vec<u32>> = groups.iter().map(|it| it.iter().map(|seed| seed.head_start).collect()).collect();
    assert_eq!(head_starts, [vec![3, 0, 0], vec![2, 0, 0], vec![2, 1]]);
}

#[test]
fn several_rankings_merge_by_rank_and_name_nobody_twice() {
    assert_eq!(seated(&merge_rankings(vec![ranking(&[A, B, C]), ranking(&[D, C, E])])), "ADBCE");
}

#[test]
fn the_winners_of_two_groups_get_the_same_head_start() {
    let merged = merge_rankings(vec![ranking(&[A, B, E]), ranking(&[C, D])]);
    let seeds = deal(&merged, 1, Dealing::Snake, &[2, 1], &first_to(7, 3)).unwrap().remove(0);
    assert_eq!(seeds.iter().map(|seed| seed.head_start).collect::<Vec<_>>(), [2, 2, 1, 1, 0]);
}

#[test]
fn a_round_gives_its_qualifiers_the_others_or_everyone() {
    let stage = scored(4, with_places(2, first_to(2, 2)), "Bo Do*2 Co*2");
    let given = [Take::Qualifiers, Take::Others, Take::Everyone].map(|take| stage.quiz().give(take));
    assert_eq!(given.each_ref().map(|seeds| seated(seeds)), ["DC", "BA", "DCBA"]);
    assert_eq!(given[1][0].rank, 3);
}

#[test]
fn a_deal_that_cannot_be_played_is_refused() {
    let (four, settings) = (ranking(&players(4)), first_to(7, 3));
    assert_eq!(deal(&[], 1, Dealing::Snake, &[], &settings), Err(QuizRefusal::NobodyToTake));
    for groups in [0, 5] {
        let refusal = Refusal::SettingOutOfRange { setting: Setting::Groups, min: 1, max: 4 };
        assert_eq!(deal(&four, groups, Dealing::Snake, &[], &settings), Err(refusal.into()));
    }
    assert_eq!(deal(&four, 1, Dealing::Snake, &[7], &settings), Err(QuizRefusal::HeadStartTooLarge { max: 6 }));
    assert_eq!(deal(&four, 1, Dealing::Snake, &[1], &swedish()), Err(QuizRefusal::NoHeadStarts));
    assert_eq!(
        deal(&ranking(&players(1_001)), 1, Dealing::Snake, &[], &settings),
        Err(QuizRefusal::RoundFull { max: 1_000 })
    );
}

#[test]
fn the_winner_of_one_group_among_several_or_of_a_second_chance_is_no_champion() {
    let has_champion = |take, taken: Vec<PlayerId>| {
        let origin = Some(Origin { sources: vec![1], take, taken });
        let mut quiz = Quiz::begin(&Setup { seeds: ranking(&[A, B]), origin, ..with_places(1, first_to(1, 1)).into() });
        let context = Context { now: Instant(0), others: &OtherRounds::default() };
        for command in [Command::Start, QuizCommand::from(Verdict::Correct { player: A })] {
            quiz.apply(&quiz.decide(&command, context).unwrap(), context.now);
        }
        quiz.room_view(&Numbers, context.now).has_champion
    };
    assert!(has_champion(Take::Qualifiers, vec![A, B]));
    assert!(!has_champion(Take::Others, vec![A, B]));
    assert!(!has_champion(Take::Qualifiers, vec![A, B, C, D]));
}

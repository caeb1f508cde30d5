//! Swedish10's penalties, tiles, risk and ranking.

use super::stage::*;

#[test]
fn a_miss_costs_its_tier_and_the_tile_says_how_many_can_be_survived() {
    let table = [(0, 1, 9), (1, 2, 4), (2, 2, 4), (3, 3, 3), (5, 3, 3), (6, 4, 2), (9, 4, 2)];
    for (correct, cost, survivable) in table {
        let mut stage = scored(2, swedish(), &format!("Ao*{correct}"));
        assert_eq!(
            (stage.risk(A).next_miss, stage.risk(A).tier),
            (MissCost::Penalty { points: cost }, Some(cost as u8))
        );
        for left in (0..=survivable).rev() {
            assert_eq!(stage.risk(A).misses_left, Some(left), "with {correct} correct");
            stage.score("Ax");
        }
        assert_eq!(stage.text(A), format!("LOSE | {correct} - {}", cost * (survivable + 1)));
    }
}

#[test]
fn the_penalty_is_not_capped() {
    assert_eq!(scored(2, swedish(), "Ax*9 Ao*6 Ax").text(A), "LOSE | 6 - 13");
}

#[test]
fn a_tile_goes_from_nothing_to_a_win() {
    let mut stage = running(2, swedish());
    assert_eq!(stage.text(A), "0pt | 0 - 0");
    assert_eq!(stage.score("Ao*3 Ax Ao*4").text(A), "7pt | 7 - 3");
    assert!(!stage.score("Ao").risk(A).one_from_winning);
    assert!(stage.score("Ao").risk(A).one_from_winning);
    assert_eq!(stage.score("Ao").text(A), "1st | 10 - 3");
    let Tile { state, risk, cannot_answer, qualifies, .. } = stage.tile(A);
    assert_eq!((state, risk, cannot_answer, qualifies), (PlayerState::Win, None, Some(Bar::HasWon), true));
}

#[test]
fn the_templates_have_their_limits() {
    let limits = QuizTemplate::SWEDISH.map(QuizTemplate::settings).map(|it| (it.win_point, it.lose_point));
    assert_eq!(limits, [(10, 10), (7, 10), (10, 8), (10, 15)]);
    assert_eq!(QuizTemplate::Standard.settings(), swedish());
    assert_eq!(scored(2, QuizTemplate::Short.settings(), "Ao*7").text(A), "1st | 7 - 0");
    assert_eq!(scored(2, QuizTemplate::Hard.settings(), "Ao*6 Ax*2").text(A), "LOSE | 6 - 8");
    assert_eq!(scored(2, QuizTemplate::Lenient.settings(), "Ao*6 Ax*3").text(A), "6pt | 6 - 12");
}

#[test]
fn both_limits_work_at_one_and_at_a_thousand() {
    let limits = |limit| Settings { win_point: limit, lose_point: limit, ..swedish() };
    let stage = scored(3, limits(1), "Ao Bx");
    assert_eq!([stage.text(A), stage.text(B)], ["1st | 1 - 0", "LOSE | 0 - 1"]);
    let mut stage = scored(3, limits(1_000), "Ao*999 Bx*999");
    assert_eq!([stage.text(A), stage.text(B)], ["999pt | 999 - 0", "0pt | 0 - 999"]);
    stage.score("Ao Bx");
    assert_eq!([stage.text(A), stage.text(B)], ["1st | 1000 - 0", "LOSE | 0 - 1000"]);
}

#[test]
fn winners_rank_in_the_order_they_won_whatever_their_penalty() {
    assert_eq!(scored(3, swedish(), "Ao*9 Cx*5 Co*10 Ao").ranking(), "CAB");
}

#[test]
fn the_rest_rank_by_correct_answers_then_the_earlier_last_one_then_penalty_then_seat() {
    assert_eq!(scored(2, swedish(), "Ao Bo*2 Bx*4").ranking(), "BA");
    assert_eq!(scored(2, swedish(), "Ao Bo*2 Bx Ao").ranking(), "BA");
    assert_eq!(scored(3, swedish(), "Ax*2 Bx").ranking(), "CBA");
    assert_eq!(running(3, swedish()).play(MoveSeat { player: C, seat: 1 }).ranking(), "CAB");
}

#[test]
fn a_player_who_is_out_keeps_their_rank_unless_the_setting_says_otherwise() {
    let words = "Ao*6 Ax*3 Bo";
    assert_eq!(scored(3, swedish(), words).ranking(), "ABC");
    assert_eq!(scored(3, Settings { out_ranks_last: true, ..swedish() }, words).ranking(), "BCA");
}

#[test]
fn ordinals_are_right_up_to_the_hundred_and_thirteenth() {
    let mut stage = running(113, Settings { win_point: 1, ..swedish() });
    for player in players(113) {
        stage.play(QuizCommand::from(Verdict::Correct { player }));
    }
    let lines: Vec<String> = stage.standings().into_iter().map(|tile| tile.main_line).collect();
    let irregular: Vec<&str> = lines.iter().map(String::as_str).filter(|line| !line.ends_with("th")).collect();
    let expected = "1st 2nd 3rd 21st 22nd 23rd 31st 32nd 33rd 41st 42nd 43rd 51st 52nd 53rd 61st 62nd 63rd \
        71st 72nd 73rd 81st 82nd 83rd 91st 92nd 93rd 101st 102nd 103rd";
    assert_eq!(irregular.join(" "), expected);
    assert_eq!([&lines[3], &lines[10], &lines[11], &lines[12], &lines[110]], ["4th", "11th", "12th", "13th", "111th"]);
}

#[test]
fn entering_a_tier_is_dated() {
    let mut stage = running(2, swedish());
    assert_eq!(stage.risk(A).tier_since, None);
    let since: Vec<_> = (0..7).map(|_| stage.wait(seconds(1)).score("Ao").risk(A).tier_since).collect();
    assert_eq!(since, [1, 1, 3, 3, 3, 6, 6].map(|second| Some(EVENING + seconds(second))));
}

#[test]
fn an_answer_counts_in_the_tier_that_it_was_given_in() {
    let stage = scored(2, swedish(), "Ax Ao Ax Ao*5 Ax Ao");
    let counts = stage.quiz().tiers_of(A).unwrap().0.map(|tier| (tier.correct, tier.wrong));
    assert_eq!(counts, [(1, 1), (2, 1), (3, 0), (1, 1)]);
    assert_eq!(stage.quiz().tier_rows(&Numbers).len(), 2);
    assert_eq!(scored(2, first_to(7, 3), "Ao").quiz().tier_rows(&Numbers), []);
}

#[test]
fn the_preview_has_only_the_tiers_that_can_be_reached() {
    let tiers = |win_point| {
        let tiers = Settings { win_point, ..swedish() }.preview().tiers;
        tiers.iter().map(|tier| (tier.from, tier.to, tier.penalty, tier.misses_survivable)).collect::<Vec<_>>()
    };
    assert_eq!(tiers(10), [(0, Some(0), 1, 9), (1, Some(2), 2, 4), (3, Some(5), 3, 3), (6, None, 4, 2)]);
    assert_eq!(tiers(3), [(0, Some(0), 1, 9), (1, Some(2), 2, 4)]);
    assert_eq!(tiers(0), []);
}

//! The six other formats, head starts, and the question that a miss leaves open.

use super::stage::*;

/// A's tile after each group of answers.
fn tiles(settings: Settings, steps: &[&str]) -> Vec<String> {
    let mut stage = running(3, settings);
    steps.iter().map(|words| stage.score(words).text(A)).collect()
}

fn with_head_start(format: Format, points: u32) -> Stage {
    let mut stage = registered(3, Settings::of(format));
    stage.play(SetHeadStart { player: A, points }).play(Start);
    stage
}

#[test]
fn right_wrong_wins_at_seven_and_is_out_at_three() {
    let settings = Settings::of(Format::RightWrong);
    assert_eq!(tiles(settings.clone(), &["Ao*6 Ax*2", "Ao"]), ["6pt | 6○ 2×", "1st | 7○ 2×"]);
    assert_eq!(tiles(settings.clone(), &["Ao*6 Ax*3"]), ["LOSE | 6○ 3×"]);
    let Risk { next_miss, misses_left, tier, .. } = running(2, settings).risk(A);
    assert_eq!((next_miss, misses_left, tier), (MissCost::Miss, Some(2), None));
}

#[test]
fn a_streak_doubles_until_the_players_own_miss_or_a_rivals_correct_answer() {
    let settings = Settings::of(Format::Streak);
    assert_eq!(tiles(settings.clone(), &["Ao", "Ao", "Ao"]), ["1pt | 1○ 0×", "3pt | 2○ 0×", "1st | 3○ 0×"]);
    assert_eq!(tiles(settings.clone(), &["Ao - Bx Ao"]), ["3pt | 2○ 0×"]);
    assert_eq!(tiles(settings.clone(), &["Ao Bo Ao"]), ["2pt | 2○ 0×"]);
    assert_eq!(tiles(settings, &["Ao Ax Ao", "Ax"]), ["2pt | 2○ 1×", "LOSE | 2○ 2×"]);
}

#[test]
fn the_answer_worth_two_can_end_the_streak() {
    let settings = Settings { double_ends_streak: true, ..Settings::of(Format::Streak) };
    assert_eq!(tiles(settings, &["Ao*2", "Ao", "Ao"]), ["3pt | 2○ 0×", "4pt | 3○ 0×", "1st | 4○ 0×"]);
}

#[test]
fn a_streak_puts_a_player_one_from_winning_two_points_short() {
    let mut stage = scored(2, Settings::of(Format::Streak), "Ao*2");
    assert_eq!((stage.risk(A).is_on_streak, stage.risk(A).one_from_winning), (true, true));
    stage.score("Bo");
    assert_eq!((stage.risk(A).is_on_streak, stage.risk(A).one_from_winning), (false, false));
}

#[test]
fn up_down_resets_on_a_miss() {
    let settings = Settings::of(Format::UpDown);
    assert_eq!(tiles(settings.clone(), &["Ao*9 Ax", "Ao*9", "Ao"]), ["0pt | 9○ 1×", "9pt | 18○ 1×", "1st | 19○ 1×"]);
    assert_eq!(tiles(settings, &["Ax*2"]), ["LOSE | 0○ 2×"]);
}

#[test]
fn n_by_n_multiplies() {
    let settings = Settings::of(Format::NByN);
    assert_eq!(tiles(settings.clone(), &["", "Ao*10"]), ["0pt | 0 × 10", "1st | 10 × 10"]);
    assert_eq!(tiles(settings.clone(), &["Ao*9 Ax", "Ao*2", "Ao"]), ["81pt | 9 × 9", "99pt | 11 × 9", "1st | 12 × 9"]);
    assert_eq!(tiles(settings.clone(), &["Ao Ax*9", "Ax"]), ["1pt | 1 × 1", "LOSE | 1 × 0"]);
    assert_eq!(scored(2, settings, "Ao*4").risk(A).next_miss, MissCost::FallsTo { points: 36 });
}

#[test]
fn the_kth_miss_freezes_for_k_questions() {
    let mut stage = running(2, Settings::of(Format::Freeze));
    for misses in 1..=12 {
        assert_eq!(
            (stage.risk(A).next_miss, stage.risk(A).misses_left),
            (MissCost::SitsOut { questions: misses }, None)
        );
        stage.score("Ax");
        for count in (1..=misses).rev() {
            stage.refuses(answer("Ao"), QuizRefusal::PlayerSitsOut { player: A, count });
            stage.score("-");
        }
    }
    assert_eq!(stage.score("Ao*10").text(A), "1st | 10○ 12×");
}

#[test]
fn the_kth_miss_divides_by_k() {
    let expected = ["10pt | 0○ 0×", "50pt | 4○ 1×", "25pt | 4○ 2×", "8pt | 4○ 3×", "98pt | 13○ 3×", "1st | 14○ 3×"];
    assert_eq!(tiles(Settings::of(Format::Divide), &["", "Ao*4 Ax", "Ax", "Ax", "Ao*9", "Ao"]), expected);
    let stage = scored(2, Settings::of(Format::Divide), "Ax*20");
    assert_eq!((stage.tile(A).state, stage.board().rule.unwrap().out), (PlayerState::Playing, OutAt::Never));
}

#[test]
fn each_ranks_by_score_then_fewer_misses_then_seat() {
    for format in [Format::RightWrong, Format::Streak, Format::UpDown, Format::NByN, Format::Freeze, Format::Divide] {
        assert_eq!(scored(5, Settings::of(format), "Ax Eo Do").ranking(), "DEBCA", "{format:?}");
    }
}

#[test]
fn a_head_start_counts_in_the_formats_own_way() {
    let table = [
        (Format::RightWrong, "2pt | 0○ 0×", 5, 6),
        (Format::Streak, "2pt | 0○ 0×", 2, 4),
        (Format::UpDown, "2pt | 0○ 0×", 8, 9),
        (Format::NByN, "20pt | 2 × 10", 8, 9),
        (Format::Freeze, "2pt | 0○ 0×", 8, 9),
        (Format::Divide, "12pt | 0○ 0×", 9, 89),
    ];
    for (format, opening, to_win, max) in table {
        let mut stage = with_head_start(format, 2);
        assert_eq!(stage.text(A), opening);
        stage.refuses(SetHeadStart { player: B, points: max + 1 }, QuizRefusal::HeadStartTooLarge { max });
        assert_eq!(stage.score(&format!("Ao*{to_win}")).tile(A).main_line, "1st", "{format:?}");
    }
    assert_eq!(with_head_start(Format::UpDown, 5).score("Ax").tile(A).points, 0);
}

#[test]
fn a_lower_limit_never_lets_a_head_start_win_by_itself() {
    let mut stage = with_head_start(Format::RightWrong, 6);
    assert_eq!(stage.play(ChangeSettings { settings: first_to(3, 3).into() }).text(A), "2pt | 0○ 0×");
    assert_eq!(stage.play(ChangeSettings { settings: swedish().into() }).text(A), "0pt | 0 - 0");
}

#[test]
fn every_answer_uses_up_a_question_unless_a_miss_leaves_it_open() {
    assert_eq!(scored(3, swedish(), "Ao Bx -").board().question, 4);
    let mut stage = scored(3, Settings { miss_leaves_open: true, ..swedish() }, "Ax Bx");
    assert_eq!((stage.board().question, stage.board().question_is_open), (1, true));
    stage.refuses(answer("Ao"), QuizRefusal::PlayerHasMissed { player: A });
    stage.score("Co Ax -");
    assert_eq!((stage.board().question, stage.board().question_is_open), (3, false));
}

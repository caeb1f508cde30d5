//! An organiser's own rule: its parts, its risk, its limits and its flaws.

use super::stage::*;

#[test]
fn every_part_of_a_rule_counts() {
    let correct = Amount::Listed { list: vec![1, 5], by: Counted::Correct, rising: false };
    let settings = house(Format::RightWrong, |rule| Rule {
        start: 2,
        correct,
        correct_rivals: -1,
        miss_by: 3.into(),
        miss_rivals: 1,
        through: -1,
        crosses: 2.into(),
        win_at: 12,
        out_at: 5,
        ..rule
    });
    let mut stage = registered(2, settings);
    stage.play(StartingCrosses { player: B, crosses: 1 }).play(Start).score("Ao Ao Bx -");
    assert_eq!((stage.points(), stage.tile(B).penalty), (vec![8, -4], 3));
    assert_eq!(
        (stage.risk(A).one_from_winning, stage.risk(A).misses_left, stage.risk(B).misses_left),
        (true, Some(2), Some(0))
    );
}

#[test]
fn a_preset_that_is_written_out_plays_the_same() {
    let words = "Ao Bx Ao Ax Co Ao Bo Ax";
    let own = house(Format::Swedish10, |rule| rule);
    assert!(!own.has_house_rule());
    assert_eq!(scored(3, own, words).board(), scored(3, swedish(), words).board());
}

#[test]
fn ties_go_in_the_chosen_order() {
    let ranked = |ties: Vec<RankBy>| {
        let seeds = [(A, 9), (B, 2), (C, 5)]
            .map(|(player, paper)| Seed { paper_rank: Some(paper), ..Seed::new(player, 1) })
            .into();
        let mut stage = Stage::new(Setup { seeds, ..house(Format::Counter, |rule| Rule { ties, ..rule }).into() });
        stage.play(Start).score("Co Ao Ao Ax Bo").ranking()
    };
    let orders = [RankBy::Correct, RankBy::FewerCrosses, RankBy::EarlierCorrect, RankBy::PaperRank];
    assert_eq!(orders.map(|then| ranked(vec![RankBy::Points, then])), ["ABC", "BCA", "CAB", "BCA"]);
}

#[test]
fn a_play_off_in_the_order_starts_sudden_death() {
    let settings = Settings {
        question_limit: Some(2),
        ..house(Format::Counter, |rule| Rule { ties: vec![RankBy::Points, RankBy::PlayOff], ..rule })
    };
    let mut stage = scored(3, with_places(1, settings), "Ao Bo");
    assert_eq!(stage.status(), Status::SuddenDeath);
    assert_eq!(stage.score("Bo").qualifiers(), "B");
}

#[test]
fn the_clock_can_stop_at_each_win() {
    let mut stage = running(3, Settings { pause_on_win: true, time_limit_minutes: Some(5), ..first_to(1, 1) });
    stage.wait(minutes(1)).score("Ao").wait(minutes(9));
    assert_eq!(stage.board().time_left, Some(Countdown::Held { left: minutes(4) }));
}

#[test]
fn a_number_out_of_range_is_refused_by_name() {
    let refusal = |change: fn(Rule) -> Rule| house(Format::Divide, change).validate().unwrap_err();
    assert_eq!(
        refusal(|rule| Rule { miss_by: 0.into(), ..rule }),
        Refusal::SettingOutOfRange { setting: Setting::RuleMissBy, min: 1, max: 1_000 }.into()
    );
    assert_eq!(
        refusal(|rule| Rule {
            correct: Amount::Listed { list: Vec::new(), by: Counted::Misses, rising: true },
            ..rule
        }),
        QuizRefusal::ListOfNumbersEmpty { setting: Setting::RuleCorrect }
    );
    assert_eq!(refusal(|rule| Rule { ties: vec![RankBy::Points; 2], ..rule }), QuizRefusal::RankedTwiceBy);
}

#[test]
fn flaws_are_pointed_out() {
    let flaws = |format, change: fn(Rule) -> Rule| house(format, change).preview().flaws;
    assert_eq!(flaws(Format::NewYork, |rule| Rule { correct: 0.into(), ..rule }), [Flaw::NeverEnds, Flaw::CannotWin]);
    assert_eq!(flaws(Format::Backstream, |rule| Rule { floor: Some(0), ..rule }), [Flaw::CannotGoOut]);
    assert_eq!(flaws(Format::RightWrong, |rule| Rule { start: 7, ..rule }), [Flaw::StartsAsWinner]);
    assert_eq!(
        flaws(Format::Survival, |rule| Rule { out: OutAt::Never, ..rule }),
        [Flaw::NeverEnds, Flaw::NobodyFalls]
    );
    let flawed = Settings::built_in().into_iter().filter(|(_, settings)| !settings.preview().flaws.is_empty());
    assert_eq!(
        Vec::from_iter(flawed.map(|(preset, _)| preset)),
        [Format::Counter, Format::Board].map(QuizPreset::Format)
    );
}

#[test]
fn a_rule_can_be_tried_on_sample_players() {
    let board = Settings::of(Format::Survival).trial(&["Ao", "Bx", "Co"].map(verdict)).unwrap();
    assert_eq!(Vec::from_iter(board.tiles.iter().map(|tile| tile.points)), [14, 11, 14, 13]);
}

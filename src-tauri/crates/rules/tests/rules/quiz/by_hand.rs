//! Points and states that the scorer changes by hand.

use super::stage::*;

#[test]
fn points_can_be_changed_in_every_format_without_using_a_question() {
    for format in Format::ALL {
        let mut stage = registered(
            4,
            Settings { team_size: Settings::of(format).players_a_team().map(|_| 2), ..Settings::of(format) },
        );
        if format == Format::Variables {
            players(4).into_iter().for_each(|player| _ = stage.play(Choose { player, number: 1 }));
        }
        let start = stage.play(Start).tile(A).points;
        assert_eq!(
            (stage.play(adjust(A, 2)).play(adjust(A, -3)).tile(A).points, stage.board().question),
            (start - 1, 1),
            "{format:?}"
        );
        assert_eq!(stage.play(amend(2, "")).tile(A).points, start + 2, "{format:?}");
    }
}

#[test]
fn a_change_can_win_and_take_the_win_back() {
    let mut stage = scored(3, with_places(1, first_to(3, 2)), "Ao Bx");
    assert_eq!((stage.play(adjust(A, 2)).qualifiers(), stage.status()), ("A".into(), Status::Completed));
    assert_eq!((stage.play(adjust(A, -1)).qualifiers(), stage.status()), ("".into(), Status::Running));
    assert_eq!(stage.score("Bx").play(Adjust { player: B, points: 0, crosses: Some(-1) }).face(B), "0○ ×");
}

#[test]
fn a_change_stays_in_a_product() {
    let mut stage = scored(2, Settings::of(Format::NByN), "Ao");
    assert_eq!(stage.play(adjust(A, 5)).score("Ao Ax").points(), [23, 0]);
}

#[test]
fn a_state_can_be_declared() {
    let mut stage = scored(4, Settings::of(Format::Freeze), "Ax");
    let declare = |player, state| Declare { player, state };
    stage
        .play(declare(A, PlayerState::Playing))
        .score("Ao")
        .refuses(declare(A, PlayerState::Playing), Refusal::NothingToChange);
    stage.play(declare(C, PlayerState::Win)).play(declare(B, PlayerState::Win)).play(declare(D, PlayerState::Lose));
    assert_eq!([C, B, D].map(|player| stage.tile(player).main_line), ["1st", "2nd", "LOSE"]);
    assert_eq!(stage.play(declare(C, PlayerState::Playing)).tile(B).main_line, "1st");
}

#[test]
fn a_change_that_cannot_be_made_says_why() {
    registered(2, swedish()).refuses(adjust(A, 1), QuizRefusal::RoundNotStarted);
    let mut stage = running(2, swedish());
    stage.refuses(adjust(A, 0), Refusal::NothingToChange);
    stage.refuses(adjust(STRANGER, 1), Refusal::NotRegistered { player: STRANGER });
    stage.refuses(adjust(A, i32::MIN), QuizRefusal::ChangeByHandTooLarge { max: 1_000_000 });
    stage.play(adjust(A, 1)).refuses(amend(1, "Ao"), QuizRefusal::EntryOfAnotherKind);
}

#[test]
fn the_last_ones_standing_play_on_when_the_fall_is_taken_back() {
    let mut stage = scored(4, to(2, Format::Survival), "Dx");
    assert_eq!(stage.qualifiers(), "ABC");
    assert_eq!((stage.play(adjust(D, 2)).status(), stage.qualifiers()), (Status::Running, "".into()));
}

#[test]
fn a_lock_lifts_when_the_only_rival_is_put_out() {
    let mut stage = scored(2, Settings::of(Format::Z), "Ao Ax");
    stage.refuses(answer("Ao"), QuizRefusal::PlayerIsLocked { player: A });
    assert_eq!(stage.play(Declare { player: B, state: PlayerState::Lose }).score("Ao Ao").points(), [2, 0]);
}

//! What the room is told.

use crate::night::*;

fn out(player: PlayerId, place: u32, prize: i64) -> Headline {
    Headline::Out { placing: Placing { award: None, player: person(player), place, tied: false, prize: Money(prize) } }
}

#[test]
fn an_elimination_is_announced_with_place_and_prize_and_then_heads_up() {
    let mut night = running(7, usual());
    night.bust_down_to(2);
    assert!(night.headlines().ends_with(&[out(D, 4, 0), out(C, 3, 1_400), Headline::HeadsUp]));
}

#[test]
fn the_final_table_is_announced_once_all_sit_at_it() {
    let mut night = running(7, usual());
    night.bust(G);
    assert_eq!(night.headlines(), [out(G, 7, 0)]);
    night.play(ConfirmMoves);
    assert_eq!(night.headlines(), [out(G, 7, 0), Headline::FinalTable]);
}

#[test]
fn a_late_entry_is_told_their_seat() {
    let mut night = running(8, usual());
    night.wait(minutes(3));
    let newcomer = night.enter(1);
    let headline = Headline::Seated { player: person(newcomer), seat: night.seat(newcomer) };
    assert_eq!(night.room().announcements, [Announcement { at: night.now, headline }]);
}

#[test]
fn undo_withdraws_an_announcement_and_its_moves() {
    let mut night = running(7, usual());
    night.bust(G);
    night.undo();
    assert_eq!((night.headlines(), night.room().moves), (vec![], vec![]));
}

#[test]
fn a_correction_withdraws_the_wrong_name() {
    let mut night = running(12, usual());
    night.bust(A);
    night.play(correct(Correction::GiveTo { player: A, other: B }));
    assert!(!night.headlines().contains(&out(A, 12, 0)));
}

#[test]
fn someone_who_reenters_and_busts_again_is_announced_once() {
    let mut night = running(12, with_reentries(1));
    night.bust(A);
    night.play(register(A));
    night.wait(minutes(1));
    night.bust(A);
    assert_eq!(night.room().announcements, [Announcement { at: night.now, headline: out(A, 12, 0) }]);
}

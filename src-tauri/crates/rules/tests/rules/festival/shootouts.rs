use crate::night::*;

fn shootout(table_size: u32) -> Settings {
    Settings { shootout: true, table_size, ..usual() }
}

/// At each table those who entered last go out, until this many are left.
fn play_round(night: &mut Night, through: usize) {
    for table in night.mtt().tables_in_use() {
        let seated: Vec<_> = night.seats().into_iter().filter(|(_, seat)| seat.table == table).collect();
        seated.iter().skip(through).rev().for_each(|&(player, _)| night.bust(player));
        assert_eq!(night.moves(), []);
    }
}

fn play_out(night: &mut Night) {
    play_round(night, 1);
    while night.status() != Status::Completed {
        assert!(night.needs().contains(&Need::RoundIsOver));
        night.play(NextRound);
        play_round(night, 1);
    }
}

fn places(night: &Night) -> Vec<u32> {
    let mut places: Vec<_> = night.mtt().standings().iter().map(|it| it.finish.unwrap().place).collect();
    places.sort_unstable();
    places
}

#[test]
fn sixteen_heads_up_have_eight_ninths_four_fifths_and_two_thirds_who_share_their_prizes() {
    let mut night = running(16, Settings { payouts: amounts(&[8_000, 4_000, 3_000, 1_000]), ..shootout(2) });
    play_out(&mut night);
    assert_eq!(places(&night), [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9, 9, 9, 9]);
    let thirds = night.mtt().standings().into_iter().filter_map(|it| it.finish).filter(|it| it.place == 3);
    assert_eq!(thirds.map(|it| it.prize).collect::<Vec<_>>(), [Money(2_000); 2]);
    assert_eq!(night.till(), 0);
}

#[test]
fn the_first_to_lose_in_a_round_has_their_final_place_and_prize_at_once() {
    let mut night = running(4, Settings { payouts: amounts(&[2_000, 1_200, 800]), ..shootout(2) });
    let table = night.seat(A).table;
    night.bust(A);
    assert_eq!((night.places([A]), night.prizes([A])), ([3], [400]));
    assert_eq!(night.refusal(eliminate(&[night.staying_at(table)])), MttRefusal::TableHasFinished { table });
    assert_eq!(night.refusal(NextRound), MttRefusal::TableStillPlaying { table: 3 - table });
}

#[test]
fn a_seeded_bracket_gives_its_byes_to_the_best_who_meet_last() {
    let mut night = running(6, Settings { seeded_bracket: true, ..shootout(2) });
    assert_eq!([A, D, E, B, C, F].map(|player| night.seat(player).table), [1, 2, 2, 3, 4, 4]);
    play_out(&mut night);
    assert_eq!(night.places([A, B, C, D, E, F]), [1, 2, 3, 3, 5, 5]);
    let rounds = night.room().floor.shootout.unwrap().rounds;
    assert_eq!(rounds.iter().map(Vec::len).collect::<Vec<_>>(), [4, 2, 1]);
}

#[test]
fn any_field_plays_to_one_winner_and_byes_fall_by_lot() {
    let mut had_a_bye = std::collections::BTreeSet::new();
    for (seed, people) in (0..).zip((2..=33).chain([3; 20])) {
        for table_size in [2, 3, 6] {
            let mut night = running_from(seed, people, shootout(table_size));
            let alone = night.seats().into_iter().filter(|(_, seat)| night.sizes()[seat.table as usize - 1] == 1);
            had_a_bye.extend(alone.map(|(player, _)| player).filter(|_| people == 3));
            play_out(&mut night);
            assert_eq!((places(&night)[..2].to_vec(), night.till()), (vec![1, 2], 0));
        }
    }
    assert_eq!(had_a_bye, [A, B, C].into());
}

#[test]
fn two_can_go_through_from_each_table_and_the_last_table_finishes_in_order() {
    let mut night = running(12, Settings { through_each_table: Some(2), ..shootout(6) });
    assert!(!night.takes_strangers());
    play_round(&mut night, 2);
    night.play(NextRound);
    assert_eq!(night.sizes(), [4]);
    play_round(&mut night, 1);
    assert_eq!(places(&night), [1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5]);
}

#[test]
fn a_wrong_winner_is_corrected_after_the_next_round_is_drawn() {
    let mut night = running(8, Settings { seeded_bracket: true, ..shootout(2) });
    play_round(&mut night, 1);
    night.play(NextRound);
    let seat = night.seat(D);
    night.play(ReassignElimination { player: E, other: D });
    assert_eq!((night.seat(E), night.places([D])), (seat, [5]));
}

#[test]
fn whoever_has_won_their_table_is_through_and_is_offered_no_bust() {
    let mut night = running(12, shootout(6));
    night.bust_at(1, 4);
    assert!(night.mtt().table_winners().is_empty());
    night.bust_at(1, 1);
    let winners = night.mtt().table_winners();
    let without_bust = night.mtt().standings().into_iter().filter(|it| it.seat.is_some()).map(|it| it.player);
    let without_bust = without_bust.filter(|&it| !night.mtt().actions(it, night.now).contains(&PlayerAction::Bust));
    assert_eq!((winners.len(), &without_bust.collect()), (1, &winners));
}

//! A command that is refused leaves the club as it was, in memory and on disk.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::venue::*;

#[test]
fn a_refusal_changes_nothing() {
    let (mut club, mut rng, mut refusals) = (Venue::seeded(Some(1)), StdRng::seed_from_u64(1), 0);
    let elsewhere = club.running(2);
    let game = club.registered(3, Settings { max_players: 6, max_reentries: 1, ..usual() });
    // Entering brings an archived player back, so a refused entry must not.
    let archived = club.add("Archived", "", "");
    club.players_mut().set_archived(archived, true).unwrap();

    for step in 0..300 {
        let everything = |club: &mut Venue| {
            (club.disk(), club.edition(), club.member_names(), club.view(game), club.view(elsewhere))
        };
        let (before, player) = (everything(&mut club), PlayerId(rng.random_range(1..10)));
        let commands = [register(player), eliminate(&[player]), VoidEntry { player }, Start, Pause, Resume];
        let done = match rng.random_range(0..8) {
            0 => club.games_mut().register_stranger(game, &format!("Stranger {step}"), NOW),
            1 => club.games_mut().register_list(game, &format!("Archived\nListed {step}\nGuest 0001"), NOW),
            2 => club.games_mut().undo(game, None),
            3 => club.games_mut().redo(game, None),
            _ => club.games_mut().play(game, commands.choose(&mut rng).unwrap().clone(), NOW),
        };
        if done.is_err() {
            assert!(everything(&mut club) == before, "step {step}: {done:?}");
            refusals += 1;
        }
    }
    assert!((50..280).contains(&refusals), "{refusals} were refused");
}

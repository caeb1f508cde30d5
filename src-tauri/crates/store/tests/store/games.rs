//! Games, their records, and the cache of listings.

use gyoji_rules::mtt::{Mtt, Settings};
use gyoji_store::{Player, StoreError};

use crate::folder::*;

#[test]
fn a_record_and_its_newcomers_are_read_back_after_reopening() {
    let (folder, store, game) = with_a_game();
    drop(store);
    let store = folder.open().unwrap();
    assert_eq!(store.record::<Mtt>(game).unwrap().entries(), [1, 2].map(|id| (EVENING, registration(id))));
    assert_eq!(store.players().unwrap(), [player(1), player(2)]);
}

#[test]
fn a_revision_is_never_overwritten_and_a_failed_command_brings_no_newcomer() {
    let (_folder, mut store, game) = with_a_game();
    assert!(store.append(game, 2, EVENING, &registration(3), &vec![player(3)].into()).is_err());
    assert_eq!(store.record::<Mtt>(game).unwrap().entries()[1].1, registration(2));
    assert_eq!(store.players().unwrap(), [player(1), player(2)]);
}

#[test]
fn a_record_with_a_missing_row_is_not_played_as_if_whole() {
    let (folder, store, game) = with_a_game();
    folder.execute("DELETE FROM record WHERE revision = 1");
    assert!(matches!(store.record::<Mtt>(game), Err(StoreError::BrokenRecord(2))));
}

#[test]
fn a_newer_format_is_not_guessed_at() {
    for table in ["games", "record"] {
        let (folder, store, game) = with_a_game();
        folder.execute(&format!("UPDATE {table} SET format = 999"));
        assert!(matches!(store.record::<Mtt>(game), Err(StoreError::TooNew)));
    }
}

#[test]
fn a_cached_listing_is_good_only_until_the_next_command() {
    let (_folder, mut store, game) = with_a_game();
    store.cache_listing(game, 2, &42, &[]).unwrap();
    assert_eq!(store.games::<u32>().unwrap()[0].1, Some(42));
    store.append(game, 3, EVENING, &registration(3), &Default::default()).unwrap();
    assert_eq!(store.games::<u32>().unwrap()[0].1, None);
}

#[test]
fn a_deleted_game_takes_only_its_demo_players_along_and_its_id_is_not_used_again() {
    let (_folder, mut store, game) = with_a_game();
    store.save_players(&[Player { demo_game: Some(game), ..player(3) }]).unwrap();
    store.delete_game(game).unwrap();
    assert_eq!(store.players().unwrap(), [player(1), player(2)]);
    assert!(store.create_game::<Mtt>("Saturday".into(), EVENING, false, &Settings::default()).unwrap().id > game);
}

//! Automatic backups, and restoring while windows are open.

use gyoji_club::GameKinds;
use gyoji_host::Caller;
use serde_json::{Value, json};

use crate::venue::{PROJECTOR, Venue, until};

fn reasons(venue: &Venue) -> Vec<Value> {
    let list = venue.desk("list_backups", json!({}));
    list["backups"].as_array().unwrap().iter().map(|backup| backup["reason"].clone()).collect()
}

#[test]
fn a_backup_is_made_once_the_desk_is_up_and_again_when_a_game_starts() {
    let venue = Venue::new();
    venue.desk("set_club_name", json!({ "name": "Aces" }));
    venue.start_heartbeat();
    venue.window(Caller::MainDesk);
    until(|| reasons(&venue) == ["launch"]);
    venue.start_tournament("Friday");
    until(|| reasons(&venue) == ["start", "launch"]);
}

#[test]
fn a_restore_keeps_the_feeds_and_takes_what_is_gone_off_the_screens() {
    let venue = Venue::new();
    let season = |name| venue.desk("create_season", json!({ "name": name, "takes": GameKinds::default() }));
    let (kept_game, kept_season) = (venue.start_tournament("Friday"), season("Spring"));
    let backup = venue.path("club.gyoji");
    venue.desk("save_club", json!({ "path": backup }));
    let (lost_game, lost_season) = (venue.start_tournament("Saturday"), season("Summer"));
    for (id, season) in [(1, &kept_season), (2, &lost_season)] {
        let games = [&kept_game, &lost_game];
        let projector =
            json!({ "id": id, "games": games, "season": season, "shows_seats": false, "shows_leaderboard": false });
        venue.desk("set_projector", json!({ "projector": projector }));
    }
    let (mut desk, mut projector) = (venue.window(Caller::MainDesk), venue.window(PROJECTOR));

    venue.desk("restore", json!({ "path": backup }));
    desk.follow_until("/game", Value::Null);
    let shown =
        |index: usize| json!([desk.frame["projectors"][index]["games"], desk.frame["projectors"][index]["season"]]);
    assert_eq!([shown(0), shown(1)], [json!([[kept_game], kept_season]), json!([[kept_game], null])]);
    assert_eq!(projector.update()["frame"]["panes"].as_array().unwrap().len(), 1);
    assert_eq!(venue.system.state().reloads, 1);
}

#[test]
fn a_club_that_will_not_open_can_be_restored() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let backup = venue.path("club.gyoji");
    venue.desk("save_club", json!({ "path": backup }));
    let venue = venue.restart();
    std::fs::write(venue.path("gyoji.sqlite"), "not a database").unwrap();
    assert_eq!(venue.failure("watch_desk", json!({})), "data_damaged");
    venue.desk("restore", json!({ "path": backup }));
    assert_eq!(venue.window(Caller::MainDesk).frame["live_games"][0]["name"], "Friday");
}

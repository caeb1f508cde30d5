//! Commands and settings as JSON.

use gyoji_rules::quiz::Quiz;
use gyoji_rules::sng::{Sng, SngCommand};
use serde_json::{Value, json};

use crate::night::*;

fn read(line: Value, game: GameState) -> Result<AnyCommand, Unreadable> {
    serde_json::from_value::<CommandJson>(line).unwrap().read_for(game)
}

#[test]
fn an_op_is_read_as_the_command_of_the_game_that_it_is_sent_to() {
    let (mtt, sng) = (Mtt::begin(&usual()), Sng::begin(&Default::default()));
    assert_eq!(read(json!({"op": "start"}), ByGame::Mtt(&mtt)), Ok(ByGame::Mtt(Start)));
    assert_eq!(read(json!({"op": "start"}), ByGame::Sng(&sng)), Ok(ByGame::Sng(SngCommand::Start)));
    assert_eq!(read(json!({"op": "void", "player": 1}), ByGame::Mtt(&mtt)), Ok(ByGame::Mtt(VoidEntry { player: A })));
}

#[test]
fn an_op_of_another_game_is_told_from_one_of_no_game() {
    let quiz = Quiz::begin(&quiz::QuizTemplate::Standard.settings().into());
    for op in ["spin", "forfeit"] {
        assert_eq!(read(json!({"op": op}), ByGame::Quiz(&quiz)), Err(Unreadable::OpOfAnotherGame));
    }
    for op in ["buzz", "start_on_schedule"] {
        assert_eq!(read(json!({"op": op}), ByGame::Mtt(&Mtt::begin(&usual()))), Err(Unreadable::UnknownOp));
    }
}

#[test]
fn a_wrong_field_is_named() {
    let line = json!({"op": "eliminate", "players": [{"player": 1}, {"player": "Ben"}]});
    let Err(Unreadable::Malformed { detail }) = read(line, ByGame::Mtt(&Mtt::begin(&usual()))) else { panic!() };
    assert!(detail.starts_with("eliminate.players[1].player: invalid type"), "{detail}");
}

/// A change to a field that has no `Setting` would be refused as no change at all.
#[test]
fn every_field_of_the_settings_is_a_named_setting() {
    let games = [json!(usual()), json!(sng::Settings::default()), json!(quiz::QuizTemplate::Standard.settings())];
    let fields = games.iter().flat_map(|settings| settings.as_object().unwrap().keys());
    let unnamed: Vec<_> = fields.filter(|&field| serde_json::from_value::<Setting>(json!(field)).is_err()).collect();
    assert_eq!(unnamed, ["prize_rules"], "only the one that a director cannot change");
}

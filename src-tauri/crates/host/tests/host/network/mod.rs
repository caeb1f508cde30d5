//! Screens, players' phones and paired devices, without the sockets.

mod admitting;
mod once;
mod secrets;
mod two_at_once;

use gyoji_club::rules::mtt::Settings;
use gyoji_host::{Caller, Listening, Rejection};
use serde_json::{Value, json};

use crate::venue::Venue;

const ALL: fn() -> Value = || json!({ "offset": 0, "limit": 500 });

impl Venue {
    pub(crate) fn sharing() -> Self {
        let venue = Self::new();
        venue.desk("set_sharing", json!({ "on": true }));
        venue
            .host
            .report_listening(Listening { addresses: vec![([127, 0, 0, 1], 4649).into()], ..Listening::default() });
        venue
    }

    /// Gives the device, and its token.
    pub(crate) fn pair(&self, job: &str, name: &str) -> (Caller, String) {
        let token = self.apply_with(&self.invite(job), name).unwrap();
        self.desk("approve_device", json!({ "device": self.desk("sharing_status", json!({}))["pairing"]["device"] }));
        (self.host.device_with(&token).unwrap(), token)
    }

    /// Gives the code.
    fn invite(&self, job: &str) -> String {
        self.desk("invite_device", json!({ "job": job }));
        text(&self.desk("sharing_status", json!({}))["pairing"]["code"])
    }

    fn apply_with(&self, code: &str, name: &str) -> Result<String, Value> {
        self.outcome(Caller::Stranger, "apply_to_pair", json!({ "code": code, "name": name })).map(|token| text(&token))
    }

    /// A screen that shows the game, and its key.
    fn screen_for(&self, game: &Value) -> (Caller, String) {
        let key = text(&self.ask(Caller::Stranger, "join_as_screen", json!({})).unwrap());
        let screens = self.window(Caller::MainDesk).frame["screens"].take();
        let mut screen = screens.as_array().unwrap().last().unwrap()["screen"].clone();
        screen["shows"]["games"] = json!([game]);
        self.desk("set_screen", json!({ "screen": screen }));
        (self.host.viewer_with(&key).unwrap(), key)
    }

    /// The reply, or the code of the refusal.
    #[track_caller]
    fn outcome(&self, caller: Caller, name: &str, arguments: Value) -> Result<Value, Value> {
        self.ask(caller, name, arguments).map_err(|rejection| match rejection {
            Rejection::Failed(explained) => json!(explained.failure)["code"].take(),
            other => panic!("{name}: {other}"),
        })
    }

    /// Players 1 to 13 at three tables of six, with rebuys. It is under way, and open on the main desk.
    fn night(&self, changes: Value) -> Value {
        let mut settings = json!(Settings::default());
        settings["rebuy"] = json!({ "price": 100, "fee": 0, "chips": 500, "limit": null, "after_level": 0, "through_level": 9, "through_break": false });
        settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let game = self.desk("create_tournament", json!({ "name": "Friday", "settings": settings }));
        self.register(&game, 13);
        self.play(&game, json!({ "op": "start" }));
        game
    }

    fn register(&self, game: &Value, players: u32) {
        let list = Vec::from_iter((1..=players).map(|number| format!("Guest {number}"))).join("\n");
        self.desk("register_list", json!({ "game": game, "list": list, "despiteOtherGames": true }));
        self.desk("show_game", json!({ "game": game }));
    }

    #[track_caller]
    fn play(&self, game: &Value, command: Value) {
        self.desk("play", json!({ "game": game, "command": command, "despiteOtherGames": true }));
    }

    /// From the built-in template of this name.
    fn quiz(&self, name: &str) -> Value {
        let templates = self.desk("quiz_templates", json!({}));
        let template = templates.as_array().unwrap().iter().find(|it| it["template"] == name).unwrap();
        let game = self.desk("create_quiz", json!({ "name": "Heat", "settings": template["settings"] }));
        self.register(&game, 4);
        game
    }

    fn record_of(&self, game: &Value) -> Vec<Value> {
        self.desk("record", json!({ "game": game, "slice": ALL() }))["rows"].as_array().unwrap().clone()
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn bust(player: u32) -> Value {
    json!({ "op": "eliminate", "players": [{ "player": player }] })
}

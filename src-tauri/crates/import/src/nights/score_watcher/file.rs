//! The parts of Score Watcher's JSON that are read. A game's webhook address is a secret, and is not among them.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct File {
    /// The game of a file that holds one.
    pub(super) info: Option<Game>,
    pub(super) scores: Vec<Score>,
    pub(super) games: Vec<Game>,
    pub(super) players: Vec<Player>,
    pub(super) quizes: Vec<Quiz>,
    pub(super) logs: Vec<Log>,
}

#[derive(Deserialize)]
pub(super) struct Game {
    pub(super) id: String,
    #[serde(default)]
    pub(super) name: String,
    pub(super) rule: String,
    /// By seat.
    #[serde(default)]
    pub(super) players: Vec<Seat>,
    #[serde(default, deserialize_with = "number")]
    pub(super) win_point: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) lose_point: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) win_through: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) correct_me: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) wrong_me: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) correct_other: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) wrong_other: Option<i32>,
    #[serde(default)]
    pub(super) options: Value,
}

#[derive(Deserialize)]
pub(super) struct Seat {
    pub(super) id: String,
    #[serde(default)]
    pub(super) name: String,
    #[serde(default, deserialize_with = "number")]
    pub(super) initial_correct: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) initial_wrong: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) base_correct_point: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) base_wrong_point: Option<i32>,
}

#[derive(Deserialize)]
pub(super) struct Player {
    pub(super) id: String,
    #[serde(default)]
    pub(super) name: String,
    pub(super) text: Option<String>,
    pub(super) belong: Option<String>,
    pub(super) tags: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub(super) struct Quiz {
    #[serde(default, deserialize_with = "number_or_zero")]
    pub(super) n: i32,
    #[serde(default)]
    pub(super) q: String,
    #[serde(default)]
    pub(super) a: String,
    #[serde(default)]
    pub(super) set_name: String,
}

#[derive(Deserialize)]
pub(super) struct Log {
    pub(super) game_id: String,
    /// Several are joined by commas.
    #[serde(default)]
    pub(super) player_id: String,
    pub(super) variant: String,
    pub(super) timestamp: String,
    #[serde(default, deserialize_with = "number")]
    available: Option<i32>,
    #[serde(default)]
    pub(super) detail: Value,
}

#[derive(Deserialize)]
pub(super) struct Score {
    pub(super) player_id: String,
    #[serde(default, deserialize_with = "number")]
    pub(super) score: Option<i32>,
    #[serde(default, deserialize_with = "number")]
    pub(super) correct: Option<i32>,
}

impl Log {
    /// It has not been undone.
    pub(super) fn stands(&self) -> bool {
        self.available != Some(0)
    }
}

/// Its forms store a number as text at times, and an emptied field as `""` or `null`.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<i32>, D::Error> {
    let figure = match Value::deserialize(deserializer)? {
        Value::String(text) => text.trim().parse().ok(),
        Value::Bool(flag) => Some(u8::from(flag).into()),
        other => other.as_f64(),
    };
    Ok(figure.map(|figure| figure as i32))
}

fn number_or_zero<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    number(deserializer).map(Option::unwrap_or_default)
}

//! The `structure` and `ante_payer` settings.

use gyoji_club::rules::{self, Chips, Period};
use serde::Deserialize;

use crate::json::Object;

#[derive(Deserialize)]
pub(super) struct Structure(Vec<Object<Row>>);

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum Row {
    Level {
        minutes: u32,
        small_blind: i64,
        big_blind: i64,
        #[serde(default)]
        ante: i64,
    },
    Break {
        minutes: u32,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum AntePayer {
    Everyone,
    BigBlind,
}

impl From<Structure> for rules::Structure {
    fn from(Structure(rows): Structure) -> Self {
        Self(rows.into_iter().map(|Object(row)| row.into()).collect())
    }
}

impl From<Row> for Period {
    fn from(row: Row) -> Self {
        match row {
            Row::Level { minutes, small_blind, big_blind, ante } => {
                Self::Level { minutes, small_blind: Chips(small_blind), big_blind: Chips(big_blind), ante: Chips(ante) }
            }
            Row::Break { minutes } => Self::Break { minutes },
        }
    }
}

impl From<AntePayer> for rules::AntePayer {
    fn from(payer: AntePayer) -> Self {
        match payer {
            AntePayer::Everyone => Self::Everyone,
            AntePayer::BigBlind => Self::BigBlind,
        }
    }
}

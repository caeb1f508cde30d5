//! The `structure` and `ante_payer` settings.

use gyoji_club::rules::{self, Chips, Period};
use serde::{Deserialize, Serialize};

use crate::json::Object;

#[derive(Serialize, Deserialize)]
pub(crate) struct Structure(Vec<Object<Row>>);

#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AntePayer {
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

impl From<&rules::Structure> for Structure {
    fn from(structure: &rules::Structure) -> Self {
        let row = |&period: &Period| match period {
            Period::Level { minutes, small_blind, big_blind, ante } => {
                Row::Level { minutes, small_blind: small_blind.0, big_blind: big_blind.0, ante: ante.0 }
            }
            Period::Break { minutes } => Row::Break { minutes },
        };
        Self(structure.0.iter().map(row).map(Object).collect())
    }
}

impl From<rules::AntePayer> for AntePayer {
    fn from(payer: rules::AntePayer) -> Self {
        match payer {
            rules::AntePayer::Everyone => Self::Everyone,
            rules::AntePayer::BigBlind => Self::BigBlind,
        }
    }
}

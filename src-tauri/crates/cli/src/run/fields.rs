//! The fields of a poker game's ops.

use std::num::NonZeroU8;

use gyoji_club::rules::mtt::{self, FloorAction, Knockout};
use gyoji_club::rules::poker::{self, Command};
use gyoji_club::rules::{Chips, PlayerId};
use serde::{Deserialize, Serialize};

use crate::json::Object;

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Player(u32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hand {
    players: Vec<Object<Bust>>,
    button: Option<NonZeroU8>,
    big_blind: Option<Player>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Turn {
    /// `null` stops the time bank, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) seat: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TableName {
    pub(super) table: u32,
    /// `null` goes back to its number, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) name: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Message {
    /// `null` takes it down, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) text: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bust {
    player: Player,
    stack: Option<i64>,
    #[serde(default)]
    by: Vec<Player>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Count {
    player: Player,
    /// `null` forgets the count, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    stack: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Position {
    Above,
    Tied,
    Below,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EarlierPayments {
    Mistyped,
    Made,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Paying {
    Paid,
    Owing,
    Ticket,
    Free,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Heads {
    entries: i32,
    out: i32,
    rebuys: i32,
    add_ons: i32,
}

pub(super) fn player_ids(players: Vec<Player>) -> Vec<PlayerId> {
    players.into_iter().map(Into::into).collect()
}

impl From<Player> for PlayerId {
    fn from(Player(id): Player) -> Self {
        Self(id)
    }
}

/// Only a multi-table tournament takes `by` and `big_blind`, in a command of its own.
impl From<Hand> for Command {
    fn from(Hand { players, button, big_blind }: Hand) -> Self {
        let knockout = |Object(Bust { player, stack, by })| Knockout {
            player: player.into(),
            stack: stack.map(Chips),
            by: player_ids(by),
        };
        let players: Vec<_> = players.into_iter().map(knockout).collect();
        if big_blind.is_some() || players.iter().any(|out| !out.by.is_empty()) {
            return Self::Floor { action: FloorAction::KnockOut { players, big_blind: big_blind.map(Into::into) } };
        }
        let players = players.iter().map(|out| poker::Bust { player: out.player, stack: out.stack }).collect();
        Self::Eliminate { players, button: button.map(Into::into) }
    }
}

impl From<Object<Count>> for poker::StackCount {
    fn from(Object(Count { player, stack }): Object<Count>) -> Self {
        Self { player: player.into(), stack: stack.map(Chips) }
    }
}

impl From<Position> for poker::Slot {
    fn from(position: Position) -> Self {
        match position {
            Position::Above => Self::Above,
            Position::Tied => Self::Tied,
            Position::Below => Self::Below,
        }
    }
}

impl From<EarlierPayments> for poker::EarlierPayments {
    fn from(payments: EarlierPayments) -> Self {
        match payments {
            EarlierPayments::Mistyped => Self::Mistyped,
            EarlierPayments::Made => Self::Made,
        }
    }
}

impl From<Paying> for mtt::Paying {
    fn from(paying: Paying) -> Self {
        match paying {
            Paying::Paid => Self::Paid,
            Paying::Owing => Self::Owing,
            Paying::Ticket => Self::Ticket,
            Paying::Free => Self::Free,
        }
    }
}

impl From<mtt::Paying> for Paying {
    fn from(paying: mtt::Paying) -> Self {
        match paying {
            mtt::Paying::Paid => Self::Paid,
            mtt::Paying::Owing => Self::Owing,
            mtt::Paying::Ticket => Self::Ticket,
            mtt::Paying::Free => Self::Free,
        }
    }
}

impl From<Heads> for mtt::Heads {
    fn from(Heads { entries, out, rebuys, add_ons }: Heads) -> Self {
        Self { entries, out, rebuys, add_ons }
    }
}

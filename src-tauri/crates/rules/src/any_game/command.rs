//! Commands to a game of any kind, and reading them from the JSON that the desk and scripts send.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use specta::Type;

use super::{AnyCommand, ByGame, GameState};
use crate::PlayerId;
use crate::mtt::MttCommand;
use crate::quiz::QuizCommand;
use crate::sng::SngCommand;

/// `{"op": …}` with its fields. Games have ops of the same name, so it is read only once the game is known.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[specta(type = AnyCommand)]
pub struct CommandJson {
    pub op: String,
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    UnknownOp,
    OpOfAnotherGame,
    /// `detail` names the field that is missing or wrong.
    Malformed {
        detail: String,
    },
}

impl CommandJson {
    pub fn read_for(&self, game: GameState) -> Result<AnyCommand, Unreadable> {
        let command = match game {
            ByGame::Mtt(_) => self.read().map(ByGame::Mtt),
            ByGame::Sng(_) => self.read().map(ByGame::Sng),
            ByGame::Quiz(_) => self.read().map(ByGame::Quiz),
        };
        let any_game_has_op =
            || self.names::<MttCommand>() || self.names::<SngCommand>() || self.names::<QuizCommand>();
        match command {
            Err(Unreadable::UnknownOp) if any_game_has_op() => Err(Unreadable::OpOfAnotherGame),
            command => command,
        }
    }

    /// The op is a variant of the enum `C`.
    pub fn read<C: DeserializeOwned>(&self) -> Result<C, Unreadable> {
        if let Ok(without_fields) = C::deserialize(json!(self.op)) {
            return Ok(without_fields);
        }
        // Read as `{op: fields}`, because with the tag among the fields serde cannot say which field is wrong.
        serde_path_to_error::deserialize(json!({ &self.op: self.fields })).map_err(|error| {
            let has_op = error.path().iter().next().is_some();
            if has_op { Unreadable::Malformed { detail: error.to_string() } } else { Unreadable::UnknownOp }
        })
    }

    /// Whether the op is a variant of `C`, whatever its fields.
    pub fn names<C: DeserializeOwned>(&self) -> bool {
        !matches!(self.read::<C>(), Err(Unreadable::UnknownOp))
    }
}

impl AnyCommand {
    pub fn register_list(game: GameState, players: Vec<PlayerId>) -> Self {
        match game {
            ByGame::Mtt(_) => MttCommand::RegisterList { players }.into(),
            ByGame::Sng(_) => SngCommand::RegisterList { players }.into(),
            ByGame::Quiz(_) => QuizCommand::RegisterList { players }.into(),
        }
    }

    /// Whether it is meant for the level of a poker game that is being played.
    pub fn is_for_this_level(&self) -> bool {
        match self {
            Self::Mtt(command) => command.is_for_this_level(),
            Self::Sng(command) => command.is_for_this_level(),
            Self::Quiz(_) => false,
        }
    }

    /// The players whom the command would bring into the game.
    pub fn entering(&mut self) -> Vec<&mut PlayerId> {
        match self {
            Self::Mtt(MttCommand::Register { player, .. })
            | Self::Sng(SngCommand::Register { player, .. })
            | Self::Quiz(QuizCommand::Register { player }) => vec![player],
            Self::Mtt(MttCommand::RegisterList { players })
            | Self::Sng(SngCommand::RegisterList { players })
            | Self::Quiz(QuizCommand::RegisterList { players }) => players.iter_mut().collect(),
            Self::Quiz(QuizCommand::EnterMarks { players, .. }) => {
                players.iter_mut().map(|paper| &mut paper.player).collect()
            }
            _ => Vec::new(),
        }
    }
}

//! Who is asking. An adapter works this out from the window or the connection, never from what a request says.

use std::fmt;

use serde::{Deserialize, Serialize};
use specta::Type;

/// How far a caller is trusted. Each role may send its own requests and those of the roles before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Reads only what is public, and changes nothing.
    Projector,
    /// The director, at the computer that holds the club.
    Desk,
}

/// The number in a projector's title. It is used again once that projector is closed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct ProjectorId(pub u32);

/// The sender of a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Caller {
    /// A projector's window.
    Projector(ProjectorId),
    /// The director's window.
    Desk,
}

impl Caller {
    /// The role decides which requests this caller may send.
    pub fn role(self) -> Role {
        match self {
            Self::Projector(_) => Role::Projector,
            Self::Desk => Role::Desk,
        }
    }
}

/// The caller's name in the log.
impl fmt::Display for Caller {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Projector(ProjectorId(number)) => write!(formatter, "projector-{number}"),
            Self::Desk => formatter.write_str("desk"),
        }
    }
}

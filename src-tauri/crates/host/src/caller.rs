//! Who is asking. An adapter works this out from the window or the connection, never from what a request says.

use std::fmt;

use gyoji_club::DeviceId;
use serde::{Deserialize, Serialize};
use specta::Type;

/// How far a caller is trusted. Each role may send its own requests and those of the roles before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// May only ask to be let in.
    Anyone,
    /// Reads what the room is shown of tonight's games.
    Player,
    /// Reads what the desk has given it to show.
    Projector,
    /// Gives the few commands that are needed at the tables.
    Floor,
    /// Runs games and the club.
    Desk,
    /// Also what belongs to the computer that holds the club: its monitors and files, restoring, erasing, deleting, and
    /// letting devices in.
    MainDesk,
}

/// The number of a projector or a screen. It is used again once that one is gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct ProjectorId(pub u32);

/// The sender of a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Caller {
    /// A browser with no key.
    Stranger,
    /// A device that has given a pairing code, and waits for the director.
    Applicant(DeviceId),
    /// A browser that shows its number, and has yet to be given anything else.
    WaitingScreen(ProjectorId),
    /// A browser with the players' key.
    Player,
    /// A browser that serves as a projector.
    Screen(ProjectorId),
    /// A projector's window.
    Projector(ProjectorId),
    /// A paired phone.
    Floor(DeviceId),
    /// A paired laptop or tablet.
    SecondDesk(DeviceId),
    /// The director's window.
    MainDesk,
}

impl Caller {
    /// The role decides which requests this caller may send.
    pub fn role(self) -> Role {
        match self {
            Self::Stranger | Self::Applicant(_) | Self::WaitingScreen(_) => Role::Anyone,
            Self::Player => Role::Player,
            Self::Screen(_) | Self::Projector(_) => Role::Projector,
            Self::Floor(_) => Role::Floor,
            Self::SecondDesk(_) => Role::Desk,
            Self::MainDesk => Role::MainDesk,
        }
    }

    /// The paired device, if it is one.
    pub fn device(self) -> Option<DeviceId> {
        if let Self::Floor(device) | Self::SecondDesk(device) = self { Some(device) } else { None }
    }
}

/// The caller's name in the log.
impl fmt::Display for Caller {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stranger | Self::Applicant(_) => formatter.write_str("stranger"),
            Self::Player => formatter.write_str("player"),
            Self::WaitingScreen(ProjectorId(number)) | Self::Screen(ProjectorId(number)) => {
                write!(formatter, "screen-{number}")
            }
            Self::Projector(ProjectorId(number)) => write!(formatter, "projector-{number}"),
            Self::Floor(_) => formatter.write_str("floor"),
            Self::SecondDesk(_) => formatter.write_str("second-desk"),
            Self::MainDesk => formatter.write_str("desk"),
        }
    }
}

//! The running club: the requests that it answers, who may send each, and the feeds that windows follow.
//!
//! It knows nothing of Tauri or HTTP. An adapter does three things:
//!
//! 1. It implements [`System`], and makes a [`Host`] with it.
//! 2. It spawns [`Host::run`] on a multi-threaded Tokio runtime.
//! 3. It works out the [`Caller`] of each request from the connection, and passes the request to [`Host::ask`].
//!
//! The network adapter is given that host, and does only the third.
//!
//! The requests themselves are the functions in `requests/`.

#![warn(missing_docs)]

mod background;
mod backups;
mod caller;
mod faults;
mod feeds;
mod frame_building;
mod heartbeat;
mod host;
mod long_work;
mod open_club;
mod permissions;
mod phone_updates;
mod projectors;
mod registry;
mod requests;
mod sharing;
mod system;
mod this_computer;

pub use caller::{Caller, ProjectorId, Role};
pub use gyoji_club::{DeviceId, Language, Region, default_folder, words};
pub use host::Host;
pub use registry::{Rejection, Request, Signature};
pub use sharing::{Links, Listening};
pub use system::{Monitor, Placement, System, SystemError};
pub use this_computer::{Position, Size, WindowPlace};

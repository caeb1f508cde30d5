//! Why a list was refused, or is asked about. Lines count from 1, and `text` is the beginning of a cell.
//!
//! Scripts rely on the codes and their facts. The sentences are in the catalogues of failures.

mod list;
mod night;
mod paste;
mod quote;
mod roster;

pub use list::ListError;
pub use night::NightError;
pub use paste::PasteError;
pub(crate) use quote::beginning;
pub use roster::RosterError;

//! The desk's window, the projectors' windows, and the monitors that they go on.

mod builder;
pub(crate) mod desk;
pub(crate) mod events;
mod geometry;
pub(crate) mod guard;
pub(crate) mod labels;
#[cfg(target_os = "linux")]
mod linux;
pub(crate) mod monitors;
pub(crate) mod projectors;

//! The host from outside, as an adapter drives it: real files, JSON requests, and no window.
#![cfg(test)]

mod backups;
#[cfg(debug_assertions)]
mod bindings;
mod fake_system;
mod feeds;
mod local_state;
mod long_commands;
mod network;
mod roles;
mod screens;
mod venue;

//! What a tournament needs beside its rules: its cash desk, flights, bags and logo, a season's pot, and the demo.

pub(super) mod bags;
pub(super) mod cash;
pub(super) mod demo;
pub(super) mod flights;
pub(super) mod logos;
pub(super) mod pots;

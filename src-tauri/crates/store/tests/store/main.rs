//! The store on real files. A second connection stands in for damage, a full disk and a newer release.
#![cfg(test)]

mod backups;
mod folder;
mod games;
mod opening;
mod quiz;

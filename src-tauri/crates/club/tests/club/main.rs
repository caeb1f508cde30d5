//! The club on real files, with a time that the tests set. PDFs are read back with `pdftotext`, from poppler-utils.
#![cfg(test)]

mod card_room;
mod demo;
mod exports;
mod format;
mod games;
mod lists;
mod players;
mod print;
mod quiz;
mod ratings;
mod search;
mod seasons;
mod sit_and_go;
mod storage;
mod templates;
mod time;
mod venue;

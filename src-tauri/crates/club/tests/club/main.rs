//! The club on real files, with a time that the tests set. PDFs are read back with `pdftotext`, from poppler-utils.
#![cfg(test)]

mod backups;
mod branding;
mod card_room;
mod career;
mod damaged_games;
mod demo;
mod erasing;
mod exports;
mod flights;
mod format;
mod games;
mod import;
mod kept_sheets;
mod lists;
mod merging;
mod parts;
mod players;
mod print;
mod profiles;
mod quiz;
mod ratings;
mod refusals;
mod search;
mod seasons;
mod separating;
mod sit_and_go;
mod storage;
mod template_files;
mod templates;
mod thinning;
mod time;
mod venue;
mod wording;

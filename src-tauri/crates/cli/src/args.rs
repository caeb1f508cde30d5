//! The command line. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::backups::BackupCommand;
use crate::branding::BrandingChanges;
use crate::deal::Deal;
use crate::design::Design;
use crate::export::Export;
use crate::games::{Again, MttSetup, NewFlight, Setup};
use crate::import::{Import, Nights};
use crate::one_player::OnePlayer;
use crate::print::Print;
use crate::quiz::contest::Contest;
use crate::quiz::questions::Questions;
use crate::quiz::rounds;
use crate::seasons::Seasons;
use crate::templates::Templates;

/// Gyoji for scripts. Results go to standard output as JSON.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Args {
    /// The data folder [default: GYOJI_DATA, or else the desktop app's]
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
    /// Make draws repeatable; the results then say so
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Add, list, import or change the club's players
    #[command(subcommand)]
    Players(Players),
    /// Create a tournament
    #[command(subcommand)]
    New(NewGame),
    /// Add or list the question sets for quizzes
    #[command(subcommand)]
    Questions(Questions),
    /// Show or group the rounds of a quiz contest
    #[command(subcommand)]
    Contest(Contest),
    /// List the kept templates, or move one through a file
    #[command(subcommand)]
    Templates(Templates),
    /// Back up, restore or move the whole club
    #[command(subcommand)]
    Backups(BackupCommand),
    /// Propose starting stacks and blinds for a field, an evening and a case of chips. It opens no data
    Design(Design),
    /// Import past nights from The Tournament Director's saves, or from sheets of results
    Import(Nights),
    /// List the tournaments
    List,
    /// List everyone who has played a rated Sit & Go, highest first
    Ratings,
    /// Keep a league: its games, its points and its standings
    #[command(subcommand)]
    Season(Seasons),
    /// Play a tournament: one JSON command on each line of standard input, and one reply to each
    Run {
        /// The tournament
        id: u32,
    },
    /// Show the club's name, logo and colour, after any changes that are given
    Look(BrandingChanges),
    /// Write a sheet as a PDF
    Print(Print),
    /// Write a list as CSV or XLSX
    Export(Export),
    /// Divide prizes by ICM and by chips. It opens no data
    Deal(Deal),
}

#[derive(Subcommand)]
pub(crate) enum Players {
    /// Add new players, even if the club has others of the same name
    Add {
        /// Put `--` before a name that starts with `-`
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
    },
    /// List everyone who is not archived
    List {
        /// List the archived instead
        #[arg(long)]
        archived: bool,
    },
    #[command(flatten)]
    One(OnePlayer),
    /// Add those in a spreadsheet's list whom the club does not have yet
    Import(Import),
    /// List the imports that can be taken back, latest first
    Imports,
    /// Remove the players and nights that an import added, unless they have been used or edited since
    TakeBack { import: u32 },
    /// List a player's completed quiz rounds, and their answers by Swedish10's tier
    History { player: u32 },
    /// Show a player under another name in one quiz round
    Alias {
        /// The round
        id: u32,
        player: u32,
        /// Leave it out for their own name again
        name: Option<String>,
    },
}

#[derive(Subcommand)]
pub(crate) enum NewGame {
    /// A multi-table tournament
    Mtt(MttSetup),
    /// A flight of a multi-table tournament, which is then played as the last day
    Flight(NewFlight),
    /// A Sit & Go
    Sng(Setup),
    /// A round of a buzzer quiz, or its written paper
    Quiz(rounds::Setup),
    /// A quiz's next round, or its groups, from the rankings of earlier ones
    Round(rounds::Next),
    /// A game with the same settings as an earlier one
    Again(Again),
}

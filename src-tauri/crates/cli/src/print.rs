//! The `print` command. Doc comments on its arguments are the text of `--help`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gyoji_club::rules::PlayerId;
use gyoji_club::{self as club, Club, GameId, Language, Printout, SheetKind};

use crate::error::{Fault, Result};
use crate::output;

#[derive(Args)]
pub(crate) struct Print {
    /// The tournament
    id: u32,
    sheet: SheetName,
    /// The PDF to write, in place of any file of that name
    file: PathBuf,
    #[arg(long, default_value = "en", value_parser = languages())]
    language: Language,
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// Whose receipt, with the sheet `receipts`
    #[arg(long)]
    player: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum SheetName {
    Results,
    Seating,
    SeatingByTable,
    /// One for each seated player, to be cut apart
    SeatCards,
    /// One for each player who is left, to go on their bag
    BagTags,
    /// Everyone's count and seat
    Counts,
    CountsByTable,
    CountsByChips,
    /// What each player bought, and how it was paid
    Receipts,
    /// With a line for each winner to sign
    PrizeList,
    /// For the winners of a finished game
    Certificates,
    Structure,
    /// A tournament's money, in and out
    Cash,
    /// Every finished Sit & Go of this one's evening and currency, netted
    Evening,
    /// The club's, whichever game is named
    Leaderboard,
    /// Every round of a quiz's contest
    Contest,
    /// A quiz's answers, question by player
    ScoreSheet,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Paper {
    A4,
    Letter,
}

pub(crate) fn print(club: &Club, print: &Print) -> Result<()> {
    let id = GameId(print.id);
    if print.player.is_some() && !matches!(print.sheet, SheetName::Receipts) {
        return Err(Fault::PlayerNotForSheet.into());
    }
    let printout = match print.sheet {
        SheetName::Results => club.printing().game_sheet(id, SheetKind::Results),
        SheetName::Seating => club.printing().game_sheet(id, SheetKind::SeatingByName),
        SheetName::SeatingByTable => club.printing().game_sheet(id, SheetKind::SeatingByTable),
        SheetName::SeatCards => club.printing().game_sheet(id, SheetKind::SeatCards),
        SheetName::BagTags => club.printing().game_sheet(id, SheetKind::BagTags),
        SheetName::Counts => club.printing().game_sheet(id, SheetKind::CountsByName),
        SheetName::CountsByTable => club.printing().game_sheet(id, SheetKind::CountsByTable),
        SheetName::CountsByChips => club.printing().game_sheet(id, SheetKind::CountsByChips),
        SheetName::Receipts => match print.player {
            Some(player) => club.printing().receipt(id, PlayerId(player)),
            None => club.printing().game_sheet(id, SheetKind::Receipts),
        },
        SheetName::PrizeList => club.printing().game_sheet(id, SheetKind::PrizeList),
        SheetName::Certificates => club.printing().game_sheet(id, SheetKind::Certificates),
        SheetName::Structure => club.printing().game_sheet(id, SheetKind::Structure),
        SheetName::Cash => club.printing().game_sheet(id, SheetKind::Cash),
        SheetName::Evening => club.printing().game_sheet(id, SheetKind::Evening),
        SheetName::ScoreSheet => club.printing().game_sheet(id, SheetKind::ScoreSheet),
        SheetName::Contest => club.printing().game_sheet(id, SheetKind::Contest),
        SheetName::Leaderboard => club.printing().leaderboard(),
    };
    write_pdf(&printout.map_err(|failure| club.explain(failure))?, &print.file, print.language, print.paper)
}

pub(crate) fn write_pdf(printout: &Printout, file: &Path, language: Language, paper: Paper) -> Result<()> {
    let missing = printout.write(file, language, paper.into())?;
    if !missing.is_empty() {
        let codes = |text: &str| Vec::from_iter(text.chars().map(|it| format!("U+{:04X}", u32::from(it)))).join(" ");
        let named: Vec<_> = missing.iter().map(|it| format!("{it} ({})", codes(it))).collect();
        output::complain(&format!(
            "warning: No font has these characters, so they print as � or in their usual form: {}",
            named.join(", ")
        ));
    }
    Ok(())
}

/// Reads `--language`, and lists the languages in `--help`.
pub(crate) fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().iter().map(|language| language.tag()))
        .try_map(|tag| tag.parse::<Language>())
}

impl From<Paper> for club::Paper {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self::A4,
            Paper::Letter => Self::Letter,
        }
    }
}

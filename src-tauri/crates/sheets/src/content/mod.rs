//! What goes on each kind of sheet, before it has words or a layout. Lists are printed in the order given.

mod cash;
mod counts;
mod heading;
mod quiz;
mod receipts_and_certificates;
mod results;
mod season;
mod seating;
mod sit_and_go;
mod structure;

pub use self::cash::CashReport;
pub use self::counts::{CountOrder, CountRow, Counts};
pub use self::heading::{Heading, Letterhead};
pub use self::quiz::{ContestSheet, Ranking, Round, ScoreSheet};
pub use self::receipts_and_certificates::{Certificate, Honour, Receipt};
pub use self::results::{GameStatus, Remark, ResultRow, Results, ResultsExtras, RowExtras};
pub use self::season::{SeasonSheet, SeasonSheetAdjustment, SeasonSheetGame, SeasonSheetRow};
pub use self::seating::{SeatRow, Seating};
pub use self::sit_and_go::{
    Evening, EveningGame, EveningPlayer, LeaderboardRow, MultiplierRow, SitAndGoResults, SitAndGoStructure,
};
pub use self::structure::{StructureExtras, StructureSheet};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sheet {
    Results(Results),
    SeatingByName(Seating),
    SeatingByTable(Seating),
    SeatCards(Seating),
    BagTags(Counts),
    Counts(Counts),
    Receipts(Vec<Receipt>),
    PrizeList(Results),
    Certificates(Vec<Certificate>),
    Structure(Box<StructureSheet>),
    Cash(CashReport),
    SitAndGoStructure(SitAndGoStructure),
    Leaderboard(Vec<LeaderboardRow>),
    Season(SeasonSheet),
    Evening(Evening),
    Ranking(Ranking),
    ScoreSheet(ScoreSheet),
    Contest(ContestSheet),
}

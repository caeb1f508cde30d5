//! The cells of one text or one sheet, and how they were found.

use encoding_rs::Encoding;

use super::row::Row;
use super::separator::Separator;
use crate::error::RosterError;

#[derive(Default)]
pub(crate) struct Table {
    /// Those that are shown and have something in them.
    pub(crate) rows: Vec<Row>,
    /// Those that a workbook hides, by a filter or by hand.
    pub(crate) hidden_rows: Vec<Row>,
    /// Of text.
    pub(crate) separator: Option<Separator>,
    /// Of a text file.
    pub(crate) encoding: Option<&'static Encoding>,
    /// Of a workbook.
    pub(crate) sheet: Option<String>,
    pub(crate) sheets: Vec<String>,
    /// Why another separator or sheet may be the one that is meant.
    pub(crate) doubt: Option<RosterError>,
    /// Why the rows cannot be used. They are still shown, since another encoding or separator may put them right.
    pub(crate) damage: Option<RosterError>,
}

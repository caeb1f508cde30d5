//! The cells of one text or one worksheet, and how they were read.

use encoding_rs::Encoding;

use super::row::Row;
use super::separator::Separator;
use crate::error::RosterError;

#[derive(Default)]
pub(crate) struct Table {
    /// The rows that are visible and not empty.
    pub(crate) rows: Vec<Row>,
    /// The rows that a workbook hides, by a filter or by hand.
    pub(crate) hidden_rows: Vec<Row>,
    /// `None` for a workbook.
    pub(crate) separator: Option<Separator>,
    /// `None` for a workbook or a paste.
    pub(crate) encoding: Option<&'static Encoding>,
    /// The worksheet that was read. `None` unless the source is a workbook.
    pub(crate) sheet: Option<String>,
    pub(crate) sheets: Vec<String>,
    /// Why the director may have meant another separator or worksheet.
    pub(crate) doubt: Option<RosterError>,
    /// Why the rows cannot be used. They are still shown, since choosing another encoding or separator may fix them.
    pub(crate) damage: Option<RosterError>,
}

//! From a workbook to rows of cells, as the sheet shows them.

mod archive;
mod book;
mod choosing;
mod japanese_dates;
mod number_format;
mod ods;
mod sheet;
mod xls;
mod xls_records;
mod xlsx;
mod xlsx_markup;

pub(super) use choosing::{is_workbook, read};

//! Turns a file's bytes, or the clipboard's text, into rows of cells. It knows nothing of what the cells mean.

pub(crate) mod copied;
mod decode;
mod delimited;
mod options;
mod row;
mod row_list;
mod separator;
mod source;
mod table;
mod workbook;

pub(crate) use decode::{USUAL_ENCODINGS, text_of, with_plain_line_ends};
pub(crate) use options::ReadOptions;
pub(crate) use row::{Row, is_padding, used_columns};
pub use separator::Separator;
pub use source::ListSource;
pub(crate) use table::Table;

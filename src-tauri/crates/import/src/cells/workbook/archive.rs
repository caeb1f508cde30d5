//! An XLSX or ODS file is a zip archive of XML parts. This opens it safely, and reads the parts.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::BytesStart;
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::book::unreadable;
use crate::cells::options::ReadOptions;
use crate::error::RosterError;
use crate::limits::{MAX_UNPACKED_BYTES, megabytes};

pub(super) const UNPACKS_TOO_LARGE: RosterError =
    RosterError::RosterUnpacksTooLarge { limit_megabytes: megabytes(MAX_UNPACKED_BYTES) };

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Refuses an archive that unpacks to too much. An archive may understate its sizes, so each part is also unpacked
    /// and discarded.
    pub(super) fn open(bytes: &'a [u8], options: &ReadOptions) -> Result<Self, RosterError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut left = MAX_UNPACKED_BYTES;
        for index in 0..archive.len() {
            options.report(0, 0)?;
            let part = archive.by_index(index).map_err(unreadable)?;
            if part.size() > left {
                return Err(UNPACKS_TOO_LARGE);
            }
            let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
            left = left.checked_sub(size).ok_or(UNPACKS_TOO_LARGE)?;
        }
        Ok(Self(archive))
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.index_of(path).is_some()
    }

    /// A reader of one part, and the part's size in bytes.
    pub(super) fn xml(&mut self, path: &str) -> Result<(Reader<impl BufRead>, u64), RosterError> {
        let index = self.index_of(path).ok_or(RosterError::RosterIsWorkbook)?;
        let part = self.0.by_index(index).map_err(unreadable)?;
        let size = part.size();
        Ok((Reader::from_reader(BufReader::new(part)), size))
    }

    /// Some programs write the names in another case, or with backslashes.
    fn index_of(&self, path: &str) -> Option<usize> {
        self.0.file_names().position(|name| name.is_ok_and(|name| name.replace('\\', "/").eq_ignore_ascii_case(path)))
    }
}

/// Finds an attribute by its name without the namespace prefix, which differs from one program to the next.
pub(super) fn attribute<'e>(element: &'e BytesStart, name: &str) -> Option<Cow<'e, str>> {
    attributes(element, name).next()
}

/// All attributes of that name, whatever their prefixes.
pub(super) fn attributes<'e>(element: &'e BytesStart, name: &str) -> impl Iterator<Item = Cow<'e, str>> {
    let mut all = element.attributes();
    all.with_checks(false);
    let named = all.map_while(Result::ok).filter(move |attribute| attribute.key.local_name().as_ref() == name);
    named.filter_map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0).ok())
}

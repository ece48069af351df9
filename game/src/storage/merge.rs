//! Joins two saves of one file. A browser stores them later than the game writes them, and by then
//! another tab may have saved too.

use super::{records_file, settings_file};
use crate::settings::document::Document;
use std::path::Path;

/// `ours` was made from `base`, and `theirs` is stored. `None` where the two cannot be joined.
pub fn merge(path: &Path, base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    match path.file_name()?.to_str()? {
        records_file::NAME => {
            let [ours, theirs] = [ours, theirs].map(|bytes| records_file::parse(bytes, path).ok());
            let (mut records, _) = theirs?;
            records.absorb(ours?.0);
            records_file::write(&records).ok()
        }
        settings_file::NAME => {
            let [base, ours, theirs] = [base, ours, theirs].map(|bytes| Document::read(bytes).ok());
            Some(theirs?.with_changes(&base?.settings, &ours?.settings).into_bytes())
        }
        _ => None,
    }
}

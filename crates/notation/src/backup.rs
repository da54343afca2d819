//! The backup file. `docs/storage.md` gives its format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::saved::write;

/// Everything that a browser has stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// Each key, with its value.
    pub items: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct BackupFile {
    format: String,
    items: BTreeMap<String, String>,
}

/// What every version of the file has.
#[derive(Deserialize)]
struct Heading {
    format: String,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is over [`Backup::MAX_BYTES`].
    TooLarge,
    /// It is some other kind of file.
    NotABackup,
    /// It starts as a backup does, but was cut short or changed at this line.
    Damaged {
        /// From 1.
        line: usize,
    },
    /// A later release made it.
    Newer,
}

impl Backup {
    /// Several times what any browser lets a site store.
    pub const MAX_BYTES: usize = 32 << 20;
    const NAME: &str = "tantalizer backup ";
    const VERSION: &str = "1";

    /// Reads a backup file.
    pub fn read(file: &[u8]) -> Result<Self, BackupError> {
        if file.len() > Self::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        // Notepad may add a byte-order mark, which is not JSON.
        let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        let damaged = |error: serde_json::Error| BackupError::Damaged { line: error.line() };
        let starts_as_one =
            String::from_utf8_lossy(&file[..file.len().min(80)]).contains(Self::NAME);
        let heading: Heading = serde_json::from_slice(file).map_err(|error| {
            if starts_as_one { damaged(error) } else { BackupError::NotABackup }
        })?;
        match heading.format.strip_prefix(Self::NAME) {
            Some(Self::VERSION) => Ok(Self {
                items: serde_json::from_slice::<BackupFile>(file).map_err(damaged)?.items,
            }),
            Some(_) => Err(BackupError::Newer),
            None => Err(BackupError::NotABackup),
        }
    }

    /// The text of the file.
    pub fn write(self) -> String {
        let file =
            BackupFile { format: format!("{}{}", Self::NAME, Self::VERSION), items: self.items };
        write(&file) + "\n"
    }
}

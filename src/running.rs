//! Finding the Ninefold that this user has started already.
//!
//! It holds the lock of one file for as long as it lives, so a crash leaves nothing to clear up. Its
//! address is in a second file, which is locked while it starts: Windows lets nobody read the first.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

pub(crate) enum Found {
    /// The address of one that has the same database.
    Running(String),
    /// One that has another database.
    Other,
    Nobody(Place),
}

/// The place of the one that runs. Others wait until it is [published](Self::publish).
pub(crate) struct Place {
    _running: File,
    address: File,
}

pub(crate) fn look(database: &str) -> io::Result<Found> {
    let folder = dirs::data_local_dir().ok_or(io::ErrorKind::NotFound)?.join("ninefold");
    fs::create_dir_all(&folder)?;
    let (mut address, running) = (open(&folder.join("address"))?, open(&folder.join("running"))?);
    address.lock()?;
    match running.try_lock() {
        Ok(()) => Ok(Found::Nobody(Place { _running: running, address })),
        Err(TryLockError::Error(cause)) => Err(cause),
        Err(TryLockError::WouldBlock) => {
            let mut text = String::new();
            address.read_to_string(&mut text)?;
            let same = text.split_once('\n').filter(|&(_, theirs)| theirs == database);
            Ok(same.map_or(Found::Other, |(url, _)| Found::Running(url.to_owned())))
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

impl Place {
    /// Tells later starts where the server is, for as long as the result is kept.
    pub(crate) fn publish(mut self, url: &str, database: &str) -> io::Result<Self> {
        self.address.set_len(0)?;
        write!(self.address, "{url}\n{database}")?;
        self.address.unlock().map(|()| self)
    }
}

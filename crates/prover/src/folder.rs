//! The files of a proof. Each appears whole or not at all, so a kill loses only the running jobs.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use ninefold_rules::Game;

use crate::ProofError;
use crate::certificate::position_lines;

const TITLE: &str = "ninefold proof 1\n";

#[derive(Clone, Debug)]
pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    /// Starts a proof of `position` at `path`, or opens the one that is there.
    pub(crate) fn open(path: &Path, position: &impl Game, effort: u64) -> Result<Self, ProofError> {
        let (file, jobs) = (path.join("proof.txt"), path.join("jobs"));
        let wanted = format!("{TITLE}{}effort {effort}\n", position_lines(position));
        fs::create_dir_all(&jobs).map_err(ProofError::at(path))?;
        match fs::read_to_string(&file) {
            Ok(found) if found == wanted => {}
            Ok(found) => {
                let unreadable = || ProofError::Unreadable(file, "file");
                let lines = found.strip_prefix(TITLE).ok_or_else(unreadable)?.lines();
                let differences: Vec<_> =
                    lines.filter(|line| !wanted.lines().any(|it| it == *line)).collect();
                return Err(ProofError::AnotherProof(path.to_owned(), differences.join(", ")));
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                write_whole(&file, |file| file.write_all(wanted.as_bytes()))?;
            }
            Err(error) => return Err(ProofError::File(file, error)),
        }
        Ok(Self(path.to_owned()))
    }

    /// Where the job with this text has its file of this `kind`. The name only finds the file: a
    /// result counts for the job whose text it repeats.
    pub(crate) fn file(&self, job: &str, kind: &str) -> PathBuf {
        self.0.join("jobs").join(format!("{:032x}.{kind}", digest(job.as_bytes())))
    }

    pub(crate) fn certificate(&self) -> PathBuf {
        self.0.join("certificate")
    }
}

/// FNV-1a, which is the same on every machine.
pub(crate) fn digest(bytes: &[u8]) -> u128 {
    const FNV: (u128, u128) = (0x6c62272e_07bb0142_62b82175_6295c58d, (1 << 88) + 0x13b);
    bytes.iter().fold(FNV.0, |hash, &byte| (hash ^ u128::from(byte)).wrapping_mul(FNV.1))
}

/// Writes a file beside `path`, and gives it that name once it is safe on the disk.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), ProofError> {
    let whole = || {
        let folder = path.parent().unwrap_or(path);
        // Made as any other file is, so that a job's runner may be another user.
        let mut file = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        let mut buffer = BufWriter::new(&mut file);
        write(&mut buffer)?;
        buffer.into_inner()?.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    whole().map_err(ProofError::at(path))
}

//! The folder that holds a training run. A file there is either whole or absent.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ninefold_engine::training::Precision;
use ninefold_engine::training::weights::Weights;
use ninefold_rules::RuleSet;

use super::TrainError;
use super::fit::Fit;
use super::optimiser::Optimiser;

/// No file of ours is larger.
const MAX_FILE: u64 = 16 << 20;

pub(super) struct Folder {
    path: PathBuf,
    /// Held so that two runs never share a folder.
    _lock: fs::File,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self, TrainError> {
        let lock = fs::create_dir_all(path).and_then(|()| fs::File::create(path.join("lock")));
        let lock = lock.map_err(file_error(path))?;
        lock.try_lock().map_err(|_| TrainError::Busy(path.to_owned()))?;
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    /// Gives a new folder to `rules`, and refuses one that holds a run for others.
    pub(super) fn reserve(&self, rules: RuleSet) -> Result<(), TrainError> {
        let path = self.path.join("rules");
        let found = if path.exists() {
            String::from_utf8_lossy(&read(&path)?).parse().map_err(|why| damaged(&path, why))?
        } else if self.games(1, 0).exists() || self.network(1).exists() {
            // A run that names no rules is the main network's.
            RuleSet::STANDARD
        } else {
            return write(&path, format!("{rules}\n").as_bytes());
        };
        let other = TrainError::OtherRules { path: self.path.clone(), found, asked: rules };
        if found == rules { Ok(()) } else { Err(other) }
    }

    pub(super) fn games(&self, generation: u32, shard: usize) -> PathBuf {
        self.path.join(format!("games-{generation:03}-{shard:04}.bin"))
    }

    pub(super) fn network(&self, generation: u32) -> PathBuf {
        self.path.join(format!("network-{generation:03}.nnue"))
    }

    pub(super) fn checkpoint(&self, generation: u32) -> PathBuf {
        self.path.join(format!("fit-{generation:03}.checkpoint"))
    }
}

pub(super) fn file_error(path: &Path) -> impl FnOnce(io::Error) -> TrainError {
    move |cause| TrainError::File { path: path.to_owned(), cause }
}

pub(super) fn damaged(path: &Path, why: impl ToString) -> TrainError {
    TrainError::Damaged { path: path.to_owned(), why: why.to_string() }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, TrainError> {
    let mut bytes = Vec::new();
    let file = fs::File::open(path);
    file.and_then(|file| file.take(MAX_FILE + 1).read_to_end(&mut bytes))
        .map_err(file_error(path))?;
    if bytes.len() as u64 > MAX_FILE { Err(damaged(path, "it is over 16 MiB")) } else { Ok(bytes) }
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), TrainError> {
    let draft = path.with_added_extension("part");
    fs::File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path))
        .map_err(file_error(path))
}

pub(super) fn read_weights(path: &Path) -> Result<Weights, TrainError> {
    Weights::from_bytes(&read(path)?).map_err(|why| damaged(path, why))
}

/// A checkpoint is the number of steps done, the weights and the optimiser's two running means.
pub(super) fn write_fit(path: &Path, fit: &Fit) -> Result<(), TrainError> {
    let parts = [&fit.weights, &fit.optimiser.mean, &fit.optimiser.square]
        .map(|part| part.to_bytes(Precision::Exact));
    write(path, &[&fit.steps_done.to_le_bytes()[..], &parts.concat()].concat())
}

pub(super) fn read_fit(path: &Path) -> Result<Fit, TrainError> {
    let bytes = read(path)?;
    let (steps, parts) =
        bytes.split_first_chunk().ok_or_else(|| damaged(path, "it is cut short"))?;
    let mut parts = parts.chunks((parts.len() / 3).max(1));
    let mut next =
        || Weights::from_bytes(parts.next().unwrap_or_default()).map_err(|why| damaged(path, why));
    Ok(Fit {
        weights: next()?,
        optimiser: Optimiser { mean: next()?, square: next()? },
        steps_done: u64::from_le_bytes(*steps),
    })
}

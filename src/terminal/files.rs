//! Saving and opening games.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold_rules::{Position, Record};

use crate::input::read_text;
use crate::output::replace_file;

/// The path that someone typed or dropped in, with `~` for their home and any quotes taken off.
pub(super) fn typed_path(text: &str) -> Result<PathBuf> {
    let text = text.trim().trim_matches(['"', '\'']);
    ensure!(!text.is_empty(), "give the name of a file");
    Ok(match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    })
}

pub(super) fn open(path: &Path) -> Result<Record<Position>> {
    // Reading a pipe or the terminal itself would hang the game.
    let facts = fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(facts.is_file() && path != Path::new("-"), "{} is not a file", path.display());
    Ok(read_text(path)?.parse()?)
}

/// Writes `record`. A file that is there already stays whole if this fails.
pub(super) fn save(path: &Path, record: &Record<Position>) -> Result<()> {
    let text = record.to_string();
    let written = match fs::canonicalize(path) {
        Ok(existing) if existing.is_file() => replace_file(&existing, &text),
        Ok(_) => Err(io::Error::other("it is not a file")),
        Err(_) => fs::write(path, text),
    };
    written.with_context(|| format!("cannot save to {}", path.display()))
}

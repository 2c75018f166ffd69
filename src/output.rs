//! Results to standard output and notes to standard error, whether or not anyone still reads them.

use std::io::{self, Write};
use std::path::Path;
use std::{fmt, fs};

/// Prints a line of results. Pass its error up with `?`: a closed pipe then ends the program quietly.
macro_rules! say {
    ($($format:tt)*) => { $crate::output::write_line(format_args!($($format)*)) };
}

/// Prints a line of progress or a warning on standard error.
macro_rules! note {
    ($($format:tt)*) => { $crate::output::write_note(format_args!($($format)*)) };
}

/// Standard output is a pipe that was closed, as by `| head`.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
pub(crate) struct ReaderLeft;

pub(crate) fn write_line(line: fmt::Arguments<'_>) -> anyhow::Result<()> {
    writeln!(io::stdout().lock(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ReaderLeft.into(),
        _ => anyhow::Error::new(error).context("cannot write to standard output"),
    })
}

pub(crate) fn write_note(line: fmt::Arguments<'_>) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr().lock(), "{line}");
}

/// People's text with nothing in it that a terminal would obey, but for line breaks.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

/// Gives the file at `path` a new text. It stays whole if this fails.
pub(crate) fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let permissions = fs::metadata(path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(permissions)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

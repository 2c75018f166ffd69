//! Tests that run the `ninefold` program.

mod engine;
mod forfeits;
mod matches;
mod perft;
mod play_lines;
#[cfg(unix)]
mod play_screen;
#[cfg(unix)]
mod pty;
mod run;
mod show;

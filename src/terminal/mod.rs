//! Playing in a terminal: on the full screen, or line by line.

mod app;
mod computer;
mod controls;
mod files;
mod full_screen;
mod keys;
mod lines;
mod screen;
mod session;
mod setup;
mod view;

pub(crate) use full_screen::play_full_screen;
pub(crate) use keys::Keyboard;
pub(crate) use lines::play_by_lines;
pub(crate) use session::{Session, Side};

//! The other games.

//! Classes.
//!
//! A [`Class`](class::Class) is one row, changed by one write at a time. Its games are ordinary live
//! games, which alone hold their results. The teacher hears of changes on the class's topic, and
//! each pupil on their own topic, so one pupil's answer does not wake the whole class.

mod actions;
mod claims;
mod class;
mod csv;
mod downloads;
mod pairing;
mod results;
mod roster;
mod rounds;
mod seating;
mod show;
mod standings;
pub(crate) mod store;
mod tasks;
mod visits;

pub(crate) use self::downloads::file_name;
pub(crate) use self::roster::{forget, hand_over};
pub(crate) use self::show::summaries;
pub(crate) use self::store::{allow_strangers, delete_one_of};

//! Classrooms.
//!
//! A [`Room`](room::Room) is one row, changed by one write at a time. Its games are ordinary live
//! games, which alone hold their results. The teacher hears of changes on the topic `room:ID`, and
//! each pupil on their own topic, so one pupil's answer does not wake the whole class.

mod claims;
mod csv;
mod downloads;
mod pairing;
mod results;
mod room;
mod roster;
mod rounds;
mod routes;
mod seating;
mod show;
mod standings;
mod store;
mod tasks;

pub(crate) use self::roster::{forget, hand_over};
pub(crate) use self::routes::routes;
pub(crate) use self::show::summaries;
pub(crate) use self::store::{delete_one_of, is_in_lesson};

/// The topic of all that a teacher sees.
pub(crate) fn topic(room: &str) -> String {
    format!("room:{room}")
}

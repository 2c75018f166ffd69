//! Classrooms.

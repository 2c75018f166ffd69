//! Classrooms.

#[cfg(test)]
pub(super) fn declare(_: &mut impl ts_rs::TypeVisitor) {}

//! The mathematics, and printed sheets.

//! Analysis and review.

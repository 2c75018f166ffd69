//! Ninefold's search, evaluation, solver and levels.

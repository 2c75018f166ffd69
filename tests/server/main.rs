//! `ninefold serve`, over real sockets and on real databases.

#![cfg(unix)]

mod accounts;
mod clocks;
mod command;
mod games;
mod guards;
mod local;
mod offers;
mod outages;
mod support;
mod versions;

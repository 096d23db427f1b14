//! Tests that run the program as a user would.

mod online;
mod perft;
mod support;

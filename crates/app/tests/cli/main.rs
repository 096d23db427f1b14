//! Tests that run the program as a user would.

mod contest;
mod engine;
mod online;
mod perft;
mod play;
mod program;
mod show;
mod solve;
mod support;

//! Tests that run the program as a user would.

mod perft;
mod support;

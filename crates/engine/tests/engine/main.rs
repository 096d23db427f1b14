//! Tests of the engine through its public interface.

mod analysis;
mod book;
mod history;
mod levels;
mod perfect;
mod puzzles;
mod review;
mod search;
mod support;
mod tablebase;

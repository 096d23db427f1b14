//! Tests of the engine through its public interface.

mod analysis;
mod puzzles;
mod review;

//! Online play, through the HTTP API of the real program.

mod bot;
mod description;
mod durability;
mod hosting;
mod limits;
mod playing;
pub mod server;
mod streams;

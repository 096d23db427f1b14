//! The `alemungula` program.

fn main() {}

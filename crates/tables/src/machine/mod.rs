//! The machine's memory and cores, for the jobs that take all that there is.

mod cgroup;
mod memory;
mod picked;

use std::{path::Path, thread};

pub(crate) use memory::{Buffer, prefetch};
pub(crate) use picked::{Ahead, Picks};
use sysinfo::System;

/// The most that a process can allocate in one piece: 2 GB on a 32-bit system, whatever it has.
const ADDRESSABLE: u64 = isize::MAX as u64;

/// The bytes that are free now. An amount that the system does not tell counts as unlimited.
pub(crate) fn free_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    machine.into_iter().chain(cgroup::free_memory(Path::new("/"))).fold(ADDRESSABLE, u64::min)
}

/// The most threads that a job starts.
pub(crate) const MAX_THREADS: usize = 1024;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

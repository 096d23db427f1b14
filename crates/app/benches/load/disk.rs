//! The disk under the benchmark. Every move waits for a flush, so its pauses are the server's.

use std::{
    io::{Seek, Write},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

/// A flush that takes longer than this is a pause.
const PAUSE: Duration = Duration::from_millis(20);
const QUIET_FOR: Duration = Duration::from_secs(5);
const GIVE_UP: Duration = Duration::from_secs(120);

/// Waits until small flushes have been quick for a while.
///
/// A run begins by deleting and writing up to a gigabyte of stored games. A virtual or solid-state
/// disk works that off for seconds after it has acknowledged it, and meanwhile stalls other flushes.
pub fn wait_until_quiet() -> Result<()> {
    let mut file = tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (begin, mut quiet_since) = (Instant::now(), Instant::now());
    while quiet_since.elapsed() < QUIET_FOR {
        ensure!(
            begin.elapsed() < GIVE_UP,
            "the disk is too slow or busy: flushes take over {PAUSE:?}"
        );
        thread::sleep(PAUSE);
        let flush = Instant::now();
        file.rewind()?;
        file.write_all(&[1; 4096])?;
        file.sync_all()?;
        if flush.elapsed() > PAUSE {
            quiet_since = Instant::now();
        }
    }
    Ok(())
}

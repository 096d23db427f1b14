//! The disk under the benchmark. Every move waits for a flush, so its pauses are the server's.

use std::{
    fs::File,
    io::{self, Seek, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

/// A flush that takes longer than this is a pause.
const PAUSE: Duration = Duration::from_millis(20);
const BETWEEN_FLUSHES: Duration = Duration::from_millis(50);
const QUIET_FOR: Duration = Duration::from_secs(5);
const GIVE_UP: Duration = Duration::from_secs(120);

/// A small file beside the server's data, which the server knows nothing of.
pub struct Probe(File);

impl Probe {
    pub fn new() -> io::Result<Probe> {
        tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR")).map(Probe)
    }

    /// A run begins by deleting and writing up to a gigabyte of stored games. A disk may work that
    /// off for seconds after it has acknowledged it, and meanwhile stalls other flushes.
    pub fn wait_until_quiet(&mut self) -> Result<()> {
        let (begin, mut quiet_since) = (Instant::now(), Instant::now());
        while quiet_since.elapsed() < QUIET_FOR {
            ensure!(begin.elapsed() < GIVE_UP, "the disk is busy: flushes take over {PAUSE:?}");
            thread::sleep(BETWEEN_FLUSHES);
            if self.flush()? > PAUSE {
                quiet_since = Instant::now();
            }
        }
        Ok(())
    }

    /// Flushes now and then until the result is called, which tells the longest flush.
    pub fn watch(mut self) -> impl FnOnce() -> io::Result<Duration> {
        let (finish, finished) = mpsc::channel::<()>();
        let watcher = thread::spawn(move || {
            let mut longest = Duration::ZERO;
            while finished.recv_timeout(BETWEEN_FLUSHES) == Err(RecvTimeoutError::Timeout) {
                longest = longest.max(self.flush()?);
            }
            Ok(longest)
        });
        move || {
            drop(finish);
            watcher.join().expect("flushing does not panic")
        }
    }

    fn flush(&mut self) -> io::Result<Duration> {
        let begin = Instant::now();
        self.0.rewind()?;
        self.0.write_all(&[1; 4096])?;
        self.0.sync_data()?;
        Ok(begin.elapsed())
    }
}

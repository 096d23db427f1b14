use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError, atomic::AtomicBool},
    thread,
    time::{Duration, Instant},
};

use alemungula_rules::{Rules, STONES};
use alemungula_tables::{Resident, Solve, TableError, Tables};

use crate::Snapshot;

/// How long the folder's contents are taken to stay as they were.
const FRESH_FOR: Duration = Duration::from_millis(250);

/// The exact tables of one data folder and rule set. Make one, and clone it for each engine.
///
/// Its first use builds the small tables in the background, saves them in the folder, and keeps
/// them in memory. If the folder is read-only, in use by a solve or damaged, they are built in
/// memory alone. Larger layers are read from the folder, from the moment that a solve adds them.
///
/// ```
/// use alemungula_engine::Tablebase;
/// use alemungula_rules::{Board, Margin, Rules};
///
/// let data = tempfile::tempdir()?;
/// let tables = Tablebase::open(data.path(), Rules::Alemungula).with_small_stones(8);
/// let board = Board::new([0, 0, 1, 0, 0], [2, 0, 1, 0, 0]).unwrap();
/// assert_eq!(tables.wait().gain(board)?, Some(Margin(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tablebase(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    data: Option<PathBuf>,
    rules: Rules,
    small_stones: u8,
    started: Once,
    small: OnceLock<Arc<Resident>>,
    folder: Mutex<Option<Folder>>,
    damage: Damage,
}

/// What the folder held when it was last opened.
#[derive(Debug)]
struct Folder {
    opened: Instant,
    tables: Arc<Tables>,
    /// Why the next layer could not be opened, if it is there.
    problem: Option<String>,
}

/// The latest damage that was met while reading values.
#[derive(Clone, Debug, Default)]
pub(crate) struct Damage(Arc<Mutex<Option<String>>>);

impl Damage {
    pub fn note(&self, error: &TableError) {
        *lock(&self.0) = Some(error.to_string());
    }
}

impl Tablebase {
    /// The stones that the small tables reach, unless told otherwise. They take 39 MB of memory.
    pub const SMALL_STONES: u8 = 24;

    /// The tables in the data folder `data`. Nothing is read or built before the first use.
    pub fn open(data: impl Into<PathBuf>, rules: Rules) -> Tablebase {
        Tablebase::new(Some(data.into()), rules, Tablebase::SMALL_STONES)
    }

    /// Small tables that are built in memory on first use, and never saved.
    pub fn in_memory(rules: Rules) -> Tablebase {
        Tablebase::new(None, rules, Tablebase::SMALL_STONES)
    }

    /// A new tablebase like this one, whose small tables reach `stones`; at most 32, which take
    /// 0.4 GB.
    #[must_use]
    pub fn with_small_stones(self, stones: u8) -> Tablebase {
        Tablebase::new(self.0.data.clone(), self.0.rules, stones.min(32) & !1)
    }

    fn new(data: Option<PathBuf>, rules: Rules, small_stones: u8) -> Tablebase {
        Tablebase(Arc::new(Shared {
            data,
            rules,
            small_stones,
            started: Once::new(),
            small: OnceLock::new(),
            folder: Mutex::new(None),
            damage: Damage::default(),
        }))
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// What is there now. It does not wait for the small tables, and starts them if need be.
    pub fn snapshot(&self) -> Snapshot {
        let shared = &self.0;
        shared.started.call_once(|| {
            let shared = Arc::clone(shared);
            // Without a thread to spare, the first caller of `wait` does the work.
            let _ = thread::Builder::new().name("small tables".into()).spawn(move || {
                shared.small();
            });
        });
        Snapshot {
            small: shared.small.get().cloned(),
            tables: shared.with_folder(|folder| Arc::clone(&folder.tables)),
            damage: shared.damage.clone(),
        }
    }

    /// What is there once the small tables are ready, which takes a second or two the first time.
    pub fn wait(&self) -> Snapshot {
        self.0.small();
        self.snapshot()
    }

    /// A table file that was found unusable, and how to repair it, in words for the user. Play
    /// goes on without that file.
    pub fn problem(&self) -> Option<String> {
        let unopened = self.0.with_folder(|folder| folder.problem.clone()).flatten();
        unopened.or_else(|| lock(&self.0.damage.0).clone())
    }
}

impl Shared {
    fn small(&self) -> &Resident {
        self.small.get_or_init(|| {
            let saved = self.load_small().inspect_err(|error| self.damage.note(error));
            *lock(&self.folder) = None;
            let solve = || Resident::solve(self.rules, self.small_stones);
            Arc::new(saved.ok().flatten().unwrap_or_else(solve))
        })
    }

    /// The small tables from the folder, built there if they are missing. A damaged folder is left
    /// as it is, for the user to hear of.
    fn load_small(&self) -> Result<Option<Resident>, TableError> {
        let Some(data) = &self.data else { return Ok(None) };
        let open = || Tables::open_up_to(data, self.rules, self.small_stones);
        if open()?.stones() < self.small_stones
            && let Ok(plan) = Solve::new(data, self.rules).stones(self.small_stones).plan()
        {
            // Whatever stops this solve, the layers that it leaves missing tell of it below.
            let _ = plan.run(&AtomicBool::new(false), |_| {});
        }
        let tables = open()?;
        (tables.stones() == self.small_stones)
            .then(|| tables.resident(self.small_stones))
            .transpose()
    }

    fn with_folder<T>(&self, read: impl FnOnce(&Folder) -> T) -> Option<T> {
        let data = self.data.as_ref()?;
        let mut folder = lock(&self.folder);
        folder.take_if(|folder| folder.opened.elapsed() > FRESH_FOR);
        Some(read(folder.get_or_insert_with(|| {
            let (mut stones, mut problem) = (STONES, None);
            let tables = loop {
                match Tables::open_up_to(data, self.rules, stones) {
                    Ok(tables) => break Arc::new(tables),
                    Err(error) => (stones, problem) = (error.stones - 2, Some(error.to_string())),
                }
            };
            Folder { opened: Instant::now(), tables, problem }
        })))
    }
}

/// The values behind these locks are whole at every moment, so a panic elsewhere does not matter.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

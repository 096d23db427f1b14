//! What a solve needs of the machine, and what the machine has.

use std::{fs, path::Path};

use alemungula_rules::Rules;

use super::{SolveError, folder, solver::Solver, spare::Spare};
use crate::{format, index::Index, machine};

/// An amount of memory and of disk, in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resources {
    pub memory: u64,
    pub disk: u64,
}

impl Resources {
    /// What solving these layers takes.
    pub fn needed(rules: Rules, layers: &[u8], threads: usize) -> Resources {
        Resources {
            memory: layers.last().map_or(0, |&stones| Solver::memory(rules, stones, threads)),
            disk: layers.iter().map(|&stones| most_file_bytes(rules, stones)).sum(),
        }
    }

    /// What is free now. An amount that the system does not tell counts as unlimited.
    pub fn free(data: &Path, rules: Rules) -> Resources {
        let folder = std::path::absolute(format::folder(data, rules)).unwrap_or_default();
        let left_over = fs::metadata(folder::partial(&folder)).map_or(0, |file| file.len());
        let disk = folder.ancestors().find_map(|path| fs4::available_space(path).ok());
        Resources {
            memory: machine::free_memory(),
            disk: disk.map_or(u64::MAX, |bytes| bytes + left_over),
        }
    }

    /// The most threads that the memory has room for, but at least one.
    pub fn most_threads(self, rules: Rules, layers: &[u8], cores: usize) -> usize {
        let Some(&stones) = layers.last() else { return cores };
        let room = self.memory.saturating_sub(Solver::memory(rules, stones, 0));
        (room / Solver::thread_memory(rules, stones)).clamp(1, cores as u64) as usize
    }

    /// The memory that a solve takes if it needs `needed`. A third of the rest is left to other
    /// programs and to the system's file cache.
    pub fn with_spare(self, rules: Rules, needed: u64, layers: &[u8]) -> u64 {
        let wanted = layers.last().map_or(0, |&stones| Spare::wanted(rules, stones));
        needed + wanted.min((self.memory - needed) / 3 * 2)
    }

    /// What solving these layers takes, or how far a solve can go with these if that is too much.
    pub fn admit(
        self,
        rules: Rules,
        layers: &[u8],
        threads: usize,
    ) -> Result<Resources, SolveError> {
        let needed = Resources::needed(rules, layers, threads);
        if self.holds(needed) {
            return Ok(needed);
        }
        let too_many = (1..layers.len())
            .find(|&count| !self.holds(Resources::needed(rules, &layers[..count], threads)))
            .unwrap_or(layers.len());
        let fits = layers[too_many - 1] - 2;
        Err(match needed.memory > self.memory {
            true => SolveError::Memory { needed: needed.memory, free: self.memory, fits },
            false => SolveError::Disk { needed: needed.disk, free: self.disk, fits },
        })
    }

    fn holds(self, needed: Resources) -> bool {
        needed.memory <= self.memory && needed.disk <= self.disk
    }
}

/// A bound about a tenth above the measured size of each layer's file. Large layers pack better, as
/// their gains crowd toward 0.
fn most_file_bytes(rules: Rules, stones: u8) -> u64 {
    const SMALLEST_FILE: u64 = 4096;
    let (small_layers, first_to_shrink) = match rules {
        Rules::Alemungula => (4.0, 31),
        Rules::UmElBagara => (5.0, 40),
    };
    let bits_per_value = small_layers - 0.07 * f64::from(stones.saturating_sub(first_to_shrink));
    (Index::new(stones).len() as f64 * bits_per_value / 8.0) as u64 + SMALLEST_FILE
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULES: Rules = Rules::Alemungula;
    const LAYERS: [u8; 5] = [20, 22, 24, 26, 28];

    #[test]
    fn the_whole_game_fits_6_gb_with_as_many_threads_as_that_allows() {
        // A container of 6 GB also holds a shell or the like.
        let cap = Resources { memory: 5_950_000_000, disk: u64::MAX };
        for rules in Rules::ALL {
            let threads = cap.most_threads(rules, &[50], 64);
            assert!(threads >= 2 && cap.admit(rules, &[50], threads).unwrap().memory > 1 << 32);
            assert!(cap.admit(rules, &[50], threads + 1).is_err());
        }
        assert_eq!(cap.most_threads(RULES, &LAYERS, 64), 64);
    }

    #[test]
    fn a_refusal_names_the_most_stones_that_fit() {
        let for_24 = Resources::needed(RULES, &LAYERS[..3], 2);
        let refusal = |free: Resources| free.admit(RULES, &LAYERS, 2).unwrap_err().to_string();

        let message = refusal(Resources { disk: u64::MAX, ..for_24 });
        assert!(message.contains("of memory") && message.contains("--stones 24"), "{message}");
        let message = refusal(Resources { memory: u64::MAX, disk: for_24.disk - 1 });
        assert!(message.contains("of disk") && message.ends_with("--stones 22"), "{message}");
        assert!(refusal(Resources { memory: 0, disk: 0 }).contains("--stones 18"));
        assert!(for_24.admit(RULES, &LAYERS[..3], 2).is_ok());
    }
}

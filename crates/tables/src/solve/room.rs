//! What a solve needs of the machine, and what the machine has.

use std::{fs, path::Path};

use alemungula_rules::Rules;
use sysinfo::System;

use super::{SolveError, folder, solver::Solver};
use crate::{format, index::Index};

/// An amount of memory and of disk, in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub memory: u64,
    pub disk: u64,
}

impl Room {
    /// What solving these layers takes.
    pub fn needed(rules: Rules, layers: &[u8], threads: usize) -> Room {
        Room {
            memory: layers.last().map_or(0, |&stones| Solver::memory(rules, stones, threads)),
            disk: layers.iter().map(|&stones| most_file_bytes(rules, stones)).sum(),
        }
    }

    /// What is free now. An amount that the system does not tell counts as unlimited.
    pub fn free(data: &Path, rules: Rules) -> Room {
        let mut system = System::new();
        system.refresh_memory();
        // A container's file cache counts as used, but gives way; its processes' memory does not.
        let container =
            system.cgroup_limits().map(|group| group.total_memory.saturating_sub(group.rss));
        let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);

        let folder = std::path::absolute(format::folder(data, rules)).unwrap_or_default();
        let left_over = fs::metadata(folder::partial(&folder)).map_or(0, |file| file.len());
        let disk = folder.ancestors().find_map(|path| fs4::available_space(path).ok());
        Room {
            memory: machine.into_iter().chain(container).min().unwrap_or(u64::MAX),
            disk: disk.map_or(u64::MAX, |bytes| bytes + left_over),
        }
    }

    /// What solving these layers takes, or how far a solve can go in this room if that is too much.
    pub fn admit(self, rules: Rules, layers: &[u8], threads: usize) -> Result<Room, SolveError> {
        let needed = Room::needed(rules, layers, threads);
        if self.holds(needed) {
            return Ok(needed);
        }
        let too_many = (1..layers.len())
            .find(|&count| !self.holds(Room::needed(rules, &layers[..count], threads)))
            .unwrap_or(layers.len());
        let fits = layers[too_many - 1] - 2;
        Err(match needed.memory > self.memory {
            true => SolveError::Memory { needed: needed.memory, free: self.memory, fits },
            false => SolveError::Disk { needed: needed.disk, free: self.disk, fits },
        })
    }

    fn holds(self, needed: Room) -> bool {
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
    fn a_refusal_names_the_most_stones_that_fit() {
        let for_24 = Room::needed(RULES, &LAYERS[..3], 2);
        let refusal = |room: Room| room.admit(RULES, &LAYERS, 2).unwrap_err().to_string();

        let message = refusal(Room { disk: u64::MAX, ..for_24 });
        assert!(message.contains("of memory") && message.contains("--stones 24"), "{message}");
        let message = refusal(Room { memory: u64::MAX, disk: for_24.disk - 1 });
        assert!(message.contains("of disk") && message.ends_with("--stones 22"), "{message}");
        assert!(refusal(Room { memory: 0, disk: 0 }).contains("--stones 18"));
        assert!(for_24.admit(RULES, &LAYERS[..3], 2).is_ok());
    }
}

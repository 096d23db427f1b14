use std::fmt;

use fearless_simd::Level;

/// A set of vector instructions that this processor has. All of them give the same tables.
///
/// ```
/// use alemungula_tables::Vectors;
///
/// let all = Vectors::available();
/// assert_eq!(all[0].to_string(), "portable");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    name: &'static str,
    pub(super) level: Level,
}

impl Vectors {
    /// What every processor of this kind has: SSE2 on x86-64, and NEON on 64-bit Arm.
    const PORTABLE: Vectors = Vectors { name: "portable", level: Level::baseline() };

    /// Each set that can run here, from the portable code to the widest.
    pub fn available() -> Vec<Vectors> {
        #[allow(unused_variables, reason = "some targets have only the portable code")]
        let best = Level::new();
        let levels = [
            (Vectors::PORTABLE.name, Some(Vectors::PORTABLE.level)),
            #[cfg(target_arch = "x86_64")]
            ("SSE2", best.as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "x86_64")]
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "x86_64")]
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("NEON", best.as_neon().map(Level::Neon)),
        ];
        levels
            .into_iter()
            .filter_map(|(name, level)| Some(Vectors { name, level: level? }))
            .collect()
    }
}

impl Default for Vectors {
    /// The widest set that can run here.
    fn default() -> Vectors {
        Vectors::available().pop().unwrap_or(Vectors::PORTABLE)
    }
}

impl fmt::Display for Vectors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

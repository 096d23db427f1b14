//! Large buffers and prefetching.
#![allow(unsafe_code)]

use std::{
    io,
    sync::atomic::{AtomicU8, AtomicU64},
};

use memmap2::MmapMut;

/// Zeroed memory that starts on a page boundary, so that no cell straddles two cache lines.
pub(crate) struct Buffer(MmapMut);

impl Buffer {
    pub fn new(bytes: usize) -> io::Result<Buffer> {
        let map = MmapMut::map_anon(bytes.max(1))?;
        // Without huge pages the work is slower, and just as right.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Buffer(map))
    }

    /// A buffer of another size, which may hold anything. On Linux it keeps the pages of this one,
    /// as new pages are slow to come by.
    pub fn reused(self, bytes: usize) -> io::Result<Buffer> {
        #[cfg(target_os = "linux")]
        {
            let Buffer(mut map) = self;
            // SAFETY: the map has no file whose end it could pass, and nothing borrows it.
            unsafe { map.remap(bytes.max(1), memmap2::RemapOptions::new().may_move(true))? };
            Ok(Buffer(map))
        }
        #[cfg(not(target_os = "linux"))]
        Buffer::new(bytes)
    }

    pub fn chunks<const N: usize>(&mut self) -> &mut [[u8; N]] {
        self.0.as_chunks_mut().0
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        &mut self.0
    }

    /// Lets several threads change the same bytes.
    pub fn shared_bytes(&mut self) -> &[AtomicU8] {
        // SAFETY: `AtomicU8` has the size and validity of `u8`, and the exclusive borrow rules out
        // any other access for as long as the result lives.
        unsafe { self.0.align_to_mut().1 }
    }

    /// The same, eight bytes at a time.
    pub fn shared_words(&mut self) -> &[AtomicU64] {
        // SAFETY: as above, for any eight bytes. The buffer is aligned, so no byte is passed over.
        unsafe { self.0.align_to_mut().1 }
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Asks the processor to start loading the memory at `address`, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch(address: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch neither faults nor reads a value.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::without_provenance(address));
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch neither faults nor reads a value.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, nomem, preserves_flags));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}

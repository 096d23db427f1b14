//! Reading the file of one layer.
//!
//! Files are read, not mapped: a mapped file that is cut while it is open kills the process.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fmt,
    fs::File,
    ops::Range,
    path::{Path, PathBuf},
};

use alemungula_rules::{Board, Margin, STONES};
use positioned_io::{RandomAccessFile, ReadAt};
use rayon::prelude::*;
use zstd::zstd_safe::DCtx;

use crate::{
    Fault, TableError,
    format::{BLOCK, Entry, Header, Summary},
    index::Index,
};

/// The blocks read at once when going through a whole layer.
const BATCH: usize = 256;

/// The stored values of all boards with one number of stones.
pub struct Layer {
    header: Header,
    path: PathBuf,
    source: Box<dyn ReadAt + Send + Sync>,
    len: u64,
    index: Index,
    /// The offset of the directory.
    directory: u64,
    summary: Summary,
}

impl Layer {
    pub(crate) fn open(data: &Path, header: Header) -> Result<Layer, TableError> {
        let path = header.path(data);
        let open = || {
            let file = File::open(&path)?;
            let len = file.metadata()?.len();
            Layer::new(header, &path, Box::new(RandomAccessFile::try_new(file)?), len)
        };
        open().map_err(|fault| error(header, &path, fault))
    }

    pub(crate) fn from_bytes(header: Header, bytes: Vec<u8>) -> Result<Layer, TableError> {
        let (path, len) = (Path::new("(memory)"), bytes.len() as u64);
        Layer::new(header, path, Box::new(bytes), len).map_err(|fault| error(header, path, fault))
    }

    fn new(
        header: Header,
        path: &Path,
        source: Box<dyn ReadAt + Send + Sync>,
        len: u64,
    ) -> Result<Layer, Fault> {
        let mut bytes = [0; Header::LEN];
        source.read_exact_at(0, &mut bytes)?;
        let Header { rules, stones } = Header::decode(&bytes)?;
        if header != (Header { rules, stones }) {
            return Err(Fault::Misplaced { rules, stones });
        }

        let trailer = header.blocks() * Entry::LEN as u64 + Summary::LEN as u64;
        let directory = len.checked_sub(trailer).ok_or(Fault::Damaged)?;
        let mut bytes = [0; Summary::LEN];
        source.read_exact_at(len - Summary::LEN as u64, &mut bytes)?;
        let summary = Summary::decode(&bytes, len)?;
        let index = Index::new(stones);
        Ok(Layer { header, path: path.to_owned(), source, len, index, directory, summary })
    }

    /// The number of stones on these boards.
    pub fn stones(&self) -> u8 {
        self.header.stones
    }

    /// The size of the file.
    pub fn bytes(&self) -> u64 {
        self.len
    }

    /// How many unbarred boards give the mover each gain. A board and its mirror image are two.
    pub fn values(&self) -> BTreeMap<Margin, u64> {
        let gains = (-(STONES as i8)..).step_by(2).map(Margin);
        let counts = self.summary.counts.into_iter().zip(gains);
        counts.filter(|&(count, _)| count > 0).map(|(count, gain)| (gain, count)).collect()
    }

    /// The BLAKE3 digest of the values in their stored order, in hexadecimal. It does not depend
    /// on how they were computed or compressed.
    pub fn digest(&self) -> String {
        self.summary.digest.to_string()
    }

    /// Reads the whole file and checks every block against its checksum.
    pub fn check(&self) -> Result<(), TableError> {
        self.check_places(0..self.index.len())
    }

    pub(crate) fn check_places(&self, places: Range<u64>) -> Result<(), TableError> {
        let end = places.end.div_ceil(BLOCK as u64);
        let batches: Vec<u64> = (places.start / BLOCK as u64..end).step_by(BATCH).collect();
        batches
            .into_par_iter()
            .try_for_each(|first| self.packed(first..end.min(first + BATCH as u64), |_, _| Ok(())))
    }

    pub(crate) fn index(&self) -> &Index {
        &self.index
    }

    /// The gain of a board of this layer, if it is stored.
    pub(crate) fn gain(&self, board: Board) -> Result<Option<Margin>, TableError> {
        let Some(place) = self.index.place(board) else { return Ok(None) };
        let mut values = [0; BLOCK];
        self.unpack(place / BLOCK as u64, &mut values)?;
        Ok(Some(Margin(values[(place % BLOCK as u64) as usize] as i8)))
    }

    /// Every value, in order.
    pub(crate) fn unpack_all(&self, values: &mut [u8]) -> Result<(), TableError> {
        let batches = values.par_chunks_mut(BATCH * BLOCK).enumerate();
        batches.try_for_each(|(batch, values)| self.unpack((batch * BATCH) as u64, values))
    }

    /// Fills `values` with the blocks from `first` on, as far as the layer goes.
    pub(crate) fn unpack(&self, first: u64, values: &mut [u8]) -> Result<(), TableError> {
        thread_local!(static CONTEXT: RefCell<DCtx<'static>> = RefCell::new(DCtx::create()));
        let end = self.index.len().min(first * BLOCK as u64 + values.len() as u64);
        let mut outputs = values[..(end - first * BLOCK as u64) as usize].chunks_mut(BLOCK);
        CONTEXT.with_borrow_mut(|context| {
            self.packed(first..end.div_ceil(BLOCK as u64), |block, packed| {
                let output = outputs.next().unwrap_or_default();
                match context.decompress(output, packed) {
                    Ok(len) if len == output.len() => Ok(()),
                    _ => Err(Fault::DamagedBlock(block)),
                }
            })
        })
    }

    /// Hands each of these blocks to `visit` once it has passed its checksum.
    fn packed(
        &self,
        blocks: Range<u64>,
        mut visit: impl FnMut(u64, &[u8]) -> Result<(), Fault>,
    ) -> Result<(), TableError> {
        let read = || {
            let mut entries = vec![[0; Entry::LEN]; (blocks.end - blocks.start) as usize];
            let place = self.directory + blocks.start * Entry::LEN as u64;
            self.source.read_exact_at(place, entries.as_flattened_mut())?;
            let entries = entries.iter().map(Entry::decode);

            // Blocks lie end to end, so one read fetches them all.
            let start = entries.clone().next().map_or(0, |entry| entry.offset);
            let mut bytes = vec![0; entries.clone().map(|entry| usize::from(entry.len)).sum()];
            self.source.read_exact_at(start, &mut bytes)?;

            let mut at = 0;
            blocks.zip(entries).try_for_each(|(block, entry)| {
                let packed = &bytes[at..][..entry.len.into()];
                if entry.offset != start + at as u64
                    || entry.checksum != self.header.checksum(block, packed)
                {
                    return Err(Fault::DamagedBlock(block));
                }
                at += packed.len();
                visit(block, packed)
            })
        };
        read().map_err(|fault| error(self.header, &self.path, fault))
    }
}

fn error(Header { rules, stones }: Header, path: &Path, fault: Fault) -> TableError {
    TableError { path: path.to_owned(), rules, stones, fault }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layer").field("path", &self.path).finish_non_exhaustive()
    }
}

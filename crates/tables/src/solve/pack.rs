//! The last stage of a layer: write it in the form that [`crate::format`] describes.

use std::{io, ops::Range};

use zstd::{
    bulk::Compressor,
    zstd_safe::{CParameter, ParamSwitch},
};

use super::{
    SolveError, code,
    grid::{Cell, Grid, WIDTH},
    in_order::InOrder,
    recent::Unpacked,
    workers::{Report, Workers},
};
use crate::{
    TableFile,
    format::{BLOCK, Entry, Footer, GAINS, HEADER_LEN},
    index::Index,
};

/// The values that a thread packs at a time.
const PIECE: u64 = 256 * BLOCK as u64;
/// The pieces that may wait to be written, for each thread.
const SPARES: usize = 4;

/// The most memory that packing takes for each thread: its pieces, packed and not.
pub(super) const THREAD_BYTES: u64 = 3 * (1 + SPARES as u64) * PIECE;

/// Takes the bytes of a layer's file, in order.
pub(super) type Sink<'a> = dyn FnMut(&[u8]) -> Result<(), SolveError> + Send + 'a;

#[derive(Default)]
struct Piece {
    /// The place of its first value.
    first: u64,
    values: Vec<u8>,
    frames: Vec<u8>,
    /// Their offsets count from the start of `frames`.
    entries: Vec<Entry>,
}

/// Passes the whole file to `write`, part by part, and its values to `copy`.
pub(super) fn run(
    workers: &Workers,
    grid: &Grid,
    cells: &[Cell],
    counts: [u64; GAINS],
    mut copy: Option<&mut Unpacked>,
    write: &mut Sink,
    report: Report,
) -> Result<(), SolveError> {
    let (file, index) =
        (TableFile { rules: workers.sowings.rules, stones: grid.stones }, Index::new(grid.stones));
    write(&file.header())?;
    let (mut hasher, mut directory) = (blake3::Hasher::new(), Vec::new());
    let mut offset = HEADER_LEN as u64;
    let flush = |piece: &mut Piece| {
        hasher.update(&piece.values);
        if let Some(copy) = &mut copy {
            copy.fill(piece.first, &piece.values);
        }
        for entry in piece.entries.drain(..) {
            Entry { offset: offset + entry.offset, ..entry }.encode(&mut directory);
        }
        offset += piece.frames.len() as u64;
        write(&piece.frames)
    };

    let in_order = InOrder::new(SPARES * workers.pool.current_num_threads(), flush);
    workers.share(index.len().div_ceil(PIECE) as usize, |piece: &mut Piece, _, number| {
        let first = number as u64 * PIECE;
        in_order.make(number, piece, |piece| {
            gather(grid, &index, cells, first..index.len().min(first + PIECE), &mut piece.values);
            piece.first = first;
            piece.compress(file).map_err(SolveError::System)
        })?;
        report(first as f64 / index.len() as f64)
    })?;

    let footer = Footer { counts, digest: hasher.finalize() };
    write(&directory)?;
    write(&footer.encode(offset + (directory.len() + Footer::LEN) as u64))
}

/// Collects the gains at these places from the columns.
fn gather(grid: &Grid, index: &Index, cells: &[Cell], places: Range<u64>, values: &mut Vec<u8>) {
    values.clear();
    for band in index.bands() {
        let wanted = places.start.max(band.places.start)..places.end.min(band.places.end);
        if wanted.is_empty() {
            continue;
        }
        // Whole lines are copied, and then trimmed.
        let (section, width) = (grid.section(band.sum), band.lanes.len());
        let [from, to] = [wanted.start, wanted.end].map(|at| (at - band.places.start) as usize);
        let lines = band.lines.start + from / width..band.lines.start + to.div_ceil(width);
        let start = values.len();
        values.resize(start + lines.len() * width, 0);
        for column in band.lanes.start / WIDTH..section.columns.len() {
            let first = column * WIDTH;
            let lanes = first.max(band.lanes.start)..band.lanes.end.min(first + WIDTH);
            let cells = &cells[section.cells(column)];
            let cells = lines.clone().map(|number| &cells[section.lines.numbered(number)]);
            for (line, cell) in values[start..].chunks_exact_mut(width).zip(cells) {
                let line = &mut line[lanes.start - band.lanes.start..][..lanes.len()];
                match line.first_chunk_mut() {
                    Some(line) => *line = cell.map(code::gain),
                    None => line.copy_from_slice(
                        &cell.map(code::gain)[lanes.start - first..lanes.end - first],
                    ),
                }
            }
        }
        values.drain(start..start + from % width);
        values.truncate(start + to - from);
    }
}

impl Piece {
    fn compress(&mut self, file: TableFile) -> io::Result<()> {
        let mut compressor = Compressor::new(1)?;
        // Matches are short here, and cost more bits and time than the values that they replace.
        // A long stride all but turns the search for them off, and leaves Huffman coding.
        compressor.set_parameter(CParameter::MinMatch(7))?;
        compressor.set_parameter(CParameter::HashLog(6))?;
        compressor.set_parameter(CParameter::TargetLength(BLOCK as u32))?;
        compressor.set_parameter(CParameter::LiteralCompressionMode(ParamSwitch::Enable))?;
        compressor.include_contentsize(false)?;
        let mut frame = Vec::with_capacity(2 * BLOCK);
        self.frames.clear();
        for (block, values) in (self.first / BLOCK as u64..).zip(self.values.chunks(BLOCK)) {
            let len = compressor.compress_to_buffer(values, &mut frame)? as u16;
            let (offset, checksum) = (self.frames.len() as u64, file.checksum(block, &frame));
            self.entries.push(Entry { offset, len, checksum });
            self.frames.extend(&frame);
        }
        Ok(())
    }
}

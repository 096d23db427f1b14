//! A solver that knows nothing but the rules crate and a hash map.

use std::collections::HashMap;

use alemungula_rules::{Board, Margin, Rules};

use crate::support::boards;

/// The gain of every board of at most `stones`.
pub fn solve(rules: Rules, stones: u8) -> Vec<(Board, Margin)> {
    let all: Vec<Vec<Board>> =
        (0..=stones).step_by(2).map(|stones| boards(rules, stones)).collect();
    let numbers: HashMap<Board, usize> = all.iter().flatten().copied().zip(0..).collect();
    let mut gains = vec![Margin::EVEN; numbers.len()];

    for layer in &all {
        let children = |board: &Board| -> Vec<_> {
            let moves = board.legal(rules).iter().map(|mv| board.play(mv));
            moves.map(|(child, captured)| (numbers[&child], Margin(captured as i8))).collect()
        };
        let layer: Vec<_> =
            layer.iter().map(|board| (board, numbers[board], children(board))).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (board, number, children) in &layer {
                let best = children.iter().map(|&(child, captured)| captured - gains[child]).max();
                let gain = best.unwrap_or(board.row_margin());
                changed |= std::mem::replace(&mut gains[*number], gain) != gain;
            }
        }
    }
    all.into_iter().flatten().zip(gains).collect()
}

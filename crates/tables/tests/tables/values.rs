//! The values, against a plain solver and against an independent implementation.

use alemungula_rules::{Board, Rules};
use alemungula_tables::{Resident, Solve, Tables, Vectors};
use tempfile::TempDir;

use crate::{
    plain,
    support::{digests, run, solved},
};

fn agrees_with_the_plain_solver(stones: u8) {
    for rules in Rules::ALL {
        let data = solved(rules, stones);
        let tables = Tables::open(&data, rules).unwrap();
        let resident = Resident::solve(rules, stones);
        let expected = plain::solve(rules, stones);
        for &(board, gain) in &expected {
            assert_eq!(resident.gain(board), Some(gain), "{rules}: {board:?}");
        }

        let (boards, gains): (Vec<_>, Vec<_>) =
            expected.iter().step_by(97).map(|&(board, gain)| (board, Some(gain))).unzip();
        assert_eq!(tables.gains(&boards).unwrap(), gains);
        assert!(boards.iter().map(|&board| tables.gain(board).unwrap()).eq(gains));
    }
}

#[test]
fn every_board_up_to_12_stones_agrees_with_the_plain_solver() {
    agrees_with_the_plain_solver(12);
}

#[test]
#[ignore = "takes minutes"]
fn every_board_up_to_18_stones_agrees_with_the_plain_solver() {
    agrees_with_the_plain_solver(18);
}

fn counts_agree_with_the_reference(stones: u8) {
    for rules in Rules::ALL {
        let data = solved(rules, stones);
        let lines = include_str!("../vectors/layers.tsv").lines();
        let expected: Vec<_> = lines.filter_map(|line| line.strip_prefix(rules.id())).collect();
        let tables = Tables::open(&data, rules).unwrap();
        assert_eq!(tables.stones(), stones);
        for (layer, expected) in tables.layers().iter().zip(expected) {
            let counts: Vec<_> =
                layer.values().iter().map(|(gain, n)| format!("{}={n}", gain.0)).collect();
            assert_eq!(format!("\t{}\t{}", layer.stones(), counts.join(" ")), expected);
        }
    }
}

#[test]
fn counts_up_to_24_stones_agree_with_the_reference() {
    counts_agree_with_the_reference(24);
}

#[test]
#[ignore = "takes a minute"]
fn counts_up_to_36_stones_agree_with_the_reference() {
    counts_agree_with_the_reference(36);
}

#[test]
fn every_vector_path_and_thread_count_gives_the_same_layers() {
    for rules in Rules::ALL {
        let expected = digests(solved(rules, 18), rules);
        for (vectors, threads) in
            Vectors::available().into_iter().zip([3, 1, 7].into_iter().cycle())
        {
            let data = TempDir::new().unwrap();
            run(Solve::new(&data, rules).stones(18).vectors(vectors).threads(threads));
            assert_eq!(digests(&data, rules), expected, "{rules}, {vectors}, {threads} threads");
        }
    }
}

#[test]
fn a_board_past_the_tables_has_no_gain() {
    let data = solved(Rules::Alemungula, 4);
    let tables = Tables::open(&data, Rules::Alemungula).unwrap();
    let board = Board::new([1, 1, 1, 0, 0], [1, 1, 1, 0, 0]).unwrap();
    assert_eq!(tables.gain(board).unwrap(), None);
    assert_eq!(tables.gains(&[board]).unwrap(), [None]);
    assert_eq!(tables.resident(24).unwrap().gain(board), None);
    assert_eq!(Tables::open(&data, Rules::UmElBagara).unwrap().stones(), 0);
}

use std::collections::{BTreeMap, HashSet, VecDeque};

use alemungula_rules::{Board, Game, Position, Setup, Side};
use alemungula_tables::{TableError, Tables};

use super::{
    compose::{self, Unfit},
    definition::Puzzle,
    labels::Theme,
    main_line::MainLine,
};

/// Looks through games for puzzles, and proves them by the tables.
///
/// ```
/// use alemungula_engine::{CasualGames, Miner};
/// use alemungula_rules::Rules;
/// use alemungula_tables::{Solve, Tables};
///
/// let (data, rules) = (tempfile::tempdir()?, Rules::Alemungula);
/// Solve::new(data.path(), rules).stones(14).plan()?.run(&Default::default(), |_| {})?;
/// let tables = Tables::open(data.path(), rules)?;
///
/// let mut miner = Miner::new(&tables);
/// for game in CasualGames::new(rules, 1).take(500) {
///     miner.add(&game)?;
/// }
/// assert_eq!(miner.select(3).len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Miner<'a> {
    tables: &'a Tables,
    /// Until they are chosen, the rating of each is its intricacy, which costs nothing to find.
    found: Vec<Puzzle>,
    /// The boards along the main lines so far, up to mirror image, so that no idea comes twice.
    used: HashSet<Board>,
}

impl<'a> Miner<'a> {
    /// A miner that finds puzzles as far as `tables` reach.
    pub fn new(tables: &'a Tables) -> Miner<'a> {
        Miner { tables, found: Vec::new(), used: HashSet::new() }
    }

    /// The number of puzzles found so far.
    pub fn found(&self) -> usize {
        self.found.len()
    }

    /// Looks at every position of a game.
    pub fn add(&mut self, game: &Game) -> Result<(), TableError> {
        for &position in game.positions() {
            match self.puzzle(south_to_move(position)) {
                Ok(puzzle) => self.keep(puzzle),
                Err(Unfit::Position) => {}
                Err(Unfit::Table(error)) => return Err(error),
            }
        }
        Ok(())
    }

    fn puzzle(&self, position: Position) -> Result<Puzzle, Unfit> {
        let solution = compose::solution(self.tables, position)?;
        let (id, margin) = (id(position), solution[0].margin);
        let puzzle = Puzzle { id, position, rating: 0, themes: Vec::new(), margin, solution };
        let main = MainLine::new(position, &puzzle.line()).filter(MainLine::is_conclusive);
        let main = main.ok_or(Unfit::Position)?;
        match main.themes(self.tables).map_err(Unfit::Table)? {
            themes if themes.is_empty() => Err(Unfit::Position),
            themes => Ok(Puzzle { rating: main.intricacy(&themes), themes, ..puzzle }),
        }
    }

    fn keep(&mut self, puzzle: Puzzle) {
        let along = puzzle.line().into_iter().scan(puzzle.position.board(), |board, mv| {
            let before = *board;
            *board = before.play(mv).0;
            Some(before.min(before.mirrored()))
        });
        let boards: Vec<_> = along.collect();
        if !boards.iter().any(|board| self.used.contains(board)) {
            self.used.extend(boards);
            self.found.push(puzzle);
        }
    }

    /// At most `count` of the puzzles, easiest first, spread evenly over themes and over simple and
    /// intricate solutions.
    pub fn select(self, count: usize) -> Vec<Puzzle> {
        const BAND: u16 = 250;
        let with_theme =
            |theme: &Theme| self.found.iter().filter(|p| p.themes.contains(theme)).count();
        let mut rarest_first = Theme::ALL.to_vec();
        rarest_first.sort_by_cached_key(with_theme);

        let mut kinds: BTreeMap<_, VecDeque<Puzzle>> = BTreeMap::new();
        for puzzle in self.found {
            let theme = rarest_first.iter().position(|theme| puzzle.themes.contains(theme));
            kinds.entry((theme, puzzle.rating / BAND)).or_default().push_back(puzzle);
        }
        let mut chosen = Vec::new();
        while chosen.len() < count && kinds.values().any(|kind| !kind.is_empty()) {
            let room = count - chosen.len();
            chosen.extend(kinds.values_mut().filter_map(VecDeque::pop_front).take(room));
        }
        Puzzle::rate(chosen)
    }
}

/// The same position, with the sides exchanged if North is to move.
fn south_to_move(position: Position) -> Position {
    let mut setup = Setup::from(Position::from_board(position.board(), position.rules()));
    setup.stores = [position.turn(), !position.turn()].map(|side: Side| position.store(side));
    setup.position(position.rules()).expect("exchanging the sides keeps a position valid")
}

/// Eight hexadecimal digits. Players' progress is stored under them, so this must never change.
fn id(position: Position) -> String {
    let name = format!("{} {position}", position.rules().id());
    blake3::hash(name.as_bytes()).to_hex()[..8].to_owned()
}

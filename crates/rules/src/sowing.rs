use crate::{Direction, Hole, Move, Position};

/// What one legal move does, stone by stone, for an interface to show.
///
/// ```
/// use alemungula_rules::{Move, Position, Rules};
///
/// let position = Position::parse("0,0,0,3,1/1,3,0,0,2", Rules::Alemungula)?;
/// let sowing = position.sowing(Move::D).unwrap();
/// assert_eq!(sowing.path().map(|hole| hole.letter()).collect::<String>(), "eAB");
/// assert_eq!(sowing.captures().map(|(_, stones)| stones).collect::<Vec<_>>(), [4, 2]);
/// # Ok::<(), alemungula_rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sowing {
    before: Position,
    after: Position,
    source: Hole,
    direction: Direction,
}

impl Sowing {
    pub(crate) fn new(before: Position, mv: Move) -> Option<Sowing> {
        Some(Sowing {
            before,
            after: before.play(mv).ok()?,
            source: mv.hole(before.turn())?,
            direction: mv.direction()?,
        })
    }

    /// The hole that is emptied.
    pub fn source(&self) -> Hole {
        self.source
    }

    /// The way the stones go.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The number of stones lifted.
    pub fn stones(&self) -> u8 {
        self.before.stones_in(self.source)
    }

    /// The hole of each stone, in the order of sowing. A lap of ten or more repeats holes.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Hole> + ExactSizeIterator + use<> {
        let Sowing { source, direction, .. } = *self;
        (0..usize::from(self.stones())).map(move |sown| source.ahead(direction, sown + 1))
    }

    /// The hole of the last stone.
    pub fn last(&self) -> Hole {
        self.source.ahead(self.direction, self.stones().into())
    }

    /// The holes that are captured and the stones taken from each, from the last hole backwards.
    pub fn captures(&self) -> impl Iterator<Item = (Hole, u8)> + use<> {
        let sowing = *self;
        // A hole that was just sown is empty only if it was captured.
        self.path().rev().take_while(move |&hole| sowing.after.stones_in(hole) == 0).map(
            move |hole| {
                let sown = sowing.path().filter(|&other| other == hole).count();
                (hole, sowing.before.stones_in(hole) + sown as u8)
            },
        )
    }

    /// The number of stones captured.
    pub fn captured(&self) -> u8 {
        self.before.board().stones() - self.after.board().stones()
    }

    /// The hole that the opponent may not play next.
    pub fn bars(&self) -> Option<Hole> {
        self.after.bar()
    }
}

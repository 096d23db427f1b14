//! For all mover rows of one sum, where their moves lead.
//!
//! Take a column of 64 opposing rows and one gift. The children of those boards lie on 64 lines of
//! one section (each opposing row plus the gift), in the lanes of the rows that the moves leave
//! behind. Those 64 lines and one column there make a *tile*. Transposed, each lane of a tile is a
//! cell's worth of children, all of one mover row. A *route* names that lane and that row's line.
//!
//! None of this depends on the opposing rows or on the layer, so it is worked out once.

use std::{collections::HashMap, ops::Range};

use alemungula_rules::{Move, Rules, Side};

use super::{
    gift::{self, Gift},
    grid::{Lines, Tier, WIDTH},
};
use crate::{
    order::Order,
    row::{End, Row},
};

/// A lane of a tile, and the line of the mover row whose children it holds.
#[derive(Clone, Copy)]
pub(super) struct Route(u32);

impl Route {
    #[inline]
    pub fn lane(self) -> usize {
        self.0 as usize % WIDTH
    }

    #[inline]
    pub fn line(self) -> usize {
        self.0 as usize / WIDTH
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// The place of its gift in [`Routes::gifts`].
    pub gift: u16,
    /// The column of the children.
    pub column: u16,
    /// Whether those lanes hold the mirror images of the rows left behind.
    pub mirrored: bool,
    /// For each tier, a bit for each quarter of the tile that some route reads.
    quarters: [u8; 3],
    first_route: u32,
    /// For each tier, the number of routes.
    routes: [u16; 3],
}

/// The part of a tile that one tier of lines needs.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub quarters: u8,
    pub routes: &'a [Route],
}

pub(super) struct Routes {
    /// Each gift, with the range of its tiles.
    pub gifts: Vec<(Gift, Range<usize>)>,
    pub tiles: Vec<Tile>,
    routes: Vec<Route>,
    /// The lines with nothing to sow, where the game may be over.
    pub stuck: Vec<(usize, Row, Option<End>)>,
}

impl Routes {
    pub fn new(sum: u8, rules: Rules) -> Routes {
        let lines = Lines::new(sum, rules);
        let mut built = Routes { gifts: vec![], tiles: vec![], routes: vec![], stuck: vec![] };

        // A move's change to its own row and its gift depend only on the stones that it lifts.
        let mut numbers = HashMap::new();
        let mut effects = [const { Vec::new() }; Move::ALL.len()];
        for (mv, lifted) in Move::ALL.into_iter().flat_map(|mv| (0..=sum).map(move |n| (mv, n))) {
            let source = mv.hole(Side::South).map(|hole| hole.column());
            let alone = source.map_or(Row::EMPTY, |source| Row::EMPTY.with(source, lifted));
            effects[mv.index()].push(gift::sow(alone, mv, rules).map(|(sown, gift)| {
                let number = *numbers.entry(gift).or_insert_with(|| {
                    built.gifts.push((gift, 0..0));
                    built.gifts.len() as u16 - 1
                });
                (alone, sown, number, Order::of(sum - gift.stones.sum()))
            }));
        }

        let mut found = Vec::new();
        for (line, (row, bar)) in lines.rows().enumerate() {
            let mut sows = false;
            for mv in Move::ALL.into_iter().filter(|&mv| bar.map(End::play) != Some(mv)) {
                let lifted = match mv.hole(Side::South) {
                    Some(hole) => row.get(hole.column()),
                    None if gift::passes(row, rules) => 0,
                    None => continue,
                };
                if let Some((alone, sown, gift, order)) = effects[mv.index()][usize::from(lifted)] {
                    sows |= mv != Move::Pass;
                    let left = order.line(row - alone + sown);
                    let tile = (gift, (left / 2 / WIDTH) as u16, left % 2 == 1);
                    found.push((tile, (line * WIDTH + left / 2 % WIDTH) as u32));
                }
            }
            if !sows {
                built.stuck.push((line, row, bar));
            }
        }
        // The sort is stable, so each tile's routes stay in the order of their lines, and of tiers.
        found.sort_by_key(|&((gift, column, mirrored), _)| {
            u32::from(gift) << 17 | u32::from(column) << 1 | u32::from(mirrored)
        });
        built.routes.reserve_exact(found.len());
        for group in found.chunk_by(|a, b| a.0 == b.0) {
            built.add_tile(group[0].0, group.iter().map(|&(_, route)| Route(route)), &lines);
        }
        built
    }

    fn add_tile(
        &mut self,
        (gift, column, mirrored): (u16, u16, bool),
        routes: impl Iterator<Item = Route>,
        lines: &Lines,
    ) {
        let first_route = self.routes.len() as u32;
        let mut tile =
            Tile { gift, column, mirrored, quarters: [0; 3], first_route, routes: [0; 3] };
        for route in routes {
            for tier in Tier::ALL.into_iter().filter(|&tier| route.line() < lines.count(tier)) {
                tile.quarters[tier as usize] |= 1 << (route.lane() / 16);
                tile.routes[tier as usize] += 1;
            }
            self.routes.push(route);
        }
        let tiles = &mut self.gifts[usize::from(gift)].1;
        let start = if tiles.start == tiles.end { self.tiles.len() } else { tiles.start };
        self.tiles.push(tile);
        *tiles = start..self.tiles.len();
    }

    /// What the lines of `tier` need of a tile, if anything.
    #[inline]
    pub fn wanted(&self, tile: &Tile, tier: Tier) -> Option<Wanted<'_>> {
        let quarters = tile.quarters[tier as usize];
        let routes = &self.routes[tile.first_route as usize..][..tile.routes[tier as usize].into()];
        (quarters != 0).then_some(Wanted { quarters, routes })
    }
}

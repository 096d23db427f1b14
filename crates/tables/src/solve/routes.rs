//! For all mover rows of one sum, where their moves lead.
//!
//! Take a column of 64 opposing rows and one gift. The children of those boards lie on 64 lines of
//! one section (each opposing row plus the gift), in the lanes of the rows that the moves leave
//! behind. Those 64 lines and one column there make a *tile*. Transposed, each lane of a tile is a
//! cell's worth of children, all of one mover row. A *route* names that lane and that row's line.
//!
//! None of this depends on the opposing rows or on the layer, so it is worked out once.

use rustc_hash::FxHashMap;

use super::{
    gift::{Gift, Sowings},
    grid::WIDTH,
    lines::{Lines, Part, Tier},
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

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    /// The place of its gift in [`Routes::gifts`].
    pub gift: u16,
    /// The column of the children.
    pub column: u16,
    /// Whether those lanes hold the mirror images of the rows left behind.
    pub mirrored: bool,
    /// For each tier, a bit for each quarter of the tile that some route reads.
    quarters: [u8; Tier::ALL.len()],
    first_route: u32,
    /// For each tier, the number of routes.
    routes: [u16; Tier::ALL.len()],
}

impl Tile {
    /// What it shares with the tile that the sketch keeps in the same bytes.
    #[inline]
    pub fn pair(&self) -> (u16, bool, u16) {
        (self.gift, self.mirrored, self.column / 2)
    }
}

/// The part of a tile that some lines need.
#[derive(Clone, Copy, Default)]
pub(super) struct Wanted<'a> {
    pub quarters: u8,
    pub routes: &'a [Route],
}

#[derive(Default)]
pub(super) struct Routes {
    /// Each gift, with the places of its tiles in the order of their columns.
    pub gifts: Vec<(Gift, Vec<u32>)>,
    /// Those of similar mover rows lie together, so that the rows' cells stay in the cache.
    /// Those of a [`Tile::pair`] follow each other.
    pub tiles: Vec<Tile>,
    routes: Vec<Route>,
    /// The lines with nothing to sow, where the game may be over.
    pub stuck: Vec<(usize, Row, Option<End>)>,
}

impl Routes {
    pub fn new(sum: u8, sowings: &Sowings) -> Routes {
        let lines = Lines::new(sum, sowings.rules);
        let mut built = Routes::default();
        let mut numbers = FxHashMap::default();
        // For each gift, by column and mirror image: a tile's first mover row, and its routes.
        let mut found: Vec<Vec<(Row, Vec<Route>)>> = Vec::new();
        for line in 0..lines.count(Tier::Barred) {
            let (row, bar) = lines.row(line);
            for (left, gift) in sowings.moves(row, bar) {
                let order = Order::of(left.sum());
                let number = *numbers.entry(gift).or_insert_with(|| {
                    built.gifts.push((gift, Vec::new()));
                    found.push(vec![Default::default(); 2 * order.lanes().len().div_ceil(WIDTH)]);
                    found.len() - 1
                });
                let left = order.line(left);
                let (first, routes) = &mut found[number][left / 2 / WIDTH * 2 + left % 2];
                if routes.is_empty() {
                    *first = if left % 2 == 1 { row.mirrored() } else { row };
                }
                routes.push(Route((line * WIDTH + left / 2 % WIDTH) as u32));
            }
            if sowings.tries(row, bar).all(|(is_allowed, ..)| !is_allowed) {
                built.stuck.push((line, row, bar));
            }
        }

        let mut tiles = Vec::new();
        for (gift, places) in (0..).zip(&found) {
            for (place, (_, routes)) in
                places.iter().enumerate().filter(|(_, tile)| !tile.1.is_empty())
            {
                let pair = places[place & !2..].iter().step_by(2).take(2);
                let first = pair.filter(|tile| !tile.1.is_empty()).map(|tile| tile.0).min();
                let tile = Tile {
                    gift,
                    column: (place / 2) as u16,
                    mirrored: place % 2 == 1,
                    ..Tile::default()
                };
                tiles.push((first, tile, routes));
            }
        }
        tiles.sort_by_key(|&(first, tile, _)| (first, tile.pair()));
        built.routes.reserve_exact(tiles.iter().map(|(.., routes)| routes.len()).sum());
        built.tiles.reserve_exact(tiles.len());
        tiles.into_iter().for_each(|(_, tile, routes)| built.add(tile, routes, &lines));
        for (_, places) in &mut built.gifts {
            places.sort_by_key(|&place| built.tiles[place as usize].column);
        }
        built
    }

    /// The routes come in the order of their lines, and so of the tiers.
    fn add(&mut self, mut tile: Tile, routes: &[Route], lines: &Lines) {
        for tier in Tier::ALL {
            let routes =
                &routes[..routes.partition_point(|route| route.line() < lines.count(tier))];
            tile.routes[tier as usize] = routes.len() as u16;
            tile.quarters[tier as usize] =
                routes.iter().fold(0, |all, route| all | 1 << (route.lane() / 16));
        }
        tile.first_route = self.routes.len() as u32;
        self.routes.extend(routes);
        self.gifts[usize::from(tile.gift)].1.push(self.tiles.len() as u32);
        self.tiles.push(tile);
    }

    /// What some lines need of a tile, if anything.
    #[inline]
    pub fn wanted(&self, tile: &Tile, part: Part) -> Option<Wanted<'_>> {
        let routes = part.range(|tier| tile.routes[tier as usize].into());
        let routes = &self.routes[tile.first_route as usize..][routes];
        let quarters = tile.quarters[part.within as usize];
        (!routes.is_empty()).then_some(Wanted { quarters, routes })
    }
}

//! What holds for every position and game.

use alemungula_rules::{Game, Hole, Move, Position, Rules, STONES, Setup, Side};
use proptest::prelude::*;

use crate::{
    plain::Plain,
    strategies::{game, position, seeded},
};

fn stones_in_all(position: Position) -> u8 {
    let Setup { holes, stores, .. } = position.into();
    holes.iter().chain(&stores).sum()
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn every_move_agrees_with_sowing_stone_by_stone(position in position()) {
        let plain = Plain::from(position);
        for mv in Move::ALL {
            prop_assert_eq!(position.legal().contains(mv), plain.is_legal(mv));
            prop_assert_eq!(position.play(mv).is_ok(), plain.is_legal(mv));
        }
        for mv in position.legal() {
            let (mut path, mut captures) = (Vec::new(), Vec::new());
            let after = plain.play(
                mv,
                |hole| path.push(Hole::ALL[hole]),
                |hole, stones| captures.push((Hole::ALL[hole], stones)),
            );
            prop_assert_eq!(Plain::from(position.play(mv)?), after);
            let told = position.sowing(mv).map(|sowing| {
                (sowing.path().collect::<Vec<_>>(), sowing.captures().collect::<Vec<_>>())
            });
            prop_assert_eq!(told.unwrap_or_default(), (path, captures));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_stone_is_made_or_lost(game in game()) {
        for &position in game.positions() {
            prop_assert_eq!(stones_in_all(position), STONES);
        }
        if let Some(outcome) = game.outcome().filter(|_| game.ending().is_none()) {
            prop_assert_eq!(outcome.stones(Side::South) + outcome.stones(Side::North), STONES);
        }
    }

    #[test]
    fn a_mirrored_game_is_the_mirror_image_at_every_move(game in game()) {
        let mut mirror = Game::from_position(game.start().mirrored());
        for (before, mv) in game.plies() {
            prop_assert_eq!(mirror.position(), before.mirrored());
            prop_assert_eq!(mirror.legal(), before.legal().iter().map(Move::mirrored).collect());
            mirror.play(mv.mirrored())?;
        }
        prop_assert_eq!(mirror.position().mirrored(), game.position());
        prop_assert_eq!(mirror.outcome(), game.outcome().filter(|_| game.ending().is_none()));
    }

    #[test]
    fn undo_restores_the_whole_game(mut game in game()) {
        let mut stages = vec![Game::from_position(game.start())];
        for &mv in game.moves() {
            let mut next = stages[stages.len() - 1].clone();
            next.play(mv)?;
            stages.push(next);
        }
        for pair in stages.windows(2).rev() {
            prop_assert_eq!(game.undo(), pair[1].moves().last().copied());
            prop_assert_eq!(&game, &pair[0]);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn every_position_of_a_game_is_read_back_from_its_string(game in game()) {
        for &position in game.positions() {
            let text = position.to_string();
            prop_assert_eq!(Position::parse(&text, game.rules()), Ok(position));
            prop_assert_eq!(Position::parse(&text.replace(' ', "_"), game.rules()), Ok(position));
        }
    }

    #[test]
    fn a_damaged_position_string_is_read_or_refused_in_printable_words(
        position in position(),
        place in 0..27usize,
        junk in "[0-9,/ _sneAE+\u{1b}ሀ-]{0,3}",
    ) {
        let mut text = position.to_string();
        text.replace_range(place..=place, &junk);
        match Position::parse(&text, Rules::Alemungula) {
            Ok(read) => prop_assert_eq!(stones_in_all(read), STONES),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

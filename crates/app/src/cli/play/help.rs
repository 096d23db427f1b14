//! The texts of `help` and `rules`.

use alemungula_rules::Rules;

pub const COMMANDS: &str = "\
Type the letter of one of your holes to sow it the way its arrow points.
The centre hole goes either way: cl sows it to your left, cr to your right.

  hint         suggest a move
  undo         take back your last move
  rules        explain the game
  board        draw the board again
  moves        list the moves so far
  save [FILE]  save the game, and keep saving it after every move
  resign       give up
  stop         end a game that is decided, without playing it out
  quit         leave";

pub fn rules(rules: Rules) -> String {
    let (single, end) = match rules {
        Rules::Alemungula => (
            "A single stone that crosses into an empty hole is barred: the opponent may\n   \
             not play it straight back. The bar lasts for one move.",
            "the player to move has no move",
        ),
        Rules::UmElBagara => (
            "A hole with a single stone may not be played. If you have no other, you pass.",
            "neither player can move",
        ),
    };
    format!(
        "\
{rules}: end the game with more than half of the 50 stones.

1. Lift all the stones from one of your five holes, and sow them one to a hole
   round the board. Ten or more go all the way round, the emptied hole included.
2. Your two left holes sow clockwise, and your two right holes anticlockwise.
   For the centre hole, you choose.
3. If your last stone makes 2 or 4 in the opponent's row, you capture them, with
   any unbroken run of 2s and 4s that you sowed just before it in that row.
4. {single}
5. The game ends when {end}. Each player then gathers
   their own row. If a position comes up three times, the game ends too, and the
   stones on the board are shared equally."
    )
}

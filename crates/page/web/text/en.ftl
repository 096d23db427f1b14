### Every word of the page, in English. docs/languages.md has the glossary, and says how to write a
### message. Those named part-… only serve others in this file.

## On every screen

# Either ltr or rtl: the way in which this language is written. It is not shown.
direction = ltr
name = Alemungula
# A phrase made into a sentence, with this language's full stop.
sentence = { $words }.
# Somebody's own text, among ours.
quoted = { $words }
title = { $page } · Alemungula
nav-play = Play
nav-online = Online
nav-learn = Learn
nav-study = Study
nav-games = Games
nav-rules = Rules
nav-offline = Offline
menu = Menu
skip = Skip to the content
side-south = South
side-north = North
rule-set-alemungula = Alemungula
rule-set-um-el-bagara = Um el Bagara
part-side =
    { $side ->
        [south] { side-south }
       *[north] { side-north }
    }
part-opponent =
    { $side ->
        [south] { side-north }
       *[north] { side-south }
    }
part-rules =
    { $rules ->
        [um-el-bagara] { rule-set-um-el-bagara }
       *[alemungula] { rule-set-alemungula }
    }
part-stones =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }
part-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
date = { DATETIME($time, dateStyle: "medium", timeStyle: "short") }
percent = { NUMBER($share, style: "percent") }
size-kb = { $amount } KB
size-mb = { $amount } MB
size-gb = { $amount } GB
number-range = Write a number from { $min } to { $max }, in steps of { $step }.
cancel = Cancel
close = Close
copy = Copy
copied = Copied
copy-by-hand = Selected; now copy it
moves-title = Moves
moves-none = The moves will appear here.
moves-first = Go to the start
moves-back = One move back
moves-next = One move forward
moves-last = Go to the latest move
tool-export = Export
export-record = Record of the game
export-position = This position
export-link = Link to this position
export-download = Download the record
settings-title = Settings
settings-theme = Theme
settings-themes-auto = Like my device
settings-themes-light = Light
settings-themes-dark = Dark
settings-speed = Sowing speed
settings-speeds-slow = Slow
settings-speeds-normal = Normal
settings-speeds-fast = Fast
settings-speeds-instant = Instant
settings-stillness = Your device asks for reduced motion, so stones move instantly.
settings-sound = Sound
settings-sounds-off = Off
settings-sounds-on = On
settings-tap = On a touch screen, the first tap
settings-taps-preview = Previews the move
settings-taps-play = Plays it
settings-keyboard = Playing by keyboard
settings-key-hole = Sow that hole
settings-key-centre = Sow the centre; then L or R, or an arrow
settings-key-board = Reach the board; then arrows and Enter
settings-key-step = Off the board, step through the moves
settings-key-pass = Pass, in Um el Bagara
settings-key-recite = Say the whole position
settings-key-withdraw = Withdraw a choice, or skip the animation
language-title = Language
# Each language is named in its own script, the same in every file.
language-name-en = English
language-name-am = አማርኛ
language-name-ar = العربية
language-caveat = Amharic and Arabic are model-translated. No native speaker has read them yet.
language-missing = That language could not be downloaded. Connect and try again.
language-reloads = A change of language reloads the page. Whatever this browser could not store is then lost.
too-old = This browser is too old for Alemungula. It needs Chrome 100, Firefox 115, Safari 15.4 or later.
# $detail is an English sentence from the server or the browser, for which there is no message.
untranslated = { $detail }
outage = The server is not answering. The page carries on as soon as it is back.
unreachable = The server is not answering.
refused = The server refused the request ({ $status }).
page-part-missing = A part of the page did not arrive. Reload it to try again.
unknown-rules = The link names rules that do not exist: “{ $name }”. There are “alemungula” and “um-el-bagara”.
namesake = { $name } ({ part-side })
failed = That did not work
not-found = There is no such page
not-found-detail = The link may be mistyped or cut short.
to-board = Go to the board

## The browser’s storage

storage-full = This browser’s storage is full.
storage-blocked = This browser’s storage is blocked.
storage-not-kept =
    { $kind ->
        [game] New games and moves will be lost when you close or reload the page.
        [analysis] Your new notes will be lost when you close or reload the page.
        [identity] You will be a guest again when you close or reload the page, unless you keep your private link.
        [seat] { part-seat-not-kept }
        [joining] { part-seat-not-kept }
        [puzzles] Your new puzzle results will be lost when you close or reload the page.
        [coach] { part-coach-not-kept }
        [trainer] { part-coach-not-kept }
        [lessons] { part-lessons-not-kept }
        [strategy] { part-lessons-not-kept }
       *[other] This choice lasts only until you close or reload the page.
    }
part-seat-not-kept = Your seat in this game will be lost when you close or reload the page.
part-lessons-not-kept = Your progress in the lessons will be lost when you close or reload the page.
storage-newer = Some data here was saved by a newer Alemungula. It is left untouched and unused.

## The board

board-board = Board
board-row = { part-side }’s row
board-hole =
    { $stones ->
        [0] Hole { $hole }, empty.
       *[other] Hole { $hole }, { part-stones }.
    }
board-store = { part-side }’s store, { part-stones }.
board-sows-left = Sows left, clockwise.
board-sows-right = Sows right, anticlockwise.
board-pass = Pass
board-ends =
    { $stones ->
        [0] The last stone lands in { $last }.
       *[other] The last stone lands in { $last } and takes { $stones } from { LIST($holes) }.
    }
board-would-bar = It will be barred there for one turn.
board-would-repeat = This repeats a position for the third time, which ends the game.
board-tap-again = Tap again to play.
board-tap-to-queue = It is not your turn yet. Tap again to play { $move } as soon as it is.
board-keys-away = To play by keys, first reach the board with Tab, or click it.
board-centre-first = Press C first, then L or R.
board-no-pass = You may pass only in Um el Bagara, when no hole can be played.
board-over = The game is over.
board-only-looking = No move can be played on this board just now.
board-still-pending = Your last move is still on its way.
board-centre = Which way? Press L or R, or an arrow key.
# Chips lie on a hole, so they must be very short.
chip-last = last
chip-take = take { $stones }
chip-barred = barred
chip-repeats = 3rd time
chip-hint = hint
chip-goal = goal
chip-queued = next
board-empty = Hole { $hole } is empty.
board-barred = Hole { $hole } is barred: that stone was just played across, and may not go straight back.
board-single = Hole { $hole } holds a single stone, which may not be played in Um el Bagara.
board-wrong-row = That is { part-side }’s row. Choose a hole in the other one.
board-not-your-turn = Wait for your turn.
board-queued = { $move } will be played as soon as it is your turn. Choose it again to cancel.
board-repetition = Careful: { LIST($options, type: "disjunction") } would repeat a position for the third time and end the game.
board-must-pass = No hole has two stones, so the only move is to pass.
board-your-turn = Your turn
# Here and below, $name may be a person of either gender, a side, the computer, or "You".
board-turn = { $name } to move
board-to-move = to move
board-sowing = Sowing…
board-pending = Your move is on its way…
board-gathering = No move is left: each side gathers its own row.
board-sharing = Third repetition: the stones on the board are shared equally.
board-stores = Stores: South { $south }, North { $north }.
board-passed = { $name } passed.
board-sowed =
    { $captured ->
        [0] { $name } sowed { $stones } from { $hole } { part-direction } to { $last }.
       *[other] { $name } sowed { $stones } from { $hole } { part-direction } to { $last }, and took { $captured } from { LIST($holes) }.
    }
part-direction =
    { $direction ->
        [clockwise] clockwise
       *[anticlockwise] anticlockwise
    }
result-won =
    { $score ->
        [none] { $name } won
       *[other] { $name } won { $score }
    }
result-draw =
    { $score ->
        [none] A draw
       *[other] A draw, { $score }
    }
result-aborted = Game aborted
reason-no-move = No move was left, so each side gathered its own row.
reason-repetition = A position came up for the third time, so the stones left were shared.
reason-resignation = { $loser } resigned.
reason-agreement =
    { $drawn ->
        [yes] Agreed by both players.
       *[no] Stopped once the game was decided.
    }
reason-aborted = It was called off, with no winner.
reason-time-lost = { $name } ran out of time.
reason-time-won = { $name } ran out of time, but had already taken { part-stones }, more than half.
reason-time-drew = { $name } ran out of time, but had already taken { part-stones }, exactly half.
reason-time-decided = A clock ran out when { $name } had taken { part-stones }, more than half.
reason-abandoned-lost = { $name } left the game.
reason-abandoned-won = { $name } left the game, but had already taken { part-stones }, more than half.
reason-abandoned-drew = { $name } left the game, but had already taken { part-stones }, exactly half.
reason-abandoned-decided = A player left when { $name } had taken { part-stones }, more than half.

## Playing

play-title = Play
you = You
play-computer = Computer
play-computer-at = Computer, level { $level }
play-level = level { $level }
level-1 = Beginner: for a first win.
level-2 = Novice: takes what it sees.
level-3 = Casual: notices simple threats.
level-4 = Steady: looks a little ahead.
level-5 = Keen: sets traps.
level-6 = Strong: seldom slips.
level-7 = Expert: looks far ahead.
level-8 = Full strength: as near to perfect as it can get.
play-welcome = New to this game?
play-welcome-more = Eight tiny lessons teach it in about three minutes.
learn-title = Learn to play
play-dismiss = Dismiss
play-first-move = Your turn: choose a hole in your row
play-thinking = The computer is thinking…
play-new-game = New game
tool-hint = Hint
tool-takeback = Take back
tool-resign = Resign
tool-flip = Flip
tool-analyse = Analyse
tool-review = Review
play-rematch = Rematch
play-try-level = Try level { $level }
play-hint-withheld = No hint: an online game of yours is in this position.
play-seeking-hint = Looking for a good move…
play-hint-is =
    { $move ->
        [cl] { part-hint-left }
        [CL] { part-hint-left }
        [cr] { part-hint-right }
        [CR] { part-hint-right }
       *[other] Hint: try { $move }
    }
part-hint-left = Hint: try the centre, clockwise
part-hint-right = Hint: try the centre, anticlockwise
play-took-back = Move taken back
play-resign-title = Resign?
play-resign-message = The game ends here. Winner: { $winner }.
play-decided = The game is decided: { $leader } took more than half of the stones. You may stop, or play on to the final score.
play-stop = Stop here
tool-play-on = Play on
play-looking-back =
    { $ply ->
        [0] The start
       *[other] After move { $ply } of { $plies }
    }
play-unfinished = The record ends here, with the game unfinished
play-unfinished-detail = An imported game stays as it is. “Play on from here” starts a new one.
play-to-present = Back to the game
play-play-from-here = Play on from here
play-missing = This game is not in this browser
play-missing-detail = Games are kept in the browser that played them. To pass one on, use Export under its moves.
setup-from-position = Play on from this position
setup-opponent = Opponent
setup-opponents-computer = Computer
setup-opponents-person = A friend here
setup-level = Level
setup-side = You play
setup-sides-south = South, first
setup-sides-north = North, second
setup-sides-random = Either
setup-side-to-move = { part-side }, to move
setup-name = { part-side }’s name
rule-set = Rules
setup-start = Start the game

## The lessons

learn-intro = Eight positions to solve, in about three minutes.
learn-begin = Start learning
learn-resume = Continue
lesson-sowing-title = Sowing
lesson-sowing-summary = Lift the stones of a hole, and drop them one by one.
lesson-sowing-teach = The bottom row is yours. Choose a hole: its stones are lifted and dropped one by one into the holes that follow, the way its arrow points.
lesson-sowing-goal = Make your last stone land in B
lesson-sowing-right = Three stones, three holes: e, A, then B. Every move is a sowing like that.
lesson-sowing-wrong = Hole { $hole } held { $stones }, so its last stone went { $stones } holes on, to { $last }. Which hole is as far from B as it has stones?
lesson-direction-title = Direction
lesson-direction-summary = Left holes sow left, and right holes sow right.
lesson-direction-teach = Your two left holes always sow to the left, clockwise. Your two right holes always sow to the right, anticlockwise.
lesson-direction-goal = Make your last stone land in D
lesson-direction-right = Hole b sows to the left and round the corner: a, E, then D.
lesson-direction-wrong =
    { $left ->
        [yes] Left is the short way to D, but { $move } went past it, to { $last }. Count the stones.
       *[no] { $move } sows to the right, and ended in { $last }. The short way to D is round the left end.
    }
lesson-centre-title = The centre
lesson-centre-summary = The middle hole goes whichever way you choose.
lesson-centre-teach = Only the centre hole gives you a choice. Press its left half to sow left, or its right half to sow right.
lesson-centre-goal = Make your last stone land in E
lesson-centre-right = Left from the centre: b, a, then E. Records write that move as cl.
lesson-centre-wrong =
    { $hole ->
        [c] That is the hole, but to the right it ends in { $last }. Send it the other way.
       *[other] Hole { $hole } has only one way to go, and it ends in { $last }. Try the centre.
    }
lesson-capturing-title = Capturing
lesson-capturing-summary = Make 2 or 4 in the other row, and take them.
lesson-capturing-teach = If your last stone lands in your opponent’s row and makes exactly 2 or 4 there, those stones go to your store. Most stones wins.
lesson-capturing-goal = Capture some stones
lesson-capturing-right = B held 3, your last stone made it 4, and all four are yours.
lesson-capturing-wrong =
    { $own ->
        [yes] The last stone fell in { $last }, in your own row. You capture only in your opponent’s.
       *[no] The last stone made { $made } in { $last }. It must make exactly 2 or 4.
    }
lesson-runs-title = Capture runs
lesson-runs-summary = One move can empty several holes.
lesson-runs-teach = After a capture, look back along the holes you just sowed in that row. Each one with 2 or 4 is yours too, until one breaks the run.
lesson-runs-goal = Capture 8 stones in one move
lesson-runs-right = C made 2, and before it B had 4 and A had 2: one unbroken run.
lesson-runs-wrong =
    { $captured ->
        [0] { lesson-capturing-wrong }
       *[other] That takes { $captured }, and there the run stops. Which three holes in a line are each one short of 2 or 4?
    }
lesson-laps-title = Long laps
lesson-laps-summary = Ten stones or more go right round the board.
lesson-laps-teach = Ten stones go all the way round, and the tenth falls into the hole you emptied. So twelve end where two would, and some holes get two.
lesson-laps-goal = Capture some stones
lesson-laps-right = Hole A was sown twice, so its 2 stones became 4.
lesson-laps-wrong = { lesson-capturing-wrong } What would your biggest hole do?
lesson-barred-title = The barred stone
lesson-barred-summary = A lone stone may not be sent straight back.
lesson-barred-teach = Play a single stone across into an empty hole, and it is barred: your opponent may not play it on their next move.
lesson-barred-goal = Leave your opponent a barred stone
lesson-barred-right = For one move, North may not play A. After that it is a stone like any other.
lesson-barred-wrong =
    { $stones ->
        [1] That was a single stone, but { $last } was not empty.
       *[other] Hole { $hole } held { part-stones }. Only a move of a single stone can be barred.
    }
lesson-ending-title = The ending
lesson-ending-summary = No move left: each side gathers its own row.
lesson-ending-teach = The game ends when the player to move has no move. Each side then adds its own row to its store. You trail 20 to 24, but North’s row is empty.
lesson-ending-goal = End the game now, and win
lesson-ending-right = North had no move, so you gathered your 6 stones and won 26–24.
lesson-ending-wrong =
    { $score ->
        [none] That puts stones in North’s row, so North can move and the game goes on. Keep them on your side.
       *[other] The stone in { $last } was barred, so the game ended. But it lay in North’s row, and North gathered it: { $score }.
    }
learn-steps = Lessons
learn-numbered = { $number }. { $title }
learn-step =
    { $solved ->
        [yes] Lesson { $number }: { $title }, solved
       *[no] Lesson { $number }: { $title }
    }
learn-solved = Solved
learn-look = Point at a hole, or tap it once, to see where its stones will go.
learn-right = Well done
learn-wrong = Not quite
learn-again = Try again
drill-reveal = Show me
learn-next = Next lesson
learn-first-game = Play your first game
games-play = Play a game
learn-read-rules = Read the rules

## The rules

rules-title = The rules of Alemungula
rules-intro = A mancala game for two, played by the Wetawit of western Ethiopia. Ten holes, fifty stones, and no luck. Whoever ends with more stones wins.
rules-print = Print, with a board
rules-learn = Learn by playing
rules-board-title = The board
rules-board-text =
    Each player owns the row of five holes on their side, and a store for captured stones. Every hole starts with five stones. South moves first, and then the players take turns.
rules-board-before = Each player letters their holes from their own left: a to e for South, A to E for North.
rules-sowing-title = Sowing
rules-sowing-text =
    Lift all the stones from one of your holes, and drop them one by one into the holes that follow, round both rows. Stores are never sown. The move ends with the last stone.

    Your two left holes sow to the left, clockwise. Your two right holes sow to the right, anticlockwise. The centre hole goes either way, as you choose.
rules-sowing-before = South lifts the five stones of d, which sows to the right.
rules-sowing-after = They fall in e, A, B, C and D.
rules-capturing-title = Capturing
rules-capturing-text =
    If your last stone falls in your opponent’s row and makes 2 or 4 there, you capture those stones. You also capture the holes just before it on your line of sowing, for as long as they hold 2 or 4 and lie in that row.
rules-capturing-before = The last stone from d makes 4 in C. Before it, B now holds 2.
rules-capturing-after = South takes both. A holds 6, which breaks the run.
rules-laps-title = Long laps
rules-laps-text =
    Ten stones or more go right round the board. The hole that you emptied is sown like any other.
rules-laps-before = South sows eleven stones from b.
rules-laps-after = The tenth falls back in b, and the eleventh in a.
rules-barred-title = The barred stone
rules-barred-text =
    If you play a single stone into an empty hole of your opponent’s row, that hole is barred: the stone may not be sent straight back. The bar lasts for one move.
rules-barred-before = South plays the single stone in e across to the empty A.
rules-barred-after = North may play any hole but A.
rules-ending-title = The end
rules-ending-text =
    The game ends when the player to move has no move: their row is empty, or holds only a barred stone. Each player then gathers the stones in their own row. More stones wins, and 25–25 is a draw.
rules-ending-before = With b, South captures North’s last hole.
rules-ending-after = North cannot move. South gathers the other six, and wins 28–22.
rules-choices-title = Where the sources are silent
rules-choices-text =
    The accounts of the game leave a few things open, so these are this program’s choices. The emptied hole is sown on a long lap. You need not leave your opponent a move, and you may capture their whole row. Emptying your own row does not end the game, since the reply may refill it.

    If the same position comes up for the third time, with the same player to move, the game ends and the stones on the board are shared equally. A player who has captured 26 has won; play may stop there, or go on to the exact score.
rules-um-el-bagara-title = Um el Bagara
rules-um-el-bagara-text =
    The “cow game” of the Baggara of Sudan, described by Davies in 1925, is a close relative. A hole with a single stone cannot be played, so nothing is ever barred. A player with no move passes, and the game ends only when neither can move. Everything else is the same.
rules-um-el-bagara-before = South has only single stones, and must pass. North can go on with A or C.
rules-notation-title = Writing moves down
rules-notation-text =
    A move is the letter of its hole. The centre is cl when it sows to the mover’s left, and cr to the right. A capture adds its size, as in e+4.
rules-origin-title = Where the game comes from
rules-origin-text =
    Alemungula is a game of the Wetawit, a Berta-speaking people of Ethiopia and Sudan. It is played around Asosa and Beni Sangul in western Ethiopia, mostly by the young. They call the wooden board tisiya alemungula, and its holes ful alemungula.

    Richard Pankhurst first described the game, in 1971. The rules here follow the account in Mancala World.
rules-sheet-title = A board to play on
rules-sheet-detail = Put five beans, beads or small stones in each of the ten holes. The long hollow at your right is your store.
rules-sheet-label = An empty board with two rows of five holes, and a store at each end.
rules-picture = A board. South’s holes a to e hold { $south }. North’s holes A to E hold { $north }.

## Your games

games-title = Your games
games-intro = Those that you have played or imported in this browser, online ones too.
games-none = No games yet
games-none-detail = Every game that you play or import will be listed here.
games-versus = { $south } v { $north }
games-day = { DATETIME($date, dateStyle: "medium", timeZone: "UTC") }
games-month = { DATETIME($date, month: "short", year: "numeric", timeZone: "UTC") }
games-online = Online
games-online-game = An online game
games-invitation = Your invitation
standing-your-turn = Your turn
standing-their-turn = Their turn
standing-waiting = Waiting
standing-expired = Expired
standing-withdrawn = Withdrawn
standing-aborted = Aborted
standing-unfinished = Unfinished
standing-won = Won
standing-lost = Lost
standing-drawn = Draw
games-more = Show more
delete = Delete
games-delete-title = Delete this game?
games-delete-message = { $game } will be gone for good.
import-action = Import
import-label = Records, a list of moves, a position or a link
import-imported = { part-games } imported.
import-known =
    { $count ->
        [one] { part-games } was already here.
       *[other] { part-games } were already here.
    }
import-unsaved = { part-games } could not be stored, and will be gone when you close or reload the page.
games-export-action = Export all
games-export-working = Writing the records…
games-export-scope = Online games are included once they have been played to a result.
games-export-several = Your games make { $count } files, so that each is small enough to be imported again.
games-export-whole = Download { part-games }
games-export-part = Download file { $number }, with { part-games }
source-rules = Rules, if the text does not name them
source-file = Open a file
source-empty = Paste something here first, or open a file.
source-too-large = That is more than the { $megabytes } MB that can be read at once.
source-no-game = This holds no game that can be read.
source-faults = { part-games } could not be read:
source-which =
    { $count ->
        [1] This game can be opened:
       *[other] Which of these { part-games }?
    }
source-game = { $number }. { $south } – { $north }, { move-count }
games-link-cut = This link has been cut short, and has lost its names and notes. Ask for it again.
games-link-newer = The names and notes in this link need a newer Alemungula.
games-link-no-moves = This link holds no moves. Open it, and export the game from there.

## Your data

backup-title = Your data
backup-intro = Your games, analyses, online seats, progress and settings are kept in this browser only. One file holds them all, for safety or for another device.
backup-secret = Keep the file to yourself: whoever has it can move in your online games, and be you in the club.
backup-persistent = This browser has agreed not to clear them by itself.
backup-fleeting = This browser may clear them when it is short of room, and Safari does after seven days without a visit.
backup-remedies-full = Your latest changes will be lost when you close or reload the page. Save your data to a file, or delete some games to make room.
backup-remedies-blocked = Everything will be lost when you close or reload the page, unless you save your data to a file.
backup-save = Save to a file
backup-restore = Restore from a file
backup-too-large = That file is over { $megabytes } MB, more than a browser can keep.
backup-too-many = That file has over { $count } items, more than a browser can keep.
backup-foreign = That is not a file of Alemungula’s data, or it is cut short. For records of games, use Import.
backup-newer = That file is in format { $version }, from a newer Alemungula. Restore it with that one.
backup-unchanged = Nothing in this browser was changed.
backup-empty = That file holds nothing.
backup-restored =
    { $count ->
        [one] { $count } item restored.
       *[other] { $count } items restored.
    }
backup-known =
    { $count ->
        [one] { $count } item was already here.
       *[other] { $count } items were already here.
    }
backup-unsaved =
    { $count ->
        [one] { $count } item could not be stored, and lasts only until you close or reload the page.
       *[other] { $count } items could not be stored, and last only until you close or reload the page.
    }
backup-different = Where the file and this browser differ, this browser’s data stays: { LIST($kinds) }.
backup-damaged =
    { $count ->
        [one] { $count } damaged item was left out: { LIST($kinds) }.
       *[other] { $count } damaged items were left out: { LIST($kinds) }.
    }
backup-kind =
    { $kind ->
        [game] games
        [analysis] analyses
        [identity] your player in the club
        [seat] online seats
        [puzzles] puzzle results
        [coach] { part-coach-data }
        [trainer] { part-coach-data }
        [lessons] lessons
        [strategy] lessons
        [settings] settings
        [language] settings
        [setup] settings
        [online-setup] settings
        [analysis-board] settings
       *[other] other data
    }

## Online play

online-title = Play online
online-lead = Send a friend a link, or meet an opponent in the lobby. There is no sign-up: all you need is a name.
online-clock = { $minutes } min + { $seconds } s
online-no-clock = No clock
online-versus = { $south } – { $north }
online-connected = online
online-away = away
online-you-play = You play { part-side }
lobby-invite = Invite a friend
lobby-post = Post in the lobby
lobby-invitations = Waiting for an opponent
lobby-no-invitations = Nobody is waiting just now. Post a game, and it appears here for everyone.
lobby-playing = Being played now
lobby-join = Join
lobby-watch = Watch
lobby-yours = Yours
online-setup-name = Your name
online-setup-name-missing = Give a name for your opponent to see.
online-setup-clock = Clock
online-setup-no-clock = None
online-setup-other-clock = Other
online-setup-no-clock-note = Take as long as you like, even days.
online-setup-clock-note = { $minutes } minutes each, and { $seconds } s more for each move.
online-setup-minutes = Minutes each
online-setup-increment = Seconds added per move
online-setup-create-private = Make the invitation
online-setup-create-public = Post the game
invitation-private = Send this link to a friend. The game begins as soon as they take the seat.
invitation-public = Your game is in the lobby. You can also send its link to anyone.
invitation-link = Invitation link
tool-share = Share
online-withdraw = Withdraw
invitation-invites = { $name } invites you to play
invitation-join = Take the seat
invitation-newcomer = New to the game? The lessons take three minutes.
invitation-expired = This invitation has expired
invitation-expired-detail = Nobody took the seat in time.
invitation-withdrawn = This invitation was withdrawn
invitation-withdrawn-detail = Its sender called it off before the game began.
invitation-missing = There is no such game
invitation-missing-detail = The link may be mistyped or cut short, or be meant for another server.
invitation-to-lobby = Go to the lobby
online-only-here = Only this computer can open this link.
online-only-here-remedy = To let others on your network join, stop the app and start it again with:
online-device-title = Move to another device
online-device-explanation = Open this link there to play from the same seat. Keep it to yourself: whoever has it can move for you.
online-device-link = Secret link to your seat
online-device-kept = This browser already holds a seat in this game, and keeps it. Open the link in another.
online-device-refused = That seat link is not valid for this game, so you are only watching.
online-watching = { $count } watching
online-seats-taken = Both seats are taken, so you are watching.
online-reconnecting = Reconnecting…
online-lost-idle-untimed = The server cannot be reached just now.
online-lost-idle-timed = The clock keeps running, unless the server itself has stopped.
online-lost-moved-untimed = Your move is sent as soon as the server can be reached.
online-lost-moved-timed = Your clock runs until your move arrives, unless the server itself has stopped.
online-paused = The clocks are stopped
online-paused-detail = The server cannot store moves just now. This time counts against nobody.
online-overtaken = The game moved on before your move arrived, so it was not played.
online-no-rematch = Your offer of a rematch was not taken up.
online-awaited-game = Your game against { $name } has begun.
online-awaited-rematch = Your rematch against { $name } has begun.
online-awaited-open = Go to the game
online-clock-of = { $name }’s clock
online-low-time = You have less than twenty seconds.
online-began = The game against { $name } has begun.
online-took-back = The move was taken back
tool-draw = Draw
tool-stop = Stop
tool-abort = Abort
online-resign-message = The game ends here, and { $winner } wins.
online-abort-title = Abort?
online-abort-message = The game is called off, with no winner.
online-offered-draw = { $name } offers a draw.
online-offered-stop = { $name } offers to stop here, as the game is decided.
online-offered-takeback = { $name } asks to take back their last move.
online-offered-rematch = { $name } offers a rematch, with sides swapped.
online-awaiting-draw = You have offered a draw.
online-awaiting-stop = You have offered to stop here.
online-awaiting-takeback = You have asked to take back your move.
online-awaiting-rematch = You have offered a rematch.
online-declined = { $name } declined.
online-accept = Accept
online-decline = Decline
online-decided = The game is decided: { $name } has more than half of the stones.
online-gone = { $name } is away. If they stay away for five minutes of their turn, the game ends.
online-offer-stop = Offer to stop
online-to-rematch = Go to the rematch
online-lasting-link = Link to this game
chat-title = Chat
chat-empty = Only the two players see this chat.
chat-muted-note = Your opponent’s messages are hidden.
chat-mute = Mute
chat-unmute = Unmute
chat-message = Message
chat-placeholder = Say something kind
chat-send = Send
chat-said = { $name }: { $words }

## The club

nav-club = Club
club-title = The club
club-lead = Rated games, a ladder and tournaments, among the players of this server.
club-join-title = Become a player
club-join-detail = Choose a name, and that is all: there is no password. Anybody here can see your name, rating and finished games.
club-join = Take this name
club-join-elsewhere = Already a player? Open your private link on this device. If it is lost, the host can give you a new one.
club-banned = The host has banned { $name }. You can still download or delete your data, and play as a guest.
club-unknown = This browser holds { $name }, but the server does not know that secret. It may have been replaced: open the new private link, or ask the host for one.
club-playing-as = You play as { $name }.
club-rated-needs-name = This game is rated, so you need a name of your own in the club.
club-name-missing = Write a name here.
club-profile = Profile
club-player = Player
club-rank = Rank
club-rating = Rating
club-games = Games
club-wins = Wins
club-draws = Draws
club-losses = Losses
club-bot = Bot
club-qr = The link as a QR code
# A question mark follows a rating that has not settled.
club-rating-value =
    { $provisional ->
        [yes] { $rating }?
       *[no] { $rating }
    }
club-rating-change = { $rating } ({ NUMBER($change, signDisplay: "always") })
club-new-rating = Your rating: { $rating }
club-their-rating = Opponent’s rating: { $rating }
link-title = Private link
link-advice = Your private link takes you to another device. Keep a copy: it is your way back if this browser is cleared.
link-explanation = Scan or open this on another device to be yourself there too. Keep it to yourself: whoever has it can play as you, and delete you.
link-of = { $name }’s private link
link-replace = Replace the link
link-replace-message = The old link stops working at once, and so do your other devices and saved data files. This browser keeps you.
link-replaced = This is your new link. The old one no longer works.
link-refused = That private link does not work here. It may be cut short, or have been replaced.
link-adopted = You are { $name } in this browser.
link-other-title = Change to { $linked }?
link-other-message = This browser holds { $held }, and has room for one player. Before you change, keep the link below: it is the way back.
link-keep = Stay { $held }
link-change = Change to { $linked }
account-title = Your account
account-export = Download your data
account-forget = Leave this browser
account-forget-message = This browser forgets { $name }, who stays in the club. Keep the link below first: it is the way back.
account-delete = Delete your account
account-delete-message = The name { $name }, your ratings and your chat are erased for good. You give up your open games, and the tournaments that you run end. Your opponents keep their games, without your name.
account-deleted = { $name } has been deleted.
ladder-title = Ladder
ladder-empty = Nobody has a settled rating yet.
ladder-note = A rating settles after about a dozen rated games, and then appears here.
profile-since = A player since { DATETIME($date, dateStyle: "medium") }
profile-banned = Banned
profile-provisional = The question mark means that the rating has not settled: it needs more rated games.
profile-ratings = Rating over time
profile-rating-point = Rating { $rating }
profile-no-ratings = No rated games yet.
profile-no-games = No finished games yet.
profile-losses = Stones given away a game
profile-loss =
    { $exact ->
        [yes] { part-stones }
       *[no] About { part-stones }
    }
profile-mean-loss = Mean of the last { $count } games: { NUMBER($mean, maximumFractionDigits: 1) }. Fewer is better.
profile-estimates = Pale bars are estimates.
profile-reviewing = Games still being reviewed: { $count }.
profile-records = Download all
computer-title = The computer
computer-lead = Every level is always ready. Each shows its rating in { part-rules }.
computer-level = Level { $level }
computer-rating = Its rating in { part-rules } is { $rating }.
terms-rating = Rating
terms-rated-yes = Rated
terms-rated-no = Casual
start-title = Begin from
start-from-usual = The usual position
start-from-set = A set position
start-is-set = Set position
start-line = Opening moves, or a position
start-why = With best play, South wins from the usual position, and an even opening ends in a draw.
start-even = Pick an even opening
start-missing = Write the moves of one opening, or a position.
start-to-move = { part-side } moves first from here.
challenge-title = Challenge a player
challenge-action = Challenge
challenge-player = Challenge { $name }
challenge-whom = The player’s name
challenge-send = Send the challenge
challenge-waiting = Waiting for { $name }
challenge-sent = They see your challenge as soon as they open this site. The game begins when they accept.
challenge-list = Challenges to you
challenge-from = { $name } challenges you
challenge-answer = Answer
challenge-for = This challenge is for { $name }
challenge-for-detail = If that is you, open your private link in this browser first.
invitation-declined = This challenge was declined
invitation-declined-detail = No game was played, and no rating has changed.
standing-declined = Declined

## The club’s tournaments

tournament-list = Tournaments
tournament-none = There are no tournaments yet. Any player can make one.
tournament-new = New tournament
tournament-create = Make the tournament
tournament-name = The tournament’s name
tournament-systems = System
tournament-system-round-robin = Round robin
tournament-system-swiss = Swiss
tournament-about-round-robin = Everybody meets everybody. For up to 64 players.
tournament-about-swiss = Each round pairs those with like points. For up to 256 players.
tournament-rounds = Rounds
tournament-round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournament-pairing = Each pairing plays
tournament-games-1 = One game
tournament-games-2 = One on each side
tournament-two-games = Two games a pairing
tournament-boards = Played on
tournament-on-devices = Devices
tournament-on-wooden = Wooden boards
tournament-wooden-note = You enter every result, and nobody needs a device. Such games are not rated.
tournament-paces = The next round begins
tournament-pace-automatic = By itself
tournament-pace-manual = When I say
tournament-visibility = Who can find it
tournament-seen-public = Everybody here
tournament-seen-private = Those with the link
tournament-status-open = Open to join
tournament-status-playing = Being played
tournament-status-finished = Finished
tournament-progress = Round { $round } of { $rounds }
tournament-entrants =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-organiser = Organiser: { $name }
tournament-players = Players
tournament-no-entrants = Nobody has joined yet.
tournament-invite = Invite players
tournament-link = Link to join
tournament-join = Join the tournament
tournament-may-join = You can take part as { $name }.
tournament-needs-name = To take part, you need a name of your own in the club. There is no password.
tournament-entered = You are in. Keep any screen of this site open, and you are taken to each game as it starts.
tournament-entered-wooden = You are in. Your board and opponent appear here when a round begins.
tournament-leave = Leave
tournament-withdraw = Withdraw
tournament-withdraw-message = You keep your points, lose your undecided games, and are paired no more. Only the organiser can take you back.
tournament-withdrawn = (withdrawn)
tournament-you-withdrew = You have left this tournament. Its organiser can take you back.
tournament-wait = You have no game just now.
tournament-your-bye = You sit out this round.
tournament-your-board = You play { part-side } against { $name }, on wooden board { $board }. Tell the organiser the result.
tournament-game-begun = Round { $round }: your game against { $name } has begun.
tournament-round-link = Tournament, round { $round }
tournament-back = To the tournament
tournament-winners =
    { $names ->
        [1] { LIST($names) } won the tournament.
       *[other] { LIST($names) } share first place.
    }
tournament-standings = Standings
tournament-ties-round-robin = A win is a point and a draw half. Ties are broken by SB (Sonneborn–Berger: the points of those you beat, and half of those you drew), then by wins.
tournament-ties-swiss = A win is a point and a draw half. Ties are broken by Bh (Buchholz: your opponents’ points), then by SB (Sonneborn–Berger: the points of those you beat, and half of those you drew), then by wins.
tournament-print = Print
tournament-file-standings = Standings (CSV)
tournament-file-crosstable = Cross-table (CSV)
tournament-file-record = Records of the games
# The headings of the standings. A short one has room for about four letters.
figure-points-short = Pts
figure-points-long = Points
figure-buchholz-short = Bh
figure-buchholz-long = Buchholz
figure-berger-short = SB
figure-berger-long = Sonneborn–Berger
figure-wins-short = Wins
figure-wins-long = { club-wins }
round-title = Round { $round }
round-board = Board
round-replay = View
round-forfeit = By forfeit
round-wooden = On a wooden board
round-bye =
    { $points ->
        [0] { $name } sits out this round.
        [1] { $name } sits out this round, and gets a point.
       *[other] { $name } sits out this round, and gets { $points } points.
    }
cross-title = Cross-table
# The opponent's row, and the first letter of one's own side.
cross-against =
    { $side ->
        [south] { $row } S
       *[north] { $row } N
    }
cross-forfeit = { $points }F
cross-bye = bye
cross-key-round-robin = Each column is the opponent in that row. F marks a forfeit, and * a game with no result.
cross-key-swiss = Each column is a round. Under the points stand the opponent’s row and the player’s side, S or N. F marks a forfeit, and * a game with no result.
projector-open = Projector
projector-join = Scan to join
organiser-title = You are the organiser
organiser-ready = Start when everybody has joined.
organiser-playing = The pencil beside a game enters or corrects its result.
organiser-between = All results are in. The next round waits for you.
organiser-start = Start the tournament
organiser-start-message = The first round begins at once, with { $count } players. After that, only you can add somebody.
organiser-begin = Begin round { $round }
organiser-finish = Finish early
organiser-finish-message = The tournament ends as it stands, for good. Undecided games count for nobody.
organiser-add = Add players
organiser-add-action = Add
organiser-latecomer = A latecomer is paired from the next round, with no points for those before.
organiser-kinds = Who
organiser-kind-player = A player of the club
organiser-kind-guest = Somebody with no device
organiser-guest-note = Their games are played on a wooden board, and you enter the results.
organiser-name = Name
organiser-added = { $name } was added.
organiser-known = { $name } was already in.
organiser-withdraw = Withdraw { $name }
organiser-withdraw-action = Withdraw
organiser-withdraw-message =
    { $begun ->
        [yes] { $name } keeps their points, loses their undecided games, and is paired no more.
       *[no] { $name } is taken off the list.
    }
organiser-restore = Take { $name } back
ruling-enter = Enter the result
ruling-correct = Correct the result
ruling-running = This game is being played. A result from you calls it off.
ruling-ways = The game was
ruling-way-played = Played
ruling-way-forfeit = Forfeited
ruling-won = { $name } won, as { part-side }
ruling-neither = Both lose
ruling-note = Rounds already paired stand, and so do ratings.

## Study

study-link-leaves-out = The link holds only the moves of this line. The names, result, variations and comments are too long for a link: send the record for those.
study-withheld = Your game is in progress
study-withheld-detail = This position is from an online game of yours. Its values appear once that ends.
value-draw = A draw with best play
value-level = About level
value-wins = { part-side } wins by { $stones }
value-ahead = { part-side } ahead by about { $stones }
value-move =
    { $exact ->
        [yes] { $value }, proven.
       *[no] { $value }, estimated.
    }
value-best = A best move.
value-proven = Proven
value-estimate = Estimate
hub-title = Study
hub-lead = The game is solved, so here you can learn the truth about a move, and practise finding it.
hub-analysis-title = Analysis board
hub-analysis-summary = See what every move is worth, try lines, and keep notes.
hub-review-title = Review a game
hub-review-summary = Find where it turned, and try your mistakes again.
hub-puzzles-title = Puzzles
hub-puzzles-summary = Proven positions from games, at your level.
hub-openings-title = Openings
hub-openings-summary = The exact value of the first moves.
hub-strategy-title = Strategy
hub-strategy-summary = What the solution says about playing well.
hub-tables-title = Tables
hub-tables-summary = How far the answers are exact, and how to go further.
hub-saved = Your analyses
hub-remove = Delete { $name }
hub-removal-title = Delete this analysis?
hub-removal-message = Its variations and comments are kept nowhere else.
openings-title = Openings
openings-column-move = Move
openings-column-value = With best play
openings-column-cost = Costs
openings-best = best
openings-beyond = The book ends here
openings-beyond-detail = The analysis board goes on from this position, with estimates.
openings-partly = The book holds only some of these moves.

## The analysis board

analysis-title = Analysis
analysis-values = Values
analysis-rules = Rules; another set starts a new board
analysis-moves = Moves and variations
analysis-variation = Variation
analysis-no-moves = Play for either side. Each hole shows how its move ends for the mover: +4 wins by four stones. A star marks the best.
analysis-hidden = Values are hidden
analysis-hidden-detail = Work it out for yourself, then turn them on to check.
analysis-not-saved-here = The comments and variations of this link are in another browser.
analysis-deleted-elsewhere = The notes of this analysis were deleted in another tab.
analysis-behind = Your latest comments are kept in this browser, but are not yet in this record or link. Share again once the server answers.
analysis-bad-link = This link needs mending
analysis-set-up = Set up
analysis-import-title = Import for analysis
analysis-import-label = A record, a position or a link
verdict-thinking = Thinking…
verdict-preparing = The first answer waits for the endgame tables.
verdict-best-line = Best line
verdict-split = With best play, the stones on the board split equally.
verdict-gains = { part-side } gets { $stones } more of the stones left.
verdict-capture-in =
    { $moves ->
        [1] { part-side } takes { $stones } at once.
       *[other] Next capture in { move-count }: { part-side } takes { $stones }.
    }
verdict-ends-in = The game ends in { move-count }.
verdict-guess = Looking { move-count } ahead, the search gives { part-side } { NUMBER($lead, minimumFractionDigits: 1, maximumFractionDigits: 1) } more stones. That is not proven.
verdict-reach =
    { $stones ->
        [50] Exact in every position
       *[other] Exact up to { part-stones }
    }
notes-comment-on = Comment on { $move }
notes-comment-on-start = Comment on the start
notes-mark = Mark this move
notes-mark-none = No mark
notes-mark-brilliant = { $sign } Brilliant
notes-mark-good = { $sign } Good
notes-mark-interesting = { $sign } Interesting
notes-mark-doubtful = { $sign } Doubtful
notes-mark-mistake = { $sign } Mistake
notes-mark-blunder = { $sign } Blunder
notes-promote = Make main line
notes-remove = Delete from here
notes-removal-title = Delete from here?
notes-removal-message = This move goes, with all the moves and comments that follow it.
editor-title = Set up a position
editor-tap = Choosing a hole on the board
editor-taps-add = Adds a stone
editor-taps-remove = Takes one out
editor-hole = Stones in { $hole }
editor-store = { part-side }’s store
editor-opening = Opening
editor-clear = Clear
editor-share-out = Rest to the stores
editor-turn = To move
editor-bar = Barred hole
editor-no-bar = None
editor-position = Position
editor-sound = This position is possible.
editor-finished = This position is possible, and the game is over in it.
editor-on-board = { part-stones } on the board
editor-play = Play from here

## Review

review-title = Review
review-chooser-title = Review a game
review-record-label = The record of a game
review-nothing = Nothing to review
review-no-moves = This game has no moves.
review-position-only = This is a position. A review needs moves; the analysis board takes positions.
review-not-here = That game is not kept in this browser. Share a review with its Share button.
review-in-progress = This game is still being played. Its review opens once it is over.
review-working = Weighing every move…
review-accuracy = Accuracy
review-lost = Stones given away
review-next = { $faults } by { $name }: { $count }. Go to the next.
review-count-inaccuracy = Inaccuracies
review-count-mistake = Mistakes
review-count-blunder = Blunders
review-sound-forced = { $move } is forced
review-sound-best = { $move } is a best move
review-sound-fine = { $move } is good
review-change = Before: { $before }. After: { $after }.
review-start = At the start
review-start-detail =
    { $mistakes ->
        [0] With best play: { $standing }. The review finds no fault in this game.
       *[other] With best play: { $standing }. Choose a mark on the chart to see what went wrong.
    }
review-next-mistake = Next mistake
review-show-better = Show better
review-see-line = See the line
drill-own =
    { $count ->
        [one] Try your mistake again
       *[other] Try your { $count } mistakes again
    }
drill-side = Drill { part-side }
chart-title = The margin over the game
chart-start = Start
chart-lead = { part-side } { $margin }
chart-point = { $move } · { $standing }
drill-place = { $number } of { $count }
drill-ask = Find a better move
drill-ask-detail =
    { $exact ->
        [yes] The game went { $move }. Any move as good as the best counts.
       *[no] The game went { $move }. Any move as good as the best counts, by the search’s estimate.
    }
drill-right = Yes, { $move }!
drill-right-detail =
    { $others ->
        [0] { $value }. Nothing else is as good.
       *[other] { $value }. Just as good: { LIST($others) }.
    }
drill-wrong-same = { $move } is what was played
drill-wrong-better = { $move } is better, but not best
drill-wrong-worse = { $move } is no better
drill-wrong-detail = After it: { $value }. Try another.
drill-answer = Best is { LIST($options, type: "disjunction") }
drill-answer-detail =
    { $line ->
        [none] { $value }. Each hole shows what its move is worth.
       *[other] { $value } after { $line }. Each hole shows what its move is worth.
    }
drill-skip = Skip
drill-finish = Finish
drill-leave = Stop
drill-done = That was the last one
drill-tally = You put { $found } of { $count } right at the first try.
drill-again = Drill the rest again
drill-back = Back to the review

## What a review says of a move

remark-clock = Time left on the clock
remark-doubtful = { $move } is doubtful
remark-inaccuracy = { $move } is inaccurate
remark-mistake = { $move } is a mistake
remark-blunder = { $move } is a blunder
# In each fault, "it" is the move, $side is the side that made it, and $with is another move.
fault-allows-capture = It lets { part-opponent } take { $stones } with { $with }.
fault-misses-capture = It misses taking { $stones } with { $with }.
fault-allows-ending = It lets the game end, and { part-opponent } gathers { $stones }.
fault-misses-ending = It misses ending the game and gathering { $stones }.
fault-repetition = It lets the game end by repetition, which shares the stones.
fault-misses-repetition = It misses a repetition, which shares the stones.
fault-spends-hole = It spends { $hole } too soon: kept, that hole takes { $stones } with { $with }.
fault-overfills-hole = It lets { $hole } grow to { $held }, too many to take the { $stones } that it could have.
fault-feeds-hole = It lets { part-opponent }’s { $hole } grow to { $held } and take { $stones }.
fault-allows-bar = It lets { part-opponent } bar { $hole } with { $with }.
fault-misses-bar = It misses barring { $hole } with { $with }.
fault-allows-starving =
    { $choices ->
        [1] It leaves { part-side } only one hole to play.
        [2] It leaves { part-side } only two holes to play.
       *[other] It leaves { part-side } no hole to play.
    }
fault-misses-starving =
    { $choices ->
        [1] It misses leaving { part-opponent } only one hole to play.
        [2] It misses leaving { part-opponent } only two holes to play.
       *[other] It misses leaving { part-opponent } no hole to play.
    }
fault-long-term =
    { $with ->
        [none] It ends the game when there was more to gain.
       *[other] It loses stones later on, once { part-opponent } answers { $with }.
    }
remark-line = The line is { $line }.
remark-far-off = That comes on move { $turns } from here.
remark-doubt = The move may give nothing away, but it could change the result.
remark-cost =
    { $exact ->
        [yes] The move gives away { part-stones }.
       *[no] The move gives away about { part-stones }.
    }
remark-turning =
    { $exact ->
        [yes] It turns { part-before } into { part-after }.
       *[no] It seems to turn { part-before } into { part-after }.
    }
part-before =
    { $before ->
        [win] a win
        [draw] a draw
       *[loss] a loss
    }
part-after =
    { $after ->
        [win] a win
        [draw] a draw
       *[loss] a loss
    }
remark-maybe-better = { LIST($options, type: "disjunction") } may have been better.
remark-better = Better was { LIST($options, type: "disjunction") }.
remark-no-choice = { part-side } had no choice to make.
remark-summary =
    { $exact ->
        [yes] { part-side } played with { percent } accuracy, and gave away { part-stones }, with { part-faults }.
       *[no] { part-side } played with about { percent } accuracy, and gave away about { part-stones }, with { part-faults }.
    }
part-faults =
    { $inaccuracies ->
        [one] { $inaccuracies } inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } and { $blunders ->
        [one] { $blunders } blunder
       *[other] { $blunders } blunders
    }

## Puzzles

puzzles-title = Puzzles
puzzles-none = No such puzzles
puzzles-none-detail = No puzzle has that theme and difficulty.
puzzles-ask = Find the best move
puzzles-goal =
    { $result ->
        [win] You are South. With best play you win by { $stones }.
        [draw] You are South. With best play you draw.
       *[loss] You are South. With best play you only lose by { $stones }.
    }
puzzles-solved-before = You have solved this one, and that result stands.
puzzles-missed-before = You missed this one before, so this try is for practice.
puzzles-reveal = Show the solution
puzzles-go-on = Keep going: find the best move after North’s answer.
puzzles-wrong = There is better than { $move }
puzzles-refutation =
    { $reply ->
        [none] You { part-lesser }.
       *[other] North answers { $reply }, and you { part-lesser }.
    }
part-lesser =
    { $result ->
        [win] only win by { $stones }
        [draw] only draw
       *[loss] lose by { $stones }
    }
puzzles-still =
    { $result ->
        [win] You can win by { $stones }: try again.
        [draw] You can draw: try again.
       *[loss] You can hold on and lose by { $stones }: try again.
    }
puzzles-success = Solved!
puzzles-late-success = Solved in the end
puzzles-showing = Here is the solution
puzzles-shown = That was the solution
puzzles-outcome =
    { $result ->
        [win] After { $line }, you win by { $stones } with best play.
        [draw] After { $line }, you draw with best play.
       *[loss] After { $line }, you lose by { $stones } with best play.
    }
puzzles-rated = rated { $rating }
puzzles-next = Next puzzle
puzzles-again = Again
puzzles-rating = Your rating
puzzles-solved = Solved
puzzles-out-of = of { $count }
puzzles-streak = In a row
puzzles-latest = Your latest puzzles
puzzles-was-solved = Solved; see it again
puzzles-was-missed = Missed; try it again
puzzles-theme = Theme
puzzles-any-theme = Any theme
puzzles-difficulty = Difficulty
puzzles-own-level = My level
puzzles-counted = { $name } ({ $count })
puzzles-difficulties-easy = Easy
puzzles-difficulties-medium = Medium
puzzles-difficulties-hard = Hard
puzzles-themes-capture-run = Capture run
puzzles-themes-long-lap = Long lap
puzzles-themes-sacrifice = Sacrifice
puzzles-themes-barred-stone = Barred stone
puzzles-themes-starving = Starving
puzzles-hints-capture-run = Look for a way to take several holes at once.
puzzles-hints-long-lap = A big hole can sow all the way round the board.
puzzles-hints-sacrifice = It may pay to let North capture first.
puzzles-hints-barred-stone = A single stone played into an empty hole may not come straight back.
puzzles-hints-starving = Can you leave North without a move?

## Coach

coach-title = Coach
coach-lead = What you get wrong most, and your own mistakes to practise.
coach-open = See your coach
coach-back = Back to the coach
# A short label: so many positions are to be practised today.
coach-due = { $count } for today
coach-empty = No reviewed games yet
coach-empty-detail = Play a game and review it. Your coach then shows where you give stones away, and brings your mistakes back until you get them right.
coach-unseen =
    { $count ->
        [one] { part-games } of yours has not been reviewed.
       *[other] { part-games } of yours have not been reviewed.
    }
coach-review-all = Review now
coach-reviewing = Reviewing game { $number } of { $count }…
coach-which-side = Which side did you play?
coach-neither = Neither
coach-game-kept = Your moves in this game are remembered.
coach-game-unasked = Your coach remembers only your own moves.
coach-game-left-out = Your coach does not count this game: it keeps only the latest of the games that are in this browser.
coach-summary = Where your stones go
coach-games = Games
coach-loss-each = Given away per game
coach-estimated = Figures with ≈ rest on estimates.
coach-phases = Stones given away, by phase
coach-phase-opening = Opening (over 40 stones)
coach-phase-middle = Middle
coach-phase-ending = Ending (24 or fewer)
coach-kinds = Stones given away, by kind of fault
coach-kind-allows-capture = Allowing a capture
coach-kind-misses-capture = Missing a capture
coach-kind-allows-ending = Letting the game end
coach-kind-misses-ending = Not ending the game
coach-kind-repetition = Allowing a repetition
coach-kind-misses-repetition = Missing a repetition
coach-kind-spends-hole = Sowing a hole too soon
coach-kind-overfills-hole = Overfilling a hole
coach-kind-feeds-hole = Feeding a big hole
coach-kind-allows-bar = Allowing a bar
coach-kind-misses-bar = Missing a bar
coach-kind-allows-starving = Running out of moves
coach-kind-misses-starving = Not starving the other row
coach-kind-long-term = Losing stones later on
coach-loss-trend = Stones given away per game, oldest first
coach-accuracy-trend = Accuracy, oldest first
coach-period =
    { $count ->
        [1] Game { $first }
       *[other] Games { $first } to { $last }
    }
coach-openings = The opening moves that cost most
coach-opening-move =
    { $line ->
        [none] { $move }
       *[other] { $move }, after { $line }
    }
coach-opening-cost =
    { $exact ->
        [yes] It gave away { part-stones } in { part-games }.
       *[no] It gave away about { part-stones } in { part-games }.
    }
coach-theme = For the faults that cost you most: { $theme }
coach-drills = Your mistakes
coach-drills-summary = Find what you missed in your own games.
coach-no-drills = Your games hold no clear mistake to practise.
coach-next-due = Done for today. The next comes back on { part-coach-day }.
coach-comes-back = This position comes back on { part-coach-day }.
coach-none-due = No mistake is waiting to be practised today.
coach-more = Go on: { $count } left
coach-damaged = What the coach kept of one game was damaged; review that game again. { $cause }
part-coach-day = { DATETIME($time, day: "numeric", month: "long") }
part-coach-data = the coach’s notes
part-coach-not-kept = The coach’s new notes will be lost when you close or reload the page.
trainer-title = Opening trainer
trainer-summary = Learn the best moves against the replies that you are likely to meet.
trainer-known = Positions learnt
trainer-due = For today
trainer-goal = With best play: { $value }. Keep it so.
trainer-reply =
    { $chance ->
        [0] { part-side } played { $move }, which is rare.
       *[other] { part-side } played { $move }, as levels 1 to 5 do { percent } of the time.
    }
trainer-unknown = The book does not know { $move }
trainer-unknown-detail = It may be as good, so it does not count against you. Look for the book’s move.
trainer-answer = Play { LIST($options, type: "disjunction") }
trainer-done = This line ends here
trainer-tally = You found { $found } of { $count } at the first try.
trainer-standing = With best play: { $value }.
trainer-next = Next line
reason-show = Show why
reason-title = What is wrong with { $move }
reason-watch = Watch { LIST($holes) }.
reason-line-played = Mistake
reason-line-better = Better
reason-estimated = This reason rests on an estimate.
review-estimated = ≈ rests on estimates: { $estimated } of the { $count } moves.
drill-estimated = This is an estimate, not a proof.
drill-unsure = { $move } seems weaker
drill-unsure-detail = After it: { $value }. That it is worse is not proven, so it does not count against you. Try another.
drill-uncounted = Not counted, for lack of proof: { $count }.
puzzles-lesser = { $move } wins too
puzzles-lesser-detail = It wins by { $stones }, but you can win by { $best }. This costs you nothing: try again.

## Strategy

strategy-title = Strategy
strategy-lead = Each lesson rests on a count made with the solution, and ends with positions to try.
strategy-done = Done
strategy-sample = Out of { $count }
strategy-basis = From { $count } cases in computer games of { part-rules }, judged by the solution. It is a tendency, not a rule.
strategy-ask = Try it
strategy-next-position = Next position
strategy-to-puzzles = On to the puzzles
topic-capture-title = Not every capture
topic-capture-summary = More than one small capture in three is a mistake.
topic-capture-advice = A capture is usually right, but a small one is wrong more than a third of the time, and even a big one can be. Before you take, look at what the sowing hands your opponent, and at the row that it leaves you.
topic-capture-measure = How often the largest capture is a best move
topic-capture-label = Takes { $label }
topic-capture-task = You can take two here. Is that the way to win?
topic-safety-title = Leave nothing to take
topic-safety-summary = Before you sow, count what the answer can capture.
topic-safety-advice = A hole of yours with one or three stones falls to a single stone more. Before a quiet move, look at the row that it leaves you, and count where each of your opponent’s holes would end.
topic-safety-measure = How often a quiet move is best, by what it allows
topic-safety-label =
    { $size ->
        [0] Nothing
       *[other] A capture of { $label }
    }
topic-safety-task = Find the move that leaves North nothing to take.
topic-mobility-title = Keep your choices
topic-mobility-summary = The player with more holes to play tends to get more of the stones.
topic-mobility-advice = With several holes to choose from you can wait, and pick your moment. With one or two you must play what there is, however much it gives away.
topic-mobility-measure = How often the mover gets most of the stones left, by lead in playable holes
topic-mobility-label =
    { $size ->
        [-2] { $label } or less
        [2] { $label } or more
       *[other] { $label }
    }
topic-mobility-task = Find the move that leaves you the most holes to play, and North the fewest.
topic-big-hole-title = Build a big hole
topic-big-hole-summary = Ten stones or more in one hole are a threat in hand, and usually pay.
topic-big-hole-advice = A big hole cannot be captured, counts for you if the game ends, and goes all round the board when you sow it, raising every hole of your opponent’s. Let it grow until its last stone captures.
topic-big-hole-measure = How often the mover gets most of the stones left, by who has a hole of ten or more
topic-big-hole-label =
    { $label ->
        [opponent] The opponent
        [neither] Neither
        [both] Both
       *[mover] The mover
    }
topic-big-hole-task = Count where each sowing ends. Is it time?

## Tables

tables-title = Tables
tables-preparing = Preparing the small tables…
tables-reach =
    { $stones ->
        [50] Exact in every position
       *[other] Exact with up to { part-stones } on the board
    }
tables-partial = A game starts with 50. With more stones than the tables reach, a value is an estimate and is marked so, unless the opening book holds it.
tables-hosted = A game starts with 50. With more stones than these tables reach, a host of tables is asked. Where it gives no answer, a value is an estimate and is marked so, unless the opening book holds it.
tables-whole = The whole game is solved here. Every value in analysis and review is proven.
tables-elsewhere = Get larger tables
tables-remote = Larger tables can be built only at the machine that runs this server.
tables-more = Build more
tables-more-detail = Larger tables make more of each analysis and review exact, and the top level stronger.
tables-up-to =
    { $stones ->
        [50] The whole game
       *[other] Up to { part-stones }
    }
# These two are always the $time that follows "about".
tables-seconds = { $count } seconds
tables-minutes =
    { $count ->
        [one] a minute
       *[other] { $count } minutes
    }
tables-build = Build
tables-build-up-to = Build up to { part-stones }
tables-short-cost = About { $time } · { $disk } of disk · { $memory } of memory
tables-question = Build up to { part-stones }?
tables-cost = This keeps every core busy for about { $time }, and uses { $memory } of memory meanwhile. The tables then take { $disk } more of your disk. You can cancel at any time.
tables-lacks =
    { $what ->
        [disk] Needs { $needed } of disk, but { $free } is free.
       *[memory] Needs { $needed } of memory, but { $free } is free.
    }
tables-folder = The tables are kept in
tables-progress = Progress
tables-building = Solving { part-rules } up to { part-stones }
tables-at-layer = at { part-stones }
tables-time-left = about { $time } left
tables-may-leave = You may leave this page. Each size is used as soon as it is finished.
tables-done = Finished: the tables up to { part-stones } are ready.
tables-failed = The build failed. What was finished is kept. { $cause }
tables-cancelled = Cancelled. What was finished is kept, and the next build goes on from there.

## The static site

site-title = Offline
site-downloading = Downloading { $size } for this…
site-not-downloaded = This needs a part that is not on this device, and it could not be downloaded. Connect and try again; if that fails too, close the site and open it anew.
site-estimates-only = Some exact values could not be downloaded, so estimates stand in for them.
site-not-kept = This browser cannot store downloads, so they will be needed again on your next visit.
site-crashed = The computer could not finish, perhaps for lack of memory. Try again.
site-offer = The stronger levels, puzzles and analysis need a download to work without a network.
site-offer-action = See the size
site-copy-preparing = Storing the site on this device
site-copy-impossible = The site cannot be stored on this device just now. That takes a network, an https address and a browser whose storage is neither full nor blocked. You can still play while you are connected.
site-copy-core = The lessons, the rules, two players, levels 1 to 3, import and export now work without a network. Hints, the stronger levels, analysis, review, puzzles and openings download what they need when you first use them, or all at once here.
site-copy-update = A new version is ready. It starts once you have closed every tab of this site.
site-copy-cost = { $size } to download
site-copy-stored = Everything works without a network.
site-copy-download = Download
site-copy-download-of = Download { part-rules }
site-copy-progress = Downloading
site-copy-broken = The download broke off. What has arrived is kept, so trying again costs only the rest.
site-copy-full = This browser’s storage is full, so the rest could not be kept.
site-copy-install = Add to the home screen
# A host is a web server that holds the tables of the whole game.
site-host-title = Exact answers in every position
site-host-about = This site knows the opening, and every position with up to { part-stones } on the board. A host of the full tables makes the rest exact too, for a few kilobytes a position. It can tell which positions you look at.
site-host-label = Address of a host of tables
site-host-use = Use this host
site-host-usual = Use the site’s own choice
site-host-none = No host is in use.
site-host-checking = Asking the host…
site-host-reach =
    { $stones ->
        [50] { part-rules }: the host has the whole game.
       *[other] { part-rules }: the host has tables for up to { part-stones }.
    }
site-host-lacks = { part-rules }: { part-host-fault }
site-host-form = Write the address of a folder, like https://example.org/tables, or leave it empty for no host.
site-host-insecure = A page at an https address can read only a host at an https address.
site-host-too-long = An address may have { $limit } characters.
site-host-failed = { part-host-fault } Estimates stand in for its values.
site-host-action = Change the host
site-tables-action = See the tables
part-host-fault =
    { $fault ->
        [host-slow] The host of tables is too slow.
        [host-unreachable] The host of tables cannot be reached, or does not let this site read it.
        [host-redirects] The host of tables points to another address. Name that one if you trust it.
        [host-ignores-ranges] The host of tables cannot send a part of a file.
        [table-missing] The host lacks a table.
        [table-misplaced] A table holds other rules or another size than its name says.
        [table-newer] The tables are newer than this site can read.
       *[table-damaged] A table is damaged.
    }

## Refusals of a move, a position or a record. Each id ends in the code that Rust sends. $cause is
## another of these sentences, and $text is a piece of what the user typed.

refusal-centre-needs-direction = The centre hole needs a direction: cl sows it to the left, cr to the right.
refusal-not-a-move = “{ $text }” is not a move; the moves are a, b, cl, cr, d and e.
refusal-unknown-rules = “{ $text }” is not a known rule set; the rule sets are alemungula and um-el-bagara.
refusal-not-a-side = “{ $text }” is not a side; write south or north.
refusal-not-a-reason = “{ $text }” is not a way in which a game ends.
refusal-game-over = { board-over }
refusal-hole-empty = { board-empty }
refusal-hole-barred = { board-barred }
refusal-single-stone = { board-single }
refusal-no-passing = There is no passing in Alemungula.
refusal-must-sow = A player may pass only when they have no hole of two or more stones.
refusal-position-too-long = A position has at most { $limit } bytes, but this has { $bytes }.
refusal-position-rows = Expected two rows of five holes, as in 5,5,5,5,5/5,5,5,5,5, but found “{ $text }”.
refusal-position-row-length =
    { $holes ->
        [one] { part-side }’s row has { $holes } hole, but needs 5.
       *[other] { part-side }’s row has { $holes } holes, but needs 5.
    }
refusal-position-count = Hole { $hole } needs a number of stones from 0 to 50, but has “{ $text }”.
refusal-position-stores = Expected the stones captured by South and by North, as in 4-6, but found “{ $text }”.
refusal-position-turn = Expected the side to move, s or n, but found “{ $text }”.
refusal-position-bar = Expected the barred hole (a, e, A, E or -), but found “{ $text }”.
refusal-position-trailing = Unexpected “{ $text }” after the position.
refusal-position-odd-board = The board holds { part-stones }, but captures are 2 or 4, so that number must be even.
refusal-position-total = The holes and stores hold { part-stones }, but the game has 50.
refusal-position-never-barred = Hole { $hole } is marked as barred, but nothing is ever barred in Um el Bagara.
refusal-position-bar-misplaced = Hole { $hole } cannot be barred: the bar must lie on an end hole of the side to move.
refusal-position-bar-impossible = Hole { $hole } cannot be barred: it must hold one stone and face an empty hole.
refusal-tag-name = “{ $text }” cannot name a tag; use letters, digits, hyphens and underscores.
refusal-tag-derived = The { $tag } tag comes from the game itself, and cannot be set.
refusal-not-utf8 = Line { $line } is not UTF-8 text. Save the file as UTF-8, and try again.
refusal-record-line = Line { $line }: { $cause }
refusal-record-empty = There is no game here.
refusal-record-second-game = A second game starts here, but only one can be used.
refusal-record-too-large = The text is larger than the limit of { $mebibytes } MiB.
refusal-record-too-long = The game is longer than the limit of { $limit } moves.
refusal-record-too-deep = Variations are nested deeper than the limit of { $limit }.
refusal-record-too-many-tags = The game has more than the limit of { $limit } tags.
refusal-record-version = The record is of version “{ $text }”, but this release reads only version { $version }.
refusal-record-chess = This is a record of chess; only Alemungula and Um el Bagara can be read.
refusal-record-other-game = This is a record of “{ $text }”; only Alemungula and Um el Bagara can be read.
refusal-record-not-a-tag = Expected a tag such as [South "A name"], but found { $text }.
refusal-record-repeated-tag = The { $tag } tag is given twice, with different values.
refusal-record-position = Bad position in the FEN tag: { $cause }
refusal-record-open-comment = The comment that starts here has no closing { "}" }.
refusal-record-open-variation = The variation that starts here has no closing ).
refusal-record-unopened = This { $bracket } closes nothing.
refusal-record-variation-first = A variation must follow a move.
refusal-record-mark-first = { $mark } must follow a move.
refusal-record-not-a-mark = “{ $text }” is not a mark; the marks are !, ?, !!, ??, !?, ?! and $0 to $255.
refusal-record-illegal = { $written } cannot be played: { $cause }
refusal-record-capture = { $written } is written, but that move captures { part-stones }.
refusal-record-renumbered = The move numbers start again here; end the game before with its result, or with *.
refusal-record-not-a-result = “{ $text }” is not a result; write 1-0, 0-1, 1/2-1/2, * or a score such as 27-23.
refusal-record-two-results = The result after the moves differs from the Result tag.
refusal-record-wrong-result = The result does not fit the moves, which leave South with { $south } stones and North with { $north }.
refusal-record-unfinished = The Termination tag says { $reason }, but the game is not over after the last move.
refusal-record-numbered-hole = “{ $text }” is not a move: holes are letters here (a, b, cl, cr, d and e), not numbers.
refusal-record-missing-move = { part-side }’s move { $number } is missing.
refusal-record-missing-number = Move { $number } is missing.
refusal-record-missing-numbers = Moves { $from } to { $to } are missing.
refusal-record-extra-move = Move { $number } has an extra move, { $written }.
refusal-record-wrong-number = This move is numbered { $number }, but the moves before it make it move { $due }.
refusal-record-misplaced-variation = The variation is numbered for { part-side }’s move { $number }, but follows { part-mover }’s move { $after }; put it right after the move that it replaces.
part-mover =
    { $mover ->
        [south] { side-south }
       *[north] { side-north }
    }
refusal-record-swapped-moves = { $first } and { $second } seem to be swapped: South’s moves are small letters here, North’s capitals.
refusal-record-after-result = The game goes on here, after its result.
refusal-record-second-result = This result differs from the one before it.
refusal-record-percent = % starts a comment only in the first column of a line; elsewhere use { "{ }" }.
refusal-record-semicolon = ; starts a comment, which would hide the moves after it; separate moves with spaces.

## Refusals of play and study

refusal-bad-position = Bad position: { $cause }
refusal-bad-move = Move { $number }: { $cause }
refusal-bad-game = { refusal-record-line }
refusal-game-too-long = A game may have { $limit } moves.
refusal-line-too-long = A line may have { $limit } moves.
refusal-tree-too-large = An analysis may have { $limit } moves, variations included.
refusal-comment-too-long = A comment may have { $limit } characters.
refusal-import-too-large = Import at most { $limit } games.
refusal-summary-too-large = A summary may have { $limit } games.
refusal-no-such-puzzle = There is no such puzzle.
refusal-withheld = This position is in a rated game, so it is not analysed until that game has moved on.
refusal-stopped = The work was stopped before it was done.
refusal-build-is-local = { tables-remote }
refusal-already-building = Tables are already being built.

## Refusals in online games

refusal-online-off = Online play is off, as the server cannot use its database; its log says why.
refusal-no-such-game = There is no such game.
refusal-wrong-token = This browser holds no seat in that game.
refusal-seat-taken = Both seats are taken.
refusal-invitation-withdrawn = This invitation was withdrawn.
refusal-invitation-expired = This invitation has expired.
refusal-challenge-declined = This challenge was declined.
refusal-not-challenged = This challenge is for another player.
refusal-players-only = A rated game is only for players who have registered a name.
refusal-own-game = You already hold the other seat.
refusal-not-started = The game has not begun: the other seat is still free.
refusal-not-your-turn = It is not your turn.
refusal-wrong-ply = { online-overtaken }
refusal-taken-back = { online-overtaken }
refusal-too-late-to-abort = Both players have moved, so the game can no longer be aborted; resign instead.
refusal-not-in-tournament = A tournament’s games cannot be aborted, taken back or played again.
refusal-rated-takeback = A rated game has no take-backs.
refusal-game-decided = The game is decided, so it cannot be drawn; offer to stop instead.
refusal-not-decided = The game is not decided until a player has captured 26 stones.
refusal-nothing-to-take-back = You have no move to take back.
refusal-not-over = The game is not over yet.
refusal-already-rematched = The rematch has already begun.
refusal-offer-declined = That offer was declined, and may not be repeated now.
refusal-not-offered = Your opponent’s offer is no longer open.
refusal-chatting-too-fast = A player may send at most { $messages } messages in { $seconds } seconds.
refusal-start-decided = The game would be over or decided before it began.
refusal-rated-set-position = A rated game against the computer begins from the usual position.
refusal-text-empty = This must not be empty or invisible.
refusal-text-too-long = This has { $length } characters, and the limit is { $limit }.
refusal-text-control = This must be one line, with no control characters.

## Refusals about players and tournaments

refusal-no-such-player = There is no such player.
refusal-no-such-tournament = There is no such tournament.
refusal-no-token = This needs a seat or a player’s name, which this browser does not hold.
refusal-not-a-player = The server does not know this player’s secret; it may have been replaced.
refusal-banned = The host has banned this player.
refusal-name-taken = That name, or one that looks like it, is taken.
refusal-registration-closed = The host has closed registration; guests can still play.
refusal-club-full = The server has reached its limit of { $limit } players.
refusal-not-organiser = Only the tournament’s organiser may do this.
refusal-tournament-begun = The tournament has begun; ask its organiser to add you.
refusal-tournament-not-begun = The tournament has not begun.
refusal-tournament-over = The tournament is over.
refusal-tournament-full = A tournament of this system takes at most { $limit } players.
refusal-too-few-entrants = A tournament needs at least two players.
refusal-not-entered = That player is not in the tournament.
refusal-entrant-name-taken = Somebody in the tournament has that name, or one that looks like it.
refusal-no-such-pairing = The tournament has no pairing with that number.
refusal-round-unfinished = Round { $round } still has games with no result.
refusal-wrong-round = The next round is round { $round }.

## Refusals of a server that is at a limit, or has failed

refusal-server-full =
    { $what ->
        [open-games] The server has reached its limit of { $limit } open games; try again later.
        [open-tournaments] The server has reached its limit of { $limit } unfinished tournaments; try again later.
       *[other] { refusal-busy }
    }
refusal-address-limit =
    { $what ->
        [open-games] One network address may have at most { $limit } open games.
        [open-tournaments] One network address may have at most { $limit } unfinished tournaments.
       *[other] Too much is being asked from your network address at once; try again later.
    }
refusal-too-many-requests = Too many requests have come from your network address; wait a moment.
refusal-storage-limit = One network address may store { $megabytes } MB of games a day; try again later.
refusal-request-too-large =
    { $bytes ->
        [none] That is more than the server takes at once.
       *[other] That is more than the { $bytes } bytes that the server takes at once.
    }
refusal-body-stalled = The rest of the request did not reach the server in time.
refusal-answer-dropped = The server has no room for the answer, though it may have acted; try again.
refusal-server-stopping = The server is stopping.
refusal-busy = The server is too busy; try again later.
refusal-not-saved = The server could not save this, so nothing has changed; try again.
refusal-not-read = The server could not read its database; its log says why.
refusal-database-damaged = The server’s database is damaged or gone, so nothing can be saved; its log says more.
refusal-server-failed = The server failed; its log says why.

## Refusals that tell of a fault in a program or a proxy. Only whoever mends that can use the
## particulars, so the server's own sentence is quoted.

refusal-bad-request = { untranslated }
refusal-forbidden = { untranslated }
refusal-not-found = { untranslated }
refusal-bad-field = { untranslated }
refusal-bad-key = { untranslated }
refusal-key-reused = { untranslated }
refusal-too-many-ids = { untranslated }
refusal-not-base64 = { untranslated }
refusal-unknown-mark = { untranslated }
refusal-not-an-ending = { untranslated }
refusal-ending-without-side = { untranslated }
refusal-past-last-move = { untranslated }
refusal-path-leads-out = { untranslated }
refusal-bad-search-time = { untranslated }
refusal-bad-build-size = { untranslated }

language-name = English

## The bar, the strip and the menu

title = Surefoot
menu = Menu
menu-this-game = This game
menu-make = Make and share
menu-set-up = Set-up
motto = One sure step at a time
language = Language
bar-presets = { $name }: choose a preset
new-game = New game
same-board = Same board
pause = Pause
resume = Resume
quit = Quit
ok = OK
back = Back
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-apart = { $first }; { $rest }
sentences = { $first } { $rest }
list = { $first }, { $rest }
close = Close
less = Less
more = More
zoom-in = Zoom in
zoom-out = Zoom out
zoom-to-fit = Fit the board
map = Map
name-and-key = { $name } ({ $key })
seconds = { $seconds } s
percent = { $value }%
copy-link = Copy link
copied = Copied
taps-open = A tap opens
taps-flag = A tap flags
milliseconds = { $ms } ms
hint = Hint
undo = Undo
why = Why?
show-odds = Show the odds
hide-odds = Hide the odds
watch = Watch it play
stop-watching = Stop watching
watching = The solver is playing
thinking = Thinking…
stop = Stop
cancel = Cancel
dealing = Looking for a board that needs no guess…
dealing-in-range = Looking for a board in the range of 3BV…
guessing-never = No guessing
guessing-rescued = Fair guesses
guessing-punished = Strict guesses
paused = Paused
paused-note = A paused game sets no best time.
second-chance = That was a mine. Go on?
second-chance-note = It will be covered again.
go-on = Go on
give-up = Give up
result-won = Cleared
result-lost = Lost
result-crossed = Across
result-time-up = Out of time
result-blocked = Every route is mined
result-new-best = New best time
result-new-best-in-style =
    New best { $style ->
        [none] without flags
       *[flags] with flags
    }: { $figure }
result-figures = { $rate } 3BV/s · { $efficiency }
result-unfinished = Unfinished
result-abandoned = Abandoned
result-best = Best { $time }
result-first-win = The time to beat
result-faster = { $time } faster than before
result-behind = { $gap } behind your best, { $time }
result-no-best = No best time yet
result-practice = Practice: { $reason }
practice-known-board = the board could be known
practice-shared = its link was copied
practice-taken-over = taken over from a replay
practice-paused = it was paused
practice-resumed = it was left and resumed
practice-hint = a hint was taken
practice-odds = the odds were shown
practice-autoplay = the solver played
practice-assist = an assist was on
practice-undo = a move was undone
practice-second-chance = it went on after a mine
practice-other = it was helped, paused or on a known board
practice-mistake = it had a mistake
practice-race = a ghost was raced
practice-picked-board = its 3BV was chosen

## Presets and the custom game

presets = Presets
open-file = Open a file…
no-file-dialog = This desktop has no file dialog. Install xdg-desktop-portal-gtk or zenity, or use a terminal: surefoot FILE, or for an export, surefoot records --import FILE.
forget-preset = Remove this preset
group-classic = Classic
group-no-guess = No guessing
group-variants = Variants
group-ancestors = Ancestors
group-numbers = Invented rules: numbers
group-laws = Invented rules: laws
group-tiles = Invented rules: tiles
group-mixes = Invented rules: mixed
group-own = Your own
size-in-cells = { $count } cells
size-and-mines =
    { $size }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
rule =
    { $name ->
        [Opening] an opening first
        [Given] cells given
        [Tiles] tiles
        [WrapHorizontal] sides that meet
        [WrapVertical] top and bottom that meet
        [Numbers] its own numbers
        [Silent] silent cells
        [Puzzle] a puzzle
        [Laws] laws
        [Totals] totals
        [Risky] any first cell may be a mine
        [SecondChance] second chances
        [Lives] { $count ->
            [one] 1 life
           *[other] { $count } lives
        }
        [Never] no guessing
        [Rescued] fair guesses
        [Punished] strict guesses
        [Single] one number at a time
        [Pairs] pairs of numbers
        [Chains] chains of numbers
        [Counting] counting the mines
        [Layers] { $count } layers
        [Hex] hexagons
        [Wrap] wrapped edges
        [Orthogonal] side neighbours only
        [Knight] knight’s moves
        [Offsets] its own neighbours
        [Shape] shaped
        [Cross] a crossing
        [Underfoot] numbers underfoot
        [Hidden] no numbers
        [Within] within { $seconds } s
        [Flags] flags only
        [FlagsAndQuestions] question marks
        [Nothing] no marks
       *[other] { $name }
    }
mods = Mods
mods-about = A preset is a small text file, and the game follows it each time you save. Yours are in { $folder }, with themes in the folder beside it.
mods-about-web = A preset is a small text file. Download this one, change it in any text editor, and drop it on the page.
mods-copy = Copy this preset there, to edit
mods-download = Download this preset, to edit
mods-open-folder = Open the folder
mods-own = Your files
mods-remove = Remove
mods-removed = Removed
mods-put-back = Put back
mods-own-already = This preset is yours already. Edit and save { $file }
mods-copied = You are now playing your own copy. Edit and save { $file }
mods-folder-failed = No file manager could be started. The folder is { $folder }
preset-copy-name = My { $name }
preset-guide =
    Save this file, and the running game follows. Fields that you can add, with the default first:
    extends: "snake" (takes from that preset all that this file leaves out)
    density: 0.2 (in place of mines)
    first_click: Safe, Opening, Risky or Given
    on_mine: Lose, SecondChance or Lives(3)
    guessing: Allowed, Never, Rescued or Punished
    reasoning: Single, Pairs, Chains or Counting (with Never)
    bbbv: (25, 30) (the least and the most 3BV)
    grid: Square, Hex or Tiles(across: (1, 0), down: (0, 1), cells: [[(0, 0), (1, 0), (1, 1), (0, 1)]])
    wrap: false or true; or wrap_only: Horizontal or Vertical
    neighbours: Adjacent, Orthogonal, Knight or Offsets([(1, 0), (0, 1)])
    shape: ["##-", "-##"] (in place of width and height)
    layers: 1, or more
    goal: Clear or Cross(from: (0, 0), to: (8, 8))
    clues: Lasting, Underfoot or Hidden
    time_limit: 60 (seconds)
    marks: Flags, FlagsAndQuestions or Nothing
    counts: Sum, Runs, LongestRun, RunLengths or Sight
    weights: [[1, 2], [2, 1]]
    shown: Exact, Absolute, Modulo(3), OffBy(1) or Table({ "{" }0: ["none"], 1: ["odd", "few"], …{ "}" })
    silent: 0.0 to 1.0
    laws: [Never(pattern: ["***"], turned: true), EachMine(among: Orthogonal, has: [1]), …]
    laws: [EachRow(has: [3], runs: [1]), EachColumn(has: [3]), …]
    laws: [Groups(of: Mines, joined: Adjacent, count: [1], size: [4], at_edge: true), …]
    totals: [Rows, Columns, Region(cells: [(0, 0), (1, 0)], color: "#e8a33d")]
    layout: ["o.*", "_?-"] (a puzzle, in place of width, height and mines), author: "…"
    description: "…", theme: "classic", group: "…", order: 1
custom-game = Custom game
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-name-label = Name
custom-name = My { $width }×{ $height }
custom-density = { $percent }% mines. Beginner has 12%, and Expert 21%.
custom-fault = Not playable: { $cause }.
custom-play = Play
custom-keep = Keep as preset

## Settings and controls

settings = Settings
settings-look = Look
settings-sound = Sound
settings-play = Play
as-the-system = System
font-awaited = Waiting for its font
theme-from-preset = This preset brings a theme of its own.
setting-reduced-motion = Reduce motion
setting-no-guessing = No guessing: deal every preset so that logic alone clears it
setting-vsync = Vertical sync
setting-sound = Play sounds
setting-volume = Volume
setting-open-chords = Clicking a number chords
setting-question-marks = Question marks
setting-scale = Interface size
setting-swapped-buttons = Swap the mouse buttons
settings-assists = Assists
settings-assists-note = A game played with any of these is practice.
assist-flag-all = A chord flags all around a number that needs them all
assist-dim = Dim finished numbers
assist-overflagged = Ring a number with too many flags
assist-reduce = Show numbers less their flags
button-left = left button
button-right = right button
setting-hold = Hold to flag
setting-figures-note = In a game that counts, those that could give a mine away wait for its end.
setting-figures = Figures beside the board
setting-least-3bv = Deal at least the ranking sites’ 3BV
setting-decimals = Hundredths on the clock
pixels = { $count } px
setting-cell-size = Cell size
setting-fixed-cells = Cells of a fixed size
setting-name = Your name, for replays
setting-competition-note = Small cells, hundredths, live figures, and the ranking sites’ Beginner and least 3BV.
setting-competition = Competition
settings-speed-more = Name, cell size, clock and figures
settings-speed = Speed play
controls = Controls
controls-touch = Touch
controls-touch-text =
    Tap to open a cell, and hold to flag it. The switch under the board swaps the two.
    Tap a number that has all its flags to open the cells around it. Drag to pan, and pinch to zoom.
controls-mouse = Mouse
controls-mouse-text =
    The { $open } opens a cell, and the { $flag } flags it.
    When a number has all its flags, click it to open the cells around it: a chord. The middle button, or both buttons, do the same.
    { $command } and the wheel zoom. The wheel alone, or { $command } and a drag, pan.
controls-mac-text = A click with Control is a right click.
controls-wayland = Wayland
controls-wayland-text =
    Wayland does not tell the game when it is minimised. Press { $key } before, to pause.
    Nor can a file be dropped on the window: choose “Open a file…” in the menu.
controls-keyboard = Keyboard
controls-keyboard-note = Choose a line to change its key. A key that is taken is swapped.
control-left = Cursor left
control-right = Cursor right
control-up = Cursor up
control-down = Cursor down
control-open = Open or chord
control-flag = Flag
control-hint-back = A hint’s page before
control-accept = Accept
control-decline = Decline, or open the menu
control-around = Speak the cursor’s neighbours
control-status = Speak the counters
control-mute = Mute
press-a-key = Press a key…
key-conflict = { $key } was the key for { $other }, which now has { $new }
reset-keys = Reset the keys
key-escape = Esc
key-enter = Enter
key-space = Space

## Statistics and records

details = Statistics
figure-time = Time
figure-rate = 3BV/s
figure-efficiency = Efficiency
figure-3bv = 3BV
figure-estimated-time = Estimated time
figure-estimate = Est. time
figure-clicks = Clicks: left + right + chords
clicks = Clicks
figure-effective = Effective clicks
figure-correctness = Correctness
figure-throughput = Throughput
figure-rqp = RQP
figure-click-rate = Clicks/s
figure-path = Path
figure-stnb = STNB
figure-zini = ZiNi
at-most = at most { $count }
figure-fewest-clicks = Fewest clicks
figure-openings = Openings
figure-islands = Islands
figure-style = Style
with-flags = With flags
no-flags = No flags
rate = { $value } 3BV/s
personal-best = Personal best
records = Records
records-reading = Reading the records…
records-previous = Previous preset
records-next = Next preset
records-ranked = Ranked
records-practice = Practice
records-best = Best time
records-wins = Won { $wins } of { $games }
records-streak = In a row; longest { $longest }
records-bests = Bests
records-progress = Your wins in order, and their trend
records-progress-medians = Progress: the median time of every { $count } wins
records-first =
    { $count ->
        [one] First
       *[other] First { $count }
    }: { $time }
records-latest =
    { $count ->
        [one] Latest
       *[other] Latest { $count }
    }: { $time }
records-histogram = How your times are spread
records-games = Games
records-3bv = { $value } 3BV
records-stnb = { $value } STNB
records-efficiency = { $value } efficient
records-none-listed = No game is like that.
records-only = Only
records-sort = Sort
records-today = Today
records-by-3bv = Best by 3BV
records-top-ten = Top ten
records-best-today = Best today
records-won-today = Won today
records-mastery = Mastery of { $count }; best { $best }
records-average = Last { $count } wins, mean
records-watch = Watch: { $game }
records-game = { $result }, { $time }, { $date }
records-newer-games = Newer
records-older-games = Older
records-none = No finished games yet.
records-elsewhere = The arrows above lead to your other tables, with any games that you have imported.
records-no-practice = Games that were paused, hinted, undone or played on a known board are kept here.
records-date = Date
records-preset = Preset
records-result = Result
records-practised = { $result } (practice)
records-damaged =
    { $count ->
        [one] 1 record is damaged, and was
       *[other] { $count } records are damaged, and were
    } passed over.
records-incomplete = Some games are missing from this list. { $cause }
records-unwritten =
    { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } not saved yet, and will be lost if the game is closed first. An export includes all of that.
games-unwritten-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    } unsaved
games-unwritten = { $cause }. The game keeps trying for as long as it is open.
games-lost =
    { $count ->
        [one] The latest of 1 game
       *[other] The latest of { $count } games
    } could not be saved.
store-failed = Saving met a fault of its own, and has been started again.
records-newer =
    { $count ->
        [one] 1 record is
       *[other] { $count } records are
    } from a newer Surefoot, and cannot be shown.
export = Export
import = Import…
import-folder = Import replays…
import-progress = { $done } of { $count } replays
import-too-many-replays = a folder may have { $limit } files
import-no-replays = this folder has no replays. Their names end in { $known }.
import-unread = Files that could not be read: { $count }.
imported-history = Imported replays
export-note = One file carries your games, bests, settings and mods to another computer or browser.
storage-not-kept = This browser may erase your records, as Safari does after a week away. Use Export under Records. To keep them for good, install the game from the browser’s menu and import them there.
imported =
    Imported { $count ->
        [one] 1 game
       *[other] { $count } games
    }. Already here: { $known }.
import-refused = nothing was imported, since the games here are from a newer Surefoot
transferring = Copying games…
imported-replays = { $games } Replays added to those: { $count }.
imported-saves = { $games } Unfinished games brought in: { $count }.
imported-mods = { $games } Mods brought in: { $count }.
imported-settings = { $games } The settings were taken too.
import-cut = this export is cut short, so only its first part was imported. Import a whole copy to add the rest.
import-cancelled = the import was cancelled. Import it again to add the rest.
import-damaged = Damaged lines that were passed over: { $count }.
import-saves-left = Unfinished games that are open or have gone another way, and were left as they are here: { $count }.
import-newer = Lines from a newer Surefoot that were passed over: { $count }.
import-beside = You have another { $file }, so the imported one is kept as { $beside }
import-file-left-out = The export’s { $file } could not be taken, and was left out.
import-too-many-files = an export may have { $limit } unfinished games and mods
export-too-many-lines = an export may have { $limit } lines
export-failed = Nothing was exported: { $cause }
export-left-out = Left out of the export: { $problem }
saved-as = Saved as { $file }
unfinished = Unfinished games
continue = Continue
discard = Discard
discard-note = Discard this game? It cannot be resumed, and the records count it as abandoned.
discard-counted-note = Discard this game? It cannot be resumed. The records keep how it first ended.
unfinished-played = Played for { $time }
unfinished-none = Every game is finished.
save-damaged = An unfinished game was damaged, and cannot be resumed. What is left of it is kept as { $aside }
save-refused = This game is saved no further: { $cause }
replay-refused = This game is recorded without its replay: { $cause }
save-in-use = That game is open in another window, or has been finished there.
daily = Daily board
daily-cleared-streak = Cleared · streak { $count }
daily-new-rule = Another rule each day
daily-for-all = The same for everybody
daily-dated = { $name }, { $date }
daily-streak = Daily streak: { $count }
daily-other-day = Not begun on { $date }, so not in the streak
daily-share = Share
daily-line =
    Surefoot daily { $date }: cleared in { $time } on try { $tries }{ $help ->
        [yes] , with help
       *[no] {""}
    }. Streak: { $streak }.

## Replays and their review

replay = Replay
review = Review
reviewing = Reviewing the moves…
watch-replay = Replay and review
played-by = Played by { $name }
race-impossible = This game cannot be raced: { $cause }
race-copy-link = Copy a race link
race-this = Race this game
race-ready = Your first click starts the race.
races = Races: { $name }
race-ghost-stopped = { $name } did not finish, and solved { $solved } of { $count } 3BV in { $time }.
race-ghost-cleared = { $name } cleared it in { $time }.
race-start = Start
race-again = Race again
race-splits = Splits
race-only-finisher = Only you finished
race-lead =
    { $state ->
        [ahead] { $time } ahead
        [behind] { $time } behind
       *[level] Level
    }
race-gap = Gap
race-you = You
race-named = { $name }
race-ghost = The ghost
best-line-player = the solver
best-line-note = The best line that the solver found. It knows the mines, so its moves are not judged.
waste-kind =
    { $kind ->
        [Idle] Changed nothing
        [Open] Opens that a chord or an opening would have spared
        [Flag] Flags that did not pay
       *[Chord] Chords that did not pay
    }
waste-so-far = Clicks wasted so far: { $count }. Their cells are ringed, and darker where there were more.
waste-best-line = Play the best line
waste-hide = Hide where
waste-show = Show where
waste-unjudged = The fewest that clear this board: { $fewest }. Its waste is not judged, since it had an undo, moving mines or too large a board.
waste-summary = The fewest that clear this board, with its mines known: { $fewest }. Wasted against that: { $count }.
replay-play = Play
replay-back = Previous move
replay-on = Next move
replay-next-game = Game { $number } of { $count }: go to the next
replay-speed = Speed: { $speed }×
take-over = Take over
timeline = Timeline
save-replay = Save replay
save-evf = As EVF
save-mbf = Board as MBF
grade-proven = Proven
grade-unjudged = Not judged
grade-forced = Forced guess
grade-needless = Needless guess
grade-blunder = Blunder
move-proven = Proven by { $pattern }. It took { $time }.
move-guess = { $grade }, { $percent }% a mine. It took { $time }.
move-plain = { $grade }. It took { $time }.
pattern-single = one number alone
pattern-pairs = two numbers together
pattern-chains = a chain of numbers
pattern-counting = counting the mines
pattern-named = the { $pattern } pattern
luck-none = Luck had no part in this game.
luck-unknown = Luck had no part in the moves that were judged.
luck-good =
    Luck: { $count ->
        [one] the one guess
       *[other] all { $count } guesses
    } came off, which happens { $percent }% of the time.
luck-bad =
    Luck: { $count ->
        [one] the one guess hit a mine, though it comes off
       *[other] { $hits } of { $count } guesses hit a mine. All of them come off
    } { $percent }% of the time.
costliest =
    The most time went on moves proven by { $pattern }: { $time } in { $count ->
        [one] 1 move
       *[other] { $count } moves
    }.

## Proofs

hint-next = Next
hint-safe-start = The first cell is always safe. Open any.
hint-marked-start = Begin on the marked cell. Any other may be a mine.
far-board = Open any cell to begin. The view zooms in.
hint-risky-start = Nothing is known yet, so the first cell is a guess. This one is likeliest to open an area.
hint-goal = The goal is within reach.
hint-exists = There is a safe cell. Can you find it?
hint-where =
    Start from { $count ->
        [0] the marked cells
        [one] this number
       *[other] these two numbers
    }.
hint-where-pattern = Start from A and B, which are part of a { $pattern } pattern.
hint-where-reduced-pattern = Start from A and B: the mines that they still need make part of a { $pattern } pattern.
hint-where-suppose =
    Try out a cell beside { $count ->
        [one] this number
       *[other] these numbers
    } in your head, and see what follows.
hint-where-count = Look at the counter, and at where those mines must go.
hint-where-flag-and-count = This takes counting the mines, which is much shorter once you have flagged those that you are sure of.
hint-where-law = Start from the law that { $law }.
hint-where-total =
    Start from the ringed { $count ->
        [one] total
       *[other] totals
    }.
hint-where-many = This one is hard: it takes all the ringed numbers together.
hint-unlawful-flags =
    { $count ->
        [one] This flag is wrong: it breaks
       *[other] One of these flags is wrong: together they break
    } the law that { $law }.
hint-guess-estimated = The best guess seems to be this cell, where the chance of a mine is estimated at { $percent }%.
odds-are-estimates = These odds are estimates.
hint-no-proof = The ticked cell is safe, but the proof is too long to show.
hint-wrong-flag = This flag is wrong: its cell is safe.
hint-too-many-flags = This number has more flags around it than mines, so one of them is wrong.
hint-none = No cell is certain to be safe: whichever you pick, a mine there fits all that you know.
hint-layout-safe = For instance, the pencilled mines fit the numbers here, and leave the ringed cell safe.
hint-layout-mine = But this layout fits just as well, and puts a mine in the ringed cell.
hint-coin-toss = The ringed cells are a coin toss: two layouts fit them, and no number can ever tell which is right, so waiting gains nothing.
hint-gave-up = This position is too tangled to count exactly, and no safe cell was found.
hint-guess = The best guess is this cell, where the chance of a mine is { $percent }%.
hint-guess-rescued = But these rules spare a guess that is forced, so open this cell.
hint-winning-chances = With perfect play after the guess, the chance of winning the whole game is { $list }.
hint-winning-chance = { $percent }% at { $letter }
verdict-provable = A mine you could have known
verdict-provable-page = Before your last move, the board already showed that the ringed cell is a mine.
verdict-needless = A needless guess
verdict-needless-page =
    The ringed cell’s chance of a mine was { $percent }%, while the ticked { $count ->
        [one] cell was
       *[other] cells were
    } certain to be safe.
verdict-forced = A forced guess, { $percent }% a mine
verdict-forced-page = No cell was certain. The ringed one’s chance of a mine was { $percent }%, and the safest one’s { $least }%.
verdict-forced-safest-page = No cell was certain, and none was safer than the ringed one, whose chance of a mine was { $percent }%.
verdict-coin-toss = A coin toss
verdict-coin-toss-page = The ringed cell was part of a coin toss that no number could ever settle, so waiting would not have helped.
verdict-unknown = A guess
verdict-wrong-flag = A wrong flag
verdict-wrong-flag-page = The ringed flag was on a safe cell, so the chord that trusted it opened a mine.
verdict-unproven-flag-page = Nothing proved that flag: the chance of a mine there was { $percent }%.
count-mines =
    { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
count-cells =
    { $count ->
        [one] one cell
        [2] two cells
        [3] three cells
        [4] four cells
        [5] five cells
        [6] six cells
        [7] seven cells
        [8] eight cells
       *[other] { $count } cells
    }
bound-exactly =
    exactly { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
bound-at-least =
    at least { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
bound-at-most =
    at most { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
step-needs = needs { $mines }
step-still-needs = still needs { $mines }
step-doubted-flags =
    Nothing proves the faint { $count ->
        [one] flag yet, so take it for a covered cell
       *[other] flags yet, so take them for covered cells
    }.
step-all-mines =
    { $a } { $need } and has only { $cells } left, so { $count ->
        [one] that cell is a mine
        [2] both are mines
       *[other] all of them are mines
    }.
step-all-safe =
    { $a } needs no more mines, so its remaining { $count ->
        [one] cell is
       *[other] cells are
    } safe.
step-no-mines =
    { $a } counts no mines, so its covered { $count ->
        [one] cell is
       *[other] cells are
    } safe.
step-too-many = { $a } has { $mines } too many, which cannot be.
step-too-few =
    { $a } { $need } but has { $count ->
        [0] no cell
       *[other] only { $cells }
    } left, which cannot be.
step-whole = { $a } { $need } in these { $cells }.
step-wholes = { $a } { $need } in its shaded cells, and { $b } { $other } in its own.
step-number-needs = { $a } { $need }
step-group-holds = { $a }’s shaded cells hold { $bound }
step-part-at-most = { $start }, so the { $cells } shared with { $b } hold { $bound }.
step-part-at-least = { $start }, and only { $outside } can lie out of { $b }’s reach, so the { $cells } shared with { $b } hold { $bound }.
step-shares-all = { $a } { $need } in the { $cells } that it shares with { $b }
step-shares-at-most = { $a } allows at most { $mines } in the { $cells } that it shares with { $b }
step-group-gives = { $a }’s shaded cells give { $to } { $bound }
step-groups-give = { $a }’s and { $b }’s shaded cells together give { $to } { $bound }
step-rest-safe =
    { $given }, and that is all that { $b } needs, so { $b }’s other { $count ->
        [one] cell is
       *[other] cells are
    } safe.
step-rest-mines =
    { $given }, and { $b } { $need }, so { $b }’s other { $count ->
        [one] cell is a mine
       *[other] { $cells } are mines
    }.
step-rest-group = { $given }, and { $b } { $need }, so { $b }’s other { $cells } hold { $bound }.
step-rest-too-many = { $given }, but { $b } has room for only { $mines }, which cannot be.
step-rest-too-few =
    { $given }, but { $b } { $need } and has { $count ->
        [0] no other cell
       *[other] only { $cells } besides
    }, which cannot be.
step-mines-left =
    { $count ->
        [0] no mines are
        [one] 1 mine is
       *[other] { $count } mines are
    } left
step-counter = The counter says that { $left }.
step-counter-less-marks = Subtract the mines marked here from the counter, and { $left }.
step-counter-plus-flags = Add each faint flag back to the counter, and { $left }.
step-counter-both = Add each faint flag back to the counter, subtract the mines marked here, and { $left }.
step-count-none-left =
    With no mines left, { $count ->
        [one] the remaining cell is
       *[other] all the remaining cells are
    } safe.
step-count-safe =
    The shaded cells take { $left ->
        [one] the last mine
        [2] both mines that are left
       *[other] all { $left } mines that are left
    }, so { $count ->
        [one] the one other cell is
       *[other] all the other cells are
    } safe.
step-count-all-mines =
    There { $count ->
        [one] is only one cell left for it, so that cell is a mine
       *[other] are only { $cells } left for them, so each is a mine
    }.
step-count-mines =
    The shaded cells hold { $bound } of the { $left } that are left, so the { $count ->
        [one] one other cell is a mine
       *[other] other { $cells } are mines
    }.
step-count-overdrawn = That is more mines than the counter has left, which cannot be.
step-count-too-many = The shaded cells take { $bound }, with only { $count } left, which cannot be.
step-count-too-few = All the remaining cells together can take only { $room }, but { $left }, which cannot be.
step-count-no-room =
    But no cell is left for { $count ->
        [one] it
       *[other] them
    }, which cannot be.
step-suppose =
    Suppose that the ringed cell is { $kind ->
        [safe] safe
       *[mine] a mine
    }, and pencil in what follows.
step-cited-safe =
    every way to satisfy { $sources } leaves the ticked { $count ->
        [one] cell
       *[other] cells
    } safe.
step-cited-mines =
    every way to satisfy { $sources } puts { $count ->
        [one] a mine in the marked cell
       *[other] mines in the marked cells
    }.
step-cited-broken = no way is left to satisfy { $sources }, which cannot be.
step-law-safe =
    { $count ->
        [one] the ticked cell is safe: a mine there
       *[other] the ticked cells are safe: a mine in any of them
    } would { $breach }.
step-law-mines =
    { $count ->
        [one] the marked cell is a mine: a safe cell there
       *[other] the marked cells are mines: a safe cell in any of them
    } would { $breach }.
step-total-safe =
    { $total } has been reached, so the ticked { $count ->
        [one] cell is
       *[other] cells are
    } safe.
step-total-zero = { $total } is 0, so all its cells are safe.
step-total-mines =
    { $total } can only be reached if the marked { $count ->
        [one] cell is a mine
       *[other] cells are mines
    }.
step-label-safe =
    { $count ->
        [one] the ticked cell is safe: with a mine there,
       *[other] the ticked cells are safe: with a mine in any of them,
    } { $a } { $mismatch }.
step-label-mines =
    { $count ->
        [one] the marked cell is a mine: if it were safe,
       *[other] the marked cells are mines: if any of them were safe,
    } { $a } { $mismatch }.
step-label-broken = { $a } { $mismatch }. That is a contradiction.
value-mismatch = would come to { $found } instead of { $wanted }
meaning-mismatch = would come to { $found }, though its “{ $label }” stands for { $wanted }
label-mismatch = could not show “{ $label }”
value-at-least = at least { $value }
value-at-most = at most { $value }
step-law-broken = the ringed cells would { $breach }, which cannot be.
cited-number = { $letter }
cited-label = { $letter } (which stands for { $values })
cited-numbers =
    { $count ->
        [one] this number
       *[other] these { $count } numbers
    }
cited-totals =
    { $count ->
        [one] this total
       *[other] these { $count } totals
    }
cited-law = the law that { $law }
cited-laws =
    { $count ->
        [one] one law
       *[other] { $count } laws
    }
cited-counter = the counter
total-name =
    { $place ->
        [line] the line’s total
        [row] the row’s total
        [column] the column’s total
       *[region] the coloured region’s total
    }
step-then = Then { $sentence }
step-refuted =
    So the supposition was wrong, and that cell is { $kind ->
        [safe] a mine
       *[mine] safe
    }.
step-first-case =
    There are two cases for this ringed cell: first let it be { $kind ->
        [safe] safe
       *[mine] a mine
    }.
step-other-case =
    That case fails, so rub it out and take the other: the cell is { $kind ->
        [safe] a mine
       *[mine] safe
    }.
proof-all-safe =
    { $number ->
        [0] A 0 touches no mine
        [1] This 1 already touches its mine
       *[other] This { $number } already touches its { $number } mines
    }, so { $number ->
        [0] its
       *[other] its other
    } { $count ->
        [one] neighbour is
       *[other] neighbours are
    } safe.
proof-all-mines =
    This { $number } touches only as many covered cells as mines, so { $count ->
        [one] the marked one is a mine
       *[other] the marked ones are mines
    }.
proof-pair-filled =
    One of these numbers must have { $need ->
        [one] a mine
       *[other] { $need } mines
    } among the cells that both touch, which is all that the other needs, so the ticked { $count ->
        [one] cell is
       *[other] cells are
    } safe.
proof-pair-short =
    The cells that these two share can hold only the { $first }’s { $need ->
        [one] one missing mine
       *[other] { $need } missing mines
    }, so the { $second }’s { $count ->
        [one] other cell is a mine
       *[other] other cells are mines
    }.
proof-pair-both =
    The cells that these two share can hold only { $need ->
        [one] one mine
       *[other] { $need } mines
    }, so the { $second } has { $count ->
        [one] a mine in its own cell
       *[other] mines in its own cells
    }, and what only the { $first } touches is safe.
proof-cited = Every way to satisfy { $sources } agrees: { $so }.
proof-chain = Every way to satisfy these { $count } numbers at once agrees: { $so }.
proof-total =
    With { $total ->
        [one] 1 mine
       *[other] { $total } mines
    } in all, every way to satisfy { $count ->
        [one] this number
       *[other] these numbers
    } agrees: { $so }.
proof-total-alone = The total of mines leaves no choice: { $so }.
proof-so-safe =
    { $count ->
        [one] the ticked cell is safe
       *[other] the ticked cells are safe
    }
proof-so-mines =
    { $count ->
        [one] the marked cell is a mine
       *[other] the marked cells are mines
    }
proof-so-both = the ticked cells are safe, and the marked ones are mines
proof-named = { $pattern } pattern. { $sentence }
odds-estimated = This position is too tangled to count exactly, so these odds are estimates.
odds-usual = In each covered cell with no figure, the chance of a mine is { $percent }%.

## The rules of a variant, in words. A law is a clause, which can follow “the law that”. A breach follows “would”.

rules = Rules
rules-more = All the rules
step-barred = A walker does not step on a flag or a mine.
step-too-far = That is more than a step away. Walk by the ringed cells.
rules-sum =
    A number counts the mines { $reach ->
        [listed] that light up when it is pointed at
        [adjacent] that touch it, at a side or a corner
        [orthogonal] that share a side with it
        [knight] a knight’s move away
        [across] to its left and right
       *[offsets] in the cells that the picture shows
    }.
rules-runs = A number counts the unbroken runs of mines in the ring around it.
rules-longest-run = A number is the length of the longest run of mines in the ring around it.
rules-run-lengths = The numbers in a cell are the lengths of the runs of mines in the ring around it, shortest first.
rules-sight = A number counts the safe cells that it sees in straight lines, and itself. A mine blocks the view.
rules-weight = A mine on a tinted cell counts as { $weight }.
rules-weights = A mine on a tinted cell counts as the small figure in that cell.
rules-packed = What it shows depends on how many of them lie on tinted cells.
rules-layers = That includes the floors above and below.
rules-walk =
    Walk to the star. A step leads to a cell { $reach ->
        [adjacent] that touches yours, at a side or a corner
        [orthogonal] that shares a side with yours
        [knight] a knight’s move away
        [across] to your left or right
       *[offsets] that is ringed
    }.
rules-absolute = A minus sign is left out.
rules-modulo = It shows only the remainder after dividing by { $divisor }.
rules-off-by = But every number lies: it is { $by } too high or { $by } too low.
rules-table = A number shows as a label: { $table }.
rules-table-entry = “{ $label }” for { $values }
rules-wrap-horizontal = The left and right edges meet.
rules-wrap-vertical = The top and bottom edges meet.
rules-wrap-all = Opposite edges meet.
rules-silent = A safe cell with a dot shows no number.
rules-totals-rows = The figure before each row counts the mines in it.
rules-totals-columns = The figure above each column counts the mines in it.
rules-totals-both = The figures at the edge count the mines in each row and column.
rules-totals-tiles = A small figure in the top row counts the mines in its cell, and in each repeat of that cell below.
rules-totals-regions = The small figure in a coloured region counts the mines in that region. Point at it to see all its cells.
count-in-words =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
       *[other] { $count }
    }
law-exactly =
    { $count ->
        [0] no
       *[other] exactly { $count }
    }
law-no-line =
    no { $count } { $kind ->
        [safe] safe cells
       *[mine] mines
    } lie next to one another { $way ->
        [row] in a row
        [column] in a column
        [straight] in a row or a column
        [diagonal] on a diagonal
       *[any] in a straight line
    }
law-no-block =
    every { $size } block has a { $kind ->
        [safe] mine
       *[mine] safe cell
    }
law-no-pattern = the pictured pattern appears nowhere
law-no-pattern-turned = the pictured pattern appears nowhere, even turned or mirrored
law-each-mine =
    each mine { $cells ->
        [some] on a striped cell has
       *[all] has
    } { $mines } { $most ->
        [one] mine
       *[other] mines
    } { $reach ->
        [adjacent] touching it
        [orthogonal] sharing a side with it
        [knight] a knight’s move away
        [across] directly to its left or right
       *[offsets] in the cells that the picture shows
    }
law-line-has =
    each { $line ->
        [column] column
       *[row] row
    } has { $mines } { $most ->
        [one] mine
       *[other] mines
    }
law-line-runs =
    the mines of each { $line ->
        [column] column
       *[row] row
    } form { $runs } unbroken { $most_runs ->
        [one] run
       *[other] runs
    }
law-line-both =
    { $first }, in { $runs } unbroken { $most_runs ->
        [one] run
       *[other] runs
    }
law-members =
    { $kind ->
        [safe] safe cells
       *[mine] mines
    }
law-joined =
    { $reach ->
        [adjacent] joined at sides or corners
        [orthogonal] joined side to side
        [knight] joined by knight’s moves
        [across] joined left to right
       *[offsets] joined as in the picture
    }
law-groups = the { $members } form groups, { $joined }
law-groups-one = the { $members } form a single group, { $joined }
law-groups-counted =
    the { $members } form { $count } { $most ->
        [one] group
       *[other] groups
    }, { $joined }
law-groups-size =
    { $law }, and { $groups ->
        [one] it
       *[other] each
    } has { $cells } { $most ->
        [one] cell
       *[other] cells
    }
law-groups-edge =
    { $law }, and { $groups ->
        [one] it
       *[other] each
    } reaches the edge
breach-line =
    make { $count } { $kind ->
        [safe] safe cells
       *[mine] mines
    } { $way ->
        [row] next to one another in a row
        [column] next to one another in a column
        [diagonal] next to one another on a diagonal
       *[any] in a line
    }
breach-block =
    leave a { $size } block without a { $kind ->
        [safe] mine
       *[mine] safe cell
    }
breach-pattern = complete the forbidden pattern
breach-too-large = make a group of { $members } too large
breach-wrong-size = shut in a group of { $members } whose size is not { $sizes }
breach-cut-off = cut some { $members } off from the edge
breach-split = cut the { $members } in two
breach-wrong-count = leave the wrong number of groups of { $members }
breach-law = break the law that { $law }
sketch-rows = Its rows are: { $rows }.
sketch-mark =
    { $kind ->
        [any] anything
        [safe] safe
       *[mine] mine
    }
sketch-steps = Those cells lie at: { $steps }.
sketch-step =
    { $across ->
        [none] the same column
        [back] { $columns } left
       *[on] { $columns } right
    } and { $down ->
        [none] the same row
        [back] { $rows } up
       *[on] { $rows } down
    }
pencil = Pencil
pencil-on = Try an idea in pencil: opening only ticks a cell, and flagging pencils a mine in.
pencil-done = Done
pencil-off = Put the pencil away
pencil-erase = Rub out

## Lessons

lessons = Lessons
lessons-offer = New to Minesweeper? The basics take ten minutes.
lessons-decline = No thanks
lesson-next = Go on
leave = Leave
lesson-again = Begin again
lesson-play = Play Gentle
lesson-number = Lesson { $number } of { $count }
lesson-no-letter = the number at { $x },{ $y } has shaded cells, so it must be among the `letters`
how-tap = tap it
how-hold = hold your finger on it
how-click = click it with the { $button }, or use the arrows and { $key }
how-chord = click it with the middle button or with both buttons, or use the arrows and { $key }
lesson-clear = Now open the rest. Every move can be proven.
lesson-numbers = Numbers
lesson-numbers-1 = One of these cells hides a mine, and you win by opening all the others. Open the ringed cell: { $open }.
lesson-numbers-2 = A number counts the mines that touch it, corners included. The one marked A touches only one covered cell, so that cell is the mine.
lesson-numbers-3 = B touches that same mine, and needs no more. So its other covered cell is safe. Open it.
lesson-numbers-end = That is the whole game: find a mine from one number, and a safe cell from the next.
lesson-flags = Flags
lesson-flags-1 = Flags mark the mines that you have found. The number A touches only one covered cell. Flag that cell: { $flag }.
lesson-flags-2 = B still needs 1 mine, and has only one cell left. Flag that too.
lesson-flags-3 = C has its flag, so its remaining cell is safe. Open it.
lesson-flags-end = Flags are only notes: you win by opening. The counter at the top is the mines less your flags.
lesson-chords = Chords
lesson-chords-1 = When a number has all its flags, one move opens everything else around it: a chord. Try it on A: { $chord }.
lesson-chords-2 = B touches only one covered cell. Flag that cell.
lesson-chords-3 = Now C has its flag. Chord on C.
lesson-chords-end = Chords are how fast players play. A chord trusts your flags, so a wrong flag sets off a mine.
lesson-one-one = The 1-1 pattern
lesson-one-one-1 = No number here decides anything alone. But A, at the edge, needs 1 mine in the two shaded cells.
lesson-one-one-2 = B touches both shaded cells, and that mine is all that it needs. So B’s third cell is safe. Open it.
lesson-one-one-3 = The same holds from the other edge: C’s mine is all that D needs. Open D’s third cell.
lesson-one-one-end = Two 1s that start from an edge: the third cell is safe.
lesson-one-two = The 1-2 pattern
lesson-one-two-1 = A allows at most 1 mine in the two cells that it shares with B, and B needs 2. So B’s other cell is a mine. Flag it.
lesson-one-two-2 = B still needs 1 mine in the shaded cells, and that is all that A needs. Open A’s other cell.
lesson-one-two-end = A 1 beside a 2: the cell beyond the 2 is a mine, and the cell beyond the 1 is safe.
lesson-one-two-one = The 1-2-1 pattern
lesson-one-two-one-1 = This is 1-2 read from both sides. A allows at most 1 mine in the shaded cells, and B needs 2. Flag B’s other cell.
lesson-one-two-one-2 = Now C has its flag, so the cell that faces B is safe, and B has only one cell left for its second mine. Flag that.
lesson-one-two-one-end = In 1-2-1 the mines face the 1s, and the cell facing the 2 is safe.
lesson-one-two-two-one = The 1-2-2-1 pattern
lesson-one-two-two-one-1 = Read 1-2 from the end again. A allows at most 1 mine in the shaded cells, and B needs 2. Flag B’s other cell.
lesson-one-two-two-one-2 = That flag is all that D needs, so D’s other cells are safe, and C has only one cell left for its second mine. Flag it.
lesson-one-two-two-one-end = In 1-2-2-1 the mines face the 2s, and the cells facing the 1s are safe.
lesson-reducing = Reducing
lesson-reducing-1 =
    { $numbers ->
        [reduced] A, B and C all touch the flag, and your settings have already taken it from each of them.
       *[plain] 2-3-2 is no pattern that you know. But A, B and C all touch the flag, so take 1 from each.
    }
lesson-reducing-2 = What they still need is 1-2-1, so the mines face A and C. Flag both.
lesson-reducing-end = Take the known mines from a number first, and most tangles turn into a pattern.
lesson-counting = Counting mines
lesson-counting-1 = The numbers alone cannot settle this corner. But look at the counter: only 1 mine is left.
lesson-counting-2 = A needs that mine in its two shaded cells, so both of the other covered cells are safe. Open the one with a ring.
lesson-counting-end = Near the end of a game, the counter is one more number.
lesson-guessing = Guessing well
lesson-guessing-1 = Sometimes no cell is certain. A needs 2 mines in three cells, so each of them is a bad bet.
lesson-guessing-2 = The one other mine has eight cells to be in. The figures are the chances of a mine, in per cent. Open one of the safest.
lesson-guessing-end = Guess only when you must, and then take the lowest risk. Corners often open the most.
lesson-chains = Chains
lesson-chains-1 = Before you guess, try passing a fact along. No two numbers settle anything here, but A needs 1 mine in its two shaded cells.
lesson-chains-2 = B needs 2 mines, and A’s shaded cells give it 1. So B’s other two cells hold exactly 1.
lesson-chains-3 = C touches both of B’s shaded cells, and their mine is all that it needs. So C’s other cell is safe. Open it.
lesson-chains-end = What one number says of a few cells works like a number of its own. Pass it along until a cell is certain.
lesson-supposing = Supposing
lesson-supposing-1 = Where no pattern helps, you can also suppose something and follow it. Suppose that the ringed cell is a mine, as pencilled here.
lesson-supposing-2 = Then A needs no more mines, so its other two cells are safe.
lesson-supposing-3 = Then B’s two mines must be in its last two cells. But that gives C one mine too many, which cannot be.
lesson-supposing-4 = So the supposition was wrong, and the ringed cell is safe. Open it.
lesson-supposing-end = A supposition that breaks a number proves its opposite. One that breaks nothing proves nothing.
lesson-coin-tosses = Coin tosses
lesson-coin-tosses-1 = One mine is left, in one of the two shaded cells. A and B each touch both, so neither can say which.
lesson-coin-tosses-2 = A number could tell them apart only from where the ringed flags are. Both of those are mines, so no number ever will.
lesson-coin-tosses-3 = That is a coin toss. Take one as soon as you see it, since waiting gains nothing. Open either cell.
lesson-coin-tosses-end = A lesson’s coin always falls your way, and a real one only half the time. Gentle and the other No guessing presets never ask for one.
drills = Drills: endless positions with one pattern
drill = Drill: { $pattern }
drill-task =
    { $numbers ->
        [reduced] Find the { $pattern } pattern, and open a cell that it proves safe.
       *[plain] Take each number’s flags from it, find the { $pattern } pattern, and open a cell that it proves safe.
    }
drill-solved = Right. Solved so far: { $count }.
drill-count = { $count } solved
wrong-mine = Taken back: that cell is a mine. Next shows why.
wrong-needless = Taken back: that cell’s chance of a mine is { $percent }%, and another is certain to be safe. Next shows which.
wrong-riskier = Taken back: that cell’s chance of a mine is { $percent }%, and another’s is only { $least }%.
wrong-not-yet = Taken back: nothing shows yet that this cell is safe. Follow the lesson first.
wrong-not-a-chord = That is safe, but try a chord: make the move on the ringed number itself.
wrong-not-a-flag = That is safe too, but this step asks for a flag first.
wrong-other-cell = That is safe too, but this step is about another cell.
wrong-other-mine = That is a mine, but this step asks for another move.
wrong-too-soon = That move is sound, but the lesson has more to show first.
wrong-unflag = Taken back: that flag is right, and the lesson builds on it.
wrong-flag-safe = Taken back: that cell is safe, so it takes no flag. Next shows why.
wrong-flag-unsure = Taken back: that cell’s chance of a mine is only { $percent }%. Flag what is certain.

## Puzzles, the editor and the analyser

puzzles = Puzzles
puzzles-campaign = The campaign
puzzles-own = Your packs
puzzles-single = Your puzzles
puzzles-go-on = Play { $name }
puzzles-legend = A tick is solved. A star is solved without a mistake or a hint.
puzzles-progress = { $name }: { $solved } of { $count } solved, { $stars } with a star
pack-gone = This pack’s file is gone.
puzzle-author = By { $name }.
puzzle-needs = It takes { $needs }, and never a guess.
puzzle-allows-guesses = No way by logic alone was found, so a guess is allowed.
reasoning-needs =
    { $grade ->
        [single] one clue at a time
        [pairs] two clues together
        [chains] three or more clues together
       *[counting] the count of mines
    }
puzzle-solvable = Logic clears it. It takes { $needs }. Difficulty: { $difficulty }.
puzzle-nothing-to-do = Every safe cell starts open, so nothing is left to solve.
puzzle-sticks = Logic sticks, with { $count } cells undecided.
puzzle-too-tangled = This is too tangled for the solver, which gave up.
puzzle-solved = Solved
puzzle-flawless = Solved without a mistake or a hint
puzzle-try-for-star = A star takes no mistake and no hint
puzzle-not-counted = Not all its moves were yours, so it is not ticked off
puzzle-next = Next puzzle
refused-guess = Not opened: that would be a guess. Nothing shows yet that the ringed cell is safe.
refused-layout = Here is part of a layout that fits all that shows, and it puts a mine in the ringed cell.
refused-mine = Not opened: what shows already proves that the ringed cell is a mine.
rules-puzzle = This is a puzzle: as long as logic can finish it, a guess is refused.
rules-totals-lines = A figure at the end of a line of cells counts the mines in it. Point at it to see them all.
daily-puzzle = Daily puzzle
calendar = Past days
calendar-earlier = The month before
calendar-later = The month after
calendar-legend = A star was cleared on its day, and counts for the streak. A tick was cleared later.
calendar-day =
    { $date }{ $state ->
        [star] , with a star
        [tick] , with a tick
       *[open] , not solved
    }
calendar-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
keep = Keep
keep-long = Keep this preset
keep-offer = “{ $name }” is not among your presets yet.
kept = It is among your presets now, as { $file }
clipboard = Clipboard
paste = Paste a link or board
paste-short = Paste
paste-empty = it holds no text. Copy a link, a board, a position or a preset first.
paste-needs-file = a pack, a lesson or a theme cannot be pasted. Save it as a .ron file, and open that.
redo = Redo
number = { $value }
editor = Editor
editor-open = Make a puzzle
editor-heading = Make your own
editor-new = New puzzle on this grid
editor-new-short = New puzzle
editor-played = Edit this puzzle
editor-discard = Discard
editor-usual-name = My puzzle
editor-author = Author
editor-word = Its note
editor-begin = Paint some mines, and then the cells that start open.
editor-open-some = Now paint the cells that start open, or let “Make solvable” choose them.
editor-tool =
    { $tool ->
        [Mine] Paint mines
        [Open] Paint cells that start open
        [Silent] Paint cells that show no number
        [Hole] Paint holes in the board
       *[Region] Paint region { $number }. Choose it again for the next
    }
editor-tool-short =
    { $tool ->
        [Mine] Mine
        [Open] Open
        [Silent] Silent
        [Hole] Hole
       *[Region] Region
    }
editor-cell =
    { $kind ->
        [hole] A hole
        [mine] A mine
        [open] Starts open
        [silent] Safe and silent
        [open-silent] Starts open and silent
       *[safe] Safe
    }
editor-make-solvable = Make solvable
editor-trim = Remove spare clues
editor-trim-short = Trim
editor-more = Save and more
editor-try = Try it
editor-trying = Trying { $name }
editor-trial = You are trying your puzzle
editor-back = Back to the editor
editor-save = Save
editor-saved = Saved among your presets, as { $file }
editor-row-totals = Show each row’s total
editor-column-totals = Show each column’s total
editor-scatter = Lay the mines at random
editor-limit = The hardest step, when clues are added or removed
editor-limit-name =
    { $grade ->
        [single] One clue
        [pairs] Two
        [chains] Many
       *[counting] Any
    }
editor-opened =
    Opened { $count } { $count ->
        [one] cell
       *[other] cells
    }{ $best ->
        [yes] , the fewest that will do.
       *[no] . Fewer might do.
    }
editor-opened-none = No more cells are needed.
editor-trimmed = Clues removed: { $covered } covered, { $silenced } silenced.
editor-trimmed-none = No clue can be spared.
editor-not-solvable-yet = Make it solvable first.
editor-breaks-law = These mines break the law that { $law }.
editor-unplayable = It cannot be played yet: { $cause }
editor-refused = That change was not made: { $cause }
editor-cannot-open = The editor cannot open this: { $cause }
editor-too-large = the editor takes boards of up to { $limit } cells
analyser = Analyser
analyser-open = Analyse a position
analyser-begin = Paste a position, or write its numbers here.
analyser-certain = Certain to be safe: { $safe }. Certain to be mines: { $mines }.
analyser-guess = No cell is known to be safe. The best guess is ringed: its chance of a mine is { $percent }%.
analyser-finished = Every safe cell is open.
analyser-estimated = The odds are estimates.
analyser-contradiction = No layout of mines fits this. Check its numbers, and its count of mines.
analyser-write = Write { $label }
analyser-tool-short =
    { $tool ->
        [Reveal] Open
        [Cover] Cover
        [Flag] Flag
       *[Write] Write
    }
analyser-cover = Cover cells
analyser-flag = Place flags
analyser-reveal = Uncover the pasted board
analyser-more = Size, mines
analyser-explain = Explain
analyser-totals = The { $count } totals, with spaces between them. Rows run from the top, and columns from the left.
analyser-cover-all = Cover every cell
analyser-plain = Begin anew with plain rules
analyser-cannot-open = This position cannot be analysed here: { $cause }
analyser-too-large = the analyser takes boards of up to { $limit } cells

## Spoken by a screen reader

speech-welcome = The arrows move, { $open } opens, { $flag } flags, { $around } speaks the neighbours, and { $help } lists every key.
speech-new-game = { $name }. { $size }.
speech-start = Begin at { $place }.
speech-board = Back on the board.
speech-place = column { $column }, row { $row }
speech-layer = { $place }, layer { $layer }
speech-cell = { $face }, { $place }
speech-sentence = { $text }.
speech-separator = {"; "}
speech-covered = Covered
speech-odds = Covered, { $percent }%
speech-goal = The goal
speech-flag = Flag
speech-question = Question mark
speech-number =
    { $count ->
        [0] Empty
       *[other] { $count }
    }
speech-label = { $label }
speech-silent = No number
speech-weight = weight { $weight }
speech-striped = striped
speech-pencil-mine = A mine in pencil
speech-pencil-safe = Safe in pencil
speech-odds-estimated = Covered, about { $percent }%
speech-row = Row { $row }
speech-column = Column { $column }
speech-region = Region { $region }
speech-total = { $name }: total { $count }, flagged { $flags }, covered { $covered }.
speech-breach = That breaks the law that { $law }.
speech-given =
    { $count ->
        [0] No cell is open yet.
       *[other] Open from the start: { $cells }.
    }
speech-visited = Visited
speech-exploded = A mine that went off
speech-mine = Mine
speech-wrong-flag = Wrong flag
speech-surroundings =
    Around it: { $flags ->
        [one] 1 flag
       *[other] { $flags } flags
    }, { $covered } covered.
speech-neighbour = { $direction }: { $face }
speech-up-left = Up left
speech-up = Up
speech-up-right = Up right
speech-left = Left
speech-right = Right
speech-down-left = Down left
speech-down = Down
speech-down-right = Down right
speech-edge = Edge.
speech-no-cursor = Move the cursor onto the board first.
speech-nothing = Nothing changes.
speech-marked =
    { $face }. { $left ->
        [one] 1 mine
       *[other] { $left } mines
    } left.
speech-opened =
    Opened { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }.
speech-hit = A mine!
speech-undone = The last move is undone.
speech-lives = Lives: { $count }.
speech-status =
    { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } and { $safe ->
        [one] 1 safe cell
       *[other] { $safe } safe cells
    } left. { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
speech-time-left = Seconds left: { $seconds }.
speech-walk = You are at { $from }, and the goal is at { $to }.
speech-focus = Look at: { $cells }.
speech-lettered = { $letter } is { $cell }
speech-group = { $letter }’s shaded cells hold { $bound }: { $cells }.
speech-safe = Safe: { $cells }.
speech-mines = Mines: { $cells }.
speech-pencilled-mines = Pencilled as mines: { $cells }.
speech-pencilled-safe = Pencilled as safe: { $cells }.
speech-more = and { $count } more
speech-on = on
speech-off = off
speech-chosen = chosen
speech-done = done
speech-action-on = { $action }: { $name }
speech-step = { $step }: { $label }, now { $value }
speech-field = { $label }, to type in: { $text }
speech-line = the line from { $place }

## Notices

problems = Problems
problems-count =
    { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
problems-note = The last good version stays in play. Mend the file and save it, and this goes away.
problems-none = Everything is mended.
store-set-aside = { $file } could not be read, so the game starts it afresh. The old file is kept as { $aside }
store-unreadable = { $file } cannot be read. It is left as it is, and changes will not be saved.
store-newer = { $file } is from a newer Surefoot. It is left as it is, and changes will not be saved.
store-read-failed = { $file } could not be read: { $reason }
store-unwritable = { $file } could not be saved: { $reason }
storage-refused = The browser’s storage is blocked or full, so this lasts only until the page is closed
link-unusable = This link cannot be played, so here is an ordinary game. { $problem }
link-impossible = A link cannot carry this game, so nothing was copied. Send its replay instead, once it has ended.
file-not-shown = only one game can show at a time, so this one was not started
file-unusable = { $source }: { $cause }
copy-failed = The clipboard cannot be reached. Here it is: { $link }
ruling-undecided = This position is too tangled to judge, so the mines stayed where they lay.
solver-failed = The solver met a fault of its own, and gave no answer. The game goes on.
assets-failed = Surefoot could not load these files:
assets-failed-remedy = Restore them, or delete them so that the game uses its own copies, and start it again.

## Mistakes in files and options. Each follows a file's name and a colon.

did-you-mean = Did you mean `{ $name }`?
choose-from = Choose from: { $names }.
file-missing = there is no such file
file-unreadable = the file cannot be read: { $reason }
file-not-plain = this is no ordinary file that can be read
file-unwritable = the file cannot be written: { $reason }
file-cut-short = the file ends too soon
file-runs-on = the file goes on past its last mine
file-damaged = this is damaged, or was not written by Surefoot
file-newer = this is from a newer Surefoot
at-byte = at byte { $offset }: { $cause }
mine-off-board = a mine lies off the board
mine-repeated = a mine is listed twice
replay-unknown-kind = a replay’s name ends in one of: { $known }
replay-not-this-kind = this is not an { $format } replay
replay-version = version { $version } of { $format } is not known
replay-other-rules = this game was played under other rules than Minesweeper’s
replay-unknown-event = there is no event with the code { $code }
replay-bad-mouse-line = expected a time and a position, as in `1.250 lc (40 20)`
replay-cell-size = the size of a cell is 0
replay-no-events = there are no mouse events in this replay
replay-too-long = the replay has more than the limit of { $limit } events
replay-too-much-work = the game has more moves, or lays more mines again, than a replay of this board may
replay-head-too-large = the game’s name and rules take more than the limit of { $limit } MiB
replay-unpacks-too-large = unpacked, the game is larger than the limit of { $limit } MiB
replay-in-set = game { $number }: { $cause }
replay-set-too-large = a set may have { $games } games, with { $cells } cells and { $events } events in all
replay-lost = This game’s replay is damaged or missing.
format-cannot-hold-board = { $format } holds only plain squares, at most 255 a side. Use .sfr for a replay, or .txt for a board.
format-cannot-hold-game = EVF holds only a game that ends at the first mine, with plain numbers showing, no pencil mark and no move undone. Use .sfr.
convert-no-game = a board has no moves to make a replay of
convert-set = this set holds { $count } games, and a converted file holds one
convert-unknown-kind = the name must end in .sfr or .evf for a replay, or .mbf or .txt for a board
file-too-large = the file is larger than the limit of { $limit } MiB
line-too-long = this line is longer than the limit of { $limit } bytes
kind-export = this is an export. Open it from the game’s menu, or give it to `surefoot records --import`.
kind-replay = this is a replay. Open it in the game, or with `surefoot replay`.
kind-preset = this is a preset. Open it in the game, or give it to `--preset`.
kind-theme = this is a theme. Put it in the `themes` folder, or drop it on the game’s web page.
kind-board = this is a board. Open it in the game, or give it to `--board`.
kind-position = this is a position, which does not say where the mines are. The game and `surefoot solve` analyse it.
kind-foreign = this is a file of the type { $format }, which holds no board, replay or mod
board-link-size = `b` in a board link is 1, 2, 3, or the width and the height in as many digits each
board-link-mines = `m` in this board link should be of length { $count }, in the digits 0 to 9 and a to v. Was the link cut?
file-not-unicode = this is not Unicode text. Save the file as UTF-8.
ron-empty = the file is empty. It should hold fields in round brackets, as in (name: "Mine", …).
ron-unknown-field = there is no field `{ $name }`. { $advice }
ron-unknown-value = there is no value `{ $name }` here. { $advice }
ron-missing-field = the field `{ $name }` is missing
ron-repeated-field = the field `{ $name }` is given twice
ron-expected-decimal = expected a number, such as 0.25
ron-expected-table = expected a table in curly brackets, with a colon after each value
ron-expected-number = expected a whole number in plain digits
ron-not-whole = this takes a whole number, with no fraction or per cent
ron-comma-in-number = a number is written without commas, and any fraction after a full stop
ron-hash-comment = a comment begins with `//`, and not with `#`
ron-semicolon = fields are parted by commas, and not by semicolons
ron-terminal-code = a terminal’s colour code stands here. Copy the text again, without colours.
ron-curly-bracket = RON has round brackets around fields, and not curly ones
ron-wide-mark = `{ $found }` is a full-width mark. Type it with the keyboard set to English.
ron-number-out-of-range = expected a whole number, not below 0 and not this large
ron-expected-text = expected text in straight double quotes, as in "this"
ron-unclosed-text = a double quote is not closed
ron-expected-boolean = expected `true` or `false`
ron-expected-comma = a comma is missing before this
ron-expected-colon = expected a colon between a field's name and its value
ron-expected-name = expected a name, without quotes
ron-field-without-name = the name of a field, and a colon, must come before this list
ron-expected-list = expected a list in square brackets
ron-expected-bracket = expected an opening round bracket
ron-unclosed = a bracket is not closed
ron-trailing = nothing but comments may follow the closing bracket
ron-too-deep = brackets are nested deeper than the limit of { $limit }
ron-other = { $reason }
name-empty = the name is empty
text-too-long = this text is longer than the limit of { $limit } characters
size-side = a side is 1 to { $limit } cells long, not { $side }
size-cells = { $cells } cells are more than the limit of { $limit }
preset-too-many-mines =
    { $cells ->
        [one] 1 cell holds
       *[other] { $cells } cells hold
    } at most { $limit ->
        [one] 1 mine
       *[other] { $limit } mines
    }
preset-too-full-for-opening =
    to leave room for an opening, this board holds at most { $limit ->
        [one] 1 mine
       *[other] { $limit } mines
    }
preset-share = this is a share, from 0.0 to 1.0, such as 0.2 for a fifth
preset-either = give `{ $first }` or `{ $second }`, and not both
extends-alone = `extends` needs the other presets, which are not at hand here
extends-circle = `{ $id }` extends this preset in turn
extends-inherited = `{ $field }` comes from the preset that this one extends, and does not suit it: { $cause }
extends-broken-at = the preset that this one extends has a mistake: { $problem }
table-repeated = the table has { $value } twice. Put all the labels of a value in one list.
preset-density = a density is at least 0.0 and below 1.0, such as 0.2 for a fifth
extends-broken = the preset `{ $id }`, which this one extends, has a mistake
extends-too-deep = a preset has at most { $limit } ancestors
given-for-walker = a walker begins on `from`, so `Given` cannot go with `goal: Cross(…)`
variant-too-large = with tiles, given cells, or numbers, laws or totals of its own, a board has at most { $limit } cells
list-too-long = this list has more than the limit of { $limit } entries
rows-empty = this needs at least one row that is not empty
rows-too-large = this has more than the limit of { $limit } rows or columns
rows-uneven = row { $row } is not as long as the first, and rows that repeat must all be
weights-need-sum = `weights` go only with `counts: Sum`, since the other numbers add nothing up
weights-range = a weight is from −{ $limit } to { $limit }
numbers-too-many = these numbers could have more than the limit of { $limit } values or labels
counts-own-neighbours = `neighbours` goes only with `counts: Sum`. The other numbers have cells of their own to look at.
counts-one-layer = rings and lines of sight lie in one layer, so this cannot go with `layers`
sight-on-tiles = `Sight` needs straight lines, which tiles do not have
sight-on-wrapped-hexagons = on wrapped hexagons the lines of `Sight` would cross one another
straight-line-too-long = this reads whole lines, and on this grid those may have at most { $limit } cells
ring-too-long = this needs a ring of at most { $limit } cells, and some tile touches more
shown-run-lengths = `RunLengths` gives a list and no single value, so it can only be shown `Exact`
shown-modulo = `Modulo` divides by a number from 2 to { $limit }
shown-off-by = `OffBy` takes a number from 1 to { $limit }
table-gap = a number can have the value { $value }, and the table has no label for it
table-too-many-labels = a value has at most { $limit } labels
table-bad-label = `{ $label }` cannot be a label. A label has 1 to { $limit } characters, no square brackets, and no space at an end.
pattern-empty = a pattern needs at least one `*` or `.`
pattern-mark = the pattern has `{ $found }`. Use `*` for a mine, `.` for a safe cell and `-` for anything.
pattern-on-tiles = a pattern needs rows and columns, which tiles do not have. `EachMine` works on any grid.
knight-on-tiles = a knight needs rows and columns, which tiles do not have
law-bad-list = `{ $name }` takes 1 to { $limit } numbers, each from { $least } to { $most }
law-on-mark = `on` has `{ $found }`. Use `#` where the law holds, and `-` where it does not.
law-on-nothing = `on` has no `#`, so this law would hold nowhere
law-says-nothing = this law says nothing. Give it one of { $names }.
law-no-edge = `at_edge` needs an edge, and this board wraps all round
laws-too-much = with this law, the laws together look at more than the limit of { $limit } cells. Try a smaller board.
law-impossible = no layout with this many mines ({ $mines }) obeys this law
laws-impossible = no layout with this many mines ({ $mines }) obeys this law together with those before it
layout-breaks-law = these mines break the law that { $law }
total-repeated = this total is in the list already
region-empty = a region or a line needs at least one cell
region-repeats = this total has { $x },{ $y } twice
region-color = `{ $found }` is no colour. Write it as "#rrggbb" or "#rgb".
tiles-none = `cells` needs at least one polygon
tiles-corners = a polygon has 3 to { $limit } corners
tiles-coordinate = a coordinate is from −{ $limit } to { $limit }
tiles-crossed = this polygon crosses itself. List its corners in their order around it.
tiles-flat = this polygon is flat, and has no room for a number
tiles-parallel = `across` and `down` must lead in two different directions
tiles-too-long = this polygon is more than { $limit } times as long as a usual one is wide
tiles-too-far = the board would be more than { $limit } times as long as a usual cell is wide
tiles-overlap = polygon { $first } overlaps polygon { $second }
tiles-overlap-repeat = polygon { $first } overlaps polygon { $second } of another repeat. Check `across` and `down`.
tiles-too-many-neighbours = this polygon touches more than the limit of { $limit } others
tiles-tangled = the patch lies among more than the limit of { $limit } of its repeats. Bring its polygons closer together.
tiles-width = a row must hold whole patches, of { $count } cells each
preset-no-lives = `Lives` needs at least 1 life
preset-reasoning-alone = `reasoning` grades no-guess boards, so it needs `guessing: Never`
no-fair-board = No board was found that logic alone can clear. Try another first cell, fewer mines, or a roomier board.
ghost-other-rules = a race is run on its ghost’s own board, under its own rules
ghost-no-moves = this game opened no cell, so there is nothing to race
ghost-too-large = a ghost has at most { $cells } cells, { $moves } moves and a day
option-expected-range = expected a range such as 25-30, or 100- for no upper end
no-board-in-range = No board was found with a 3BV from { $least } to { $most }. Try a range that is wider, or nearer to the usual.
preset-3bv-range = a range of 3BV runs from its least to its most, and this board has at most { $limit }
no-fair-board-without-givens = No board was found that logic alone can clear from one cell. Try `first_click: Given`, which always has one.
no-board-in-time = The search for a board could not finish. Try a smaller board, simpler rules, or `reasoning: Pairs`.
no-lawful-board = The search could not find a layout that keeps these rules. Try a smaller board, another number of mines, or looser laws.
no-layout-obeys = No layout with this many mines ({ $mines }) obeys the laws.
no-layout-from-start = No layout that obeys the laws begins at this cell. Try another, or `first_click: Given`.
no-graded-board = No board was found that needs just this reasoning. Try another number of mines, or another grade.
preset-no-offsets = `Offsets` needs at least one step that leads to another cell
preset-offsets-limit = `Offsets` takes at most { $limit } steps, of at most { $reach } cells each way
preset-offsets-on-shape = on a shape this large, `Offsets` takes at most { $limit } steps
preset-shape-size =
    this differs from the `shape`, which is { $side ->
        [one] 1 cell
       *[other] { $side } cells
    } that way. Leave it out.
preset-shape-mark = row { $row } has `{ $found }`. Use `#` for a cell, and `-`, `.` or a space for a hole.
preset-odd-hex = wrapped hexagons need an even number of rows, or the top and bottom would not fit together
preset-logic-needs-clues = logic needs numbers, so `guessing: Never` cannot have `Hidden` clues
preset-underfoot-alone = `Underfoot` needs a walker: add `goal: Cross(…)`
preset-time-limit = a time limit is from 0.001 to { $limit } seconds
preset-end-off-board = { $x },{ $y } is not a cell of the board
preset-end-on-mine = the board has a mine on `from` or `to`
preset-ends-equal = `from` and `to` are the same cell
preset-no-route = no steps lead from `from` to `to`, even with no mines
preset-one-way = with steps that cannot be retraced, `guessing: Never` needs `jump_back: true`
preset-too-full-to-cross =
    to leave room for the walker, this board holds at most { $limit ->
        [one] 1 mine
       *[other] { $limit } mines
    }
options-conflict = These options do not go with the preset’s `{ $field }`: { $cause }
start-is-walkers = this preset’s walker starts at { $x },{ $y }
media-fault = { $file }: { $cause }
media-outside = a theme reads only files inside its own folder
media-not-png = this is not a whole PNG picture
media-not-wav = this is not a whole WAV sound, in mono or stereo
media-picture-limit = a picture is at most { $limit } pixels a side
media-not-a-strip = this should be a strip of { $frames } frames side by side, and { $width }×{ $height } pixels is too narrow for that
media-sound-limit = a sound lasts at most { $limit } seconds
preset-unknown = there is no preset `{ $id }`. { $advice }
theme-unknown = there is no theme `{ $id }`. { $advice }
theme-dropped = this is a theme. Put it in { $folder }, and choose it under Settings.
theme-circular = the theme `{ $id }` ends up extending itself
theme-too-deep = a theme may extend at most { $limit } others
theme-bad-color = a colour is written as "#rrggbb" or "#rgb"
text-bad-header = expected a header such as `9x9/10`, not `{ $found }`
text-no-rows = there is no board here
text-row-is-comment = this looks like a row, but a line that begins with `#` is a comment. Use `*` for a mine, `.` for a safe or covered cell and `-` for a hole.
text-row-count =
    the header asks for { $wanted ->
        [one] 1 row
       *[other] { $wanted } rows
    }, but there { $found ->
        [one] is 1
       *[other] are { $found }
    }
text-row-length =
    this row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the board is { $wanted } wide
text-mine-count =
    the header says { $wanted ->
        [one] 1 mine
       *[other] { $wanted } mines
    }, but there { $found ->
        [one] is 1
       *[other] are { $found }
    }
text-bad-label = no cell can show `{ $found }` under these rules. A label of another preset needs that preset.
text-bad-total = `{ $found }` is no total. After `=` come whole numbers.
text-total-count = the totals here number { $found }, and those of the rules { $wanted }
text-no-totals = these rules have totals, so the line after the header must be `=` and their { $wanted } counts
text-no-safe-cell = a board needs at least one safe cell
text-second-start = a board has at most one `S`
text-bad-board-mark = `{ $found }` is no cell. Use `*` for a mine, `.` for a safe cell, `S` for the start and `-` for a hole.
text-bad-position-mark = `{ $found }` is no cell. Use `.` for covered, `F`, `?`, a count such as `3` or `[12]`, and `-` for a hole.
start-off-board = this is not a cell of the board, which runs from 0,0 to { $x },{ $y }
start-is-given = this game begins on the cells that it gives, and on none that is chosen
start-on-mine = this cell is a mine
option-expected-pair = expected two whole numbers, as in { $example }
option-expected-date = expected a date, as in 2027-01-31
option-expected-number = expected a whole number, 0 or more
link-damaged = this link is damaged, or was cut short. Ask for it again, and copy all of it.
link-newer = this link was made by a newer Surefoot
link-too-large = this link unpacks to more than { $limit } MiB
link-empty = this address names no game
layout-mark = `{ $found }` is no mark of a layout. Write `*` for a mine, `.` for a safe cell, `o` if it starts open, `?` if it is silent, `_` if both, and `-` for a hole.
layout-too-large = a puzzle has at most { $limit } cells
layout-layers = the layout’s { $count } rows cannot be shared equally among so many layers
layout-differs = a puzzle takes its `{ $field }` from its layout, where that is { $found }
layout-mines-stay = a puzzle’s mines stay where they are laid, so it cannot rescue or punish a guess
layout-for-walker = a puzzle is cleared, and cannot be crossed
listed-needs-tiles = `Listed` needs a grid of `Tiles`
listed-wrong = `Listed` needs a list for each of the patch’s { $count } cells, of at most { $limit } places from 0 to { $last }
pack-count = a pack has 1 to { $limit } puzzles
pack-too-large = with this puzzle the pack has more than { $limit } cells, or too many laws to check. Split it in two.
pack-inherited = this puzzle does not go with the `{ $field }` that it inherits: { $cause }
pack-unknown = there is no pack `{ $id }`. { $advice }
pack-no-such-puzzle = the pack `{ $id }` has puzzles 1 to { $count }
option-expected-puzzle = expected a pack and a number, such as first-steps/3
lesson-too-large = a lesson’s board has at most { $limit } cells
kind-pack = this is a pack of puzzles. Open it in the game, or put it in the `packs` folder.
kind-lesson = this is a lesson. Open it from the game’s menu, or put it in the `lessons` folder.
kind-tametsi = this is a level of Tametsi. Open it in the game, or give it to `surefoot convert`.
tametsi-xml = this is not sound XML: { $reason }
tametsi-not-a-level = a level of Tametsi begins with `<PUZZLE>`, and this does not
tametsi-cut = the file ends before its `</PUZZLE>`, so it may have been cut short
tametsi-flag = `{ $field }` is true or false, and not `{ $found }`
tametsi-points = `{ $field }` needs pairs of numbers with commas between them, at least { $count }
tametsi-id = each node needs an `ID` of its own
tametsi-no-node = no node has the id `{ $id }`
tametsi-no-nodes = this level has no `NODE`
tametsi-too-large = such a level may have at most { $limit } nodes
tametsi-unplayable = this level cannot be played here: { $cause }

## The command line

no-display = There is no display to open a window on. Start Surefoot from a desktop, or see `surefoot --help` for what works without one.
display-unreachable = The display cannot be reached. Check DISPLAY or WAYLAND_DISPLAY, or start Surefoot from a desktop.
no-driver = No graphics driver was found. Install a Vulkan, Metal, DirectX 12 or OpenGL driver (on Debian and Ubuntu: mesa-vulkan-drivers).
no-library = The window needs { $library }, which is missing. Install it with your package manager, or run scripts/play.
no-window-built = This Surefoot was built without its window. Build it with the default features.
window-failed = The window stopped with an error. Updating the graphics driver may help.
no-such-command = there is no command or file `{ $name }`. { $advice }
output-failed = The output could not be written: { $reason }
check-nothing = there is no .ron file in this folder
check-preset = ok: { $name }, { $size }
solve-contradiction = No layout of mines fits this position.
solve-exploded = `{ $found }` was read as a mine that went off, and then no layout fits. A covered cell is `.`.
solve-summary = Safe cells (ok): { $safe }. Certain mines (*): { $mines }. The rest show their chance of a mine.
solve-group = { $letter }: { $bound }
solve-move = Open { $cell }.
solve-over = The game is over.
autoplay-report = Won { $wins } of { $games }: { $rate }% (95% interval { $low }% to { $high }%), from seed { $seed }
check-theme = ok: the theme { $name }
check-density = Density: { $percent }%
check-3bv = Typical 3BV: { $median }
check-wins =
    The auto-player wins { $percent }% of { $games ->
        [one] 1 game
       *[other] { $games } games
    } (95% interval { $low }% to { $high }%)
check-too-large-to-play = The auto-player was not tried on a board this large
check-too-slow-to-play = The auto-player finished no game within two seconds
check-no-guess-found = No-guess boards: can be found
check-no-guess-missing = No-guess boards: none from the centre. { $cause }
check-no-guess-slow = No-guess boards: none was found within two seconds
help-about = Minesweeper that is exact under fast hands and moddable with a text editor. With no command it opens the window, on the preset last played.
help-file = A preset or a pack (.ron), a board, a position, a replay, a level of Tametsi or a link to open
help-console = Print the game as text whenever it changes, for scripts and bots
help-preset = The preset to start from; the options below override its fields [default: beginner]
help-size = The board's width and height, each 1 to 1000
help-mines = How many mines, up to one fewer than the cells
help-seed = With the same options and first click, a seed gives the same board everywhere
help-start = Deal at once, as if the first click were on this cell (0,0 is the top left)
help-first-click = The first cell may be a mine, is no mine, or is a zero
help-board = Play the board in this text, MBF or ABF file, in this board link, or in these rows joined by /: * is a mine, . is safe, S marks the start
help-presets = List the presets: the id, then the name
help-check = Check mods, name the line and column of each mistake, and grade puzzles
help-path = Files, or folders of them
help-generate = Print boards as text, each with its start marked S
help-generate-json = Print a line of JSON for each board, with its labels, its totals and the cells that start open
help-count = How many boards, for this seed and those after it
help-guessing = Guesses may be needed; never are; are made safe when forced; or that, and fatal when needless
help-reasoning = The hardest step that a no-guess board needs: one number, two, more, or the total of mines
help-solve = Give the exact odds, the certain cells and a proof for positions
help-positions = Positions as text; without a file they are read from standard input, and answered as they come
help-solve-preset = The preset whose grid the positions are on, if that is not plain squares
help-solve-json = Print one line of JSON for each position
help-explain = Add the simplest proof that a cell is safe
help-move = Add the cell that the auto-player would open
help-autoplay = Let the solver play, and report how often it wins
help-games = How many games, for this seed and those after it
help-daily = The daily board: today’s, or that of this date
help-replay = Play a replay without a window, and print its statistics and review
help-measure-file = A board, a replay or a link
help-measure = Print a board’s 3BV, its ZiNi, and the fewest clicks that clear it
help-cell-size = The width of a cell in pixels, for this run. The window fits the board.
help-bbbv = Deal only boards whose 3BV is in this range, such as 25-30
help-replay-file = A replay: .sfr, .evf, .evfs, .avf, .rmv, .mvf or .rawvf
help-convert = Convert a replay, a board or a level, as the extensions say
help-convert-in = Any replay, a board as MBF, ABF or text, or a level of Tametsi (.puz)
help-convert-out = A replay (.sfr, .evf), a board (.mbf, .txt) or a puzzle (.ron)
help-records = List every finished game, or export or import everything
help-csv = Print CSV
help-export = Write all games, bests, settings and mods to this .surefoot file
help-import = Add what is new in this .surefoot file, or among the replays in this folder
help-lang = The language, in place of the system’s: { $known }
help-json = Print JSON
help-examples =
    Examples:
    {"  "}surefoot --preset expert
    {"  "}surefoot --size 50x30 --mines 300 --first-click opening
    {"  "}surefoot generate --preset expert --seed 7 --count 3
    {"  "}surefoot check my-preset.ron

    Settings, games and your own presets/ are in the platform's data folder, or in SUREFOOT_HOME.
    The exit status is 0 for success, 1 for input that cannot be used, and 2 for a wrong call.
check-lesson = ok: the lesson { $name }
check-pack = ok: the pack { $name }. Puzzles: { $count }
check-undecided = Each # may be a mine or safe:
check-undecided-tiles = These cells, counted from 0, may be mines or safe: { $cells }
check-other-grade =
    `reasoning` says { $stated }, but { $found ->
        [none] logic does not clear this puzzle. Take it out to see where logic sticks.
       *[other] this puzzle’s grade is { $found }
    }
convert-tametsi = a level of Tametsi converts only to a puzzle, whose name ends in .ron
help-puzzle = A puzzle of a pack, such as first-steps/3 or FILE.ron/3
help-daily-puzzle = The daily puzzle of today, or of this date
help-link = The game that a link names or carries

## The web page. These are shown before the game has loaded, so they are single lines with no arguments.

page-description = Minesweeper that is exact under fast hands and moddable with a text editor.
page-title = Surefoot
page-board = Minesweeper board
page-screen = On screen
page-loading = Loading…
page-no-script = Surefoot needs JavaScript. Turn it on for this page, and reload.
page-no-webgl = This browser offers no WebGL2. Turn on hardware acceleration in its settings, or try a current Firefox, Chrome or Safari.
page-download-failed = The game could not be downloaded. Check the connection, and try again.
page-context-lost = The browser took the graphics away, which it does when memory runs short. Your game and your records are safe.
page-crashed = Surefoot has met a fault of its own. Your game and your records are safe.
page-reload = Try again
page-copy = Copy this link:
page-choose-file = Choose a file…
page-cancel = Cancel
page-paste = Paste a link, a board or a position:

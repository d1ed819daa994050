export const HELP = {
  longbar: `Longbar: classic falling blocks by the NES rules, alone or against friends on a LAN.

Usage: longbar [COMMAND] [OPTIONS]

With no command, it opens the game.

Commands:
  serve      Run a room with no window, for players in a browser
  cpu        Bring CPU players into a room, or print the replay of a CPU's game
  review     Grade each placement of a replay, and show the worst moments
  verify     Play replays again and check the results that they claim
  simulate   Run game scripts and print what happens on each frame
  drop       Solve the drop puzzle: how high does a list of pieces stack?

Options:
  -h, --help      Show this help or, after a command, the command's own
  -v, --version   Show the version

Examples:
  longbar
  longbar serve --port 8000
  longbar verify final.longbar
  longbar simulate games.jsonl
  echo I0,I4,Q8 | longbar drop`,

  serve: `Usage: longbar serve [--port N] [--host ADDRESS] [--pin PIN] [--state FILE]
                     [--format FORMAT] [--players N] [--results FILE] [...]

Runs a room with no window and prints its http:// address. Whoever opens that
address plays or watches, and whoever has been there longest sets the options.
Add /screen to the address for an audience. Ctrl+C stops it.

Options:
  --port N         The port to listen on, 7777 by default; 0 picks a free one
  --host ADDRESS   Listen on this address of the machine only
  --pin PIN        Let in only those who give this PIN
  --state FILE     Keep the room in this file, and carry on with the room that is
                   there: its options, members, standings and series scores
  --results FILE   Write the table and the matches as JSON, after each game

Options of a new room, which a room from --state does not take:
  --format FORMAT      winner-stays (default), race, knockout or round-robin
  --players N          Start once so many have joined, 2 to 32. Without it, the
                       host starts the event
  --level N            The start level, 0 (default) to 29
  --first-to N         The wins that take a match, 1 (default) to 5
  --final-first-to N   The same for the final of a knockout
  --seeding HOW        random (default), qualifier, or hand: in order of arrival
  --races N            How many races make the cup, 1 (default) to 10
  --pairs N            The pairs of seats in winner-stays, 1 (default) to 16
  --minutes N          A time limit for each game, 1 to 120
  --title TEXT         The title that the screen shows

Examples:
  longbar serve
  longbar serve --port 8000 --pin 4821
  longbar serve --state party.json
  longbar serve --format knockout --players 8 --level 18 --results cup.json
  longbar serve --host 127.0.0.1 --port 0`,

  cpu: `Usage: longbar cpu --join ADDRESS [--count N] [--strength N] [--pin PIN]
       longbar cpu --seed SEED [--level N] [--strength N] [--cap halt|double]

Brings CPUs into a room. They play in real time, are always ready, and reconnect
as any guest does. It runs until the room closes; Ctrl+C takes them out.

Without --join, it plays one game by the NES rules at once, and prints its replay.

Options:
  --join ADDRESS   The room, as its host sees it
  --count N        How many, 1 (default) to 64
  --strength N     From 1, a beginner, to 5; 2 by default
  --pin PIN        The room's PIN, if it has one
  --seed SEED      Six hex digits, which fix the pieces
  --level N        The start level, 0 (default) to 29
  --cap EFFECT     At level 39, halt the game or double its speed

Examples:
  longbar cpu --join 192.168.1.20:7777
  longbar cpu --join localhost --count 11 --strength 3`,

  review: `Usage: longbar review [--json] [FILE...]

Grades each placement of each player against the best one that the player's own
hands could have reached. It prints the accuracy, from 0 to 100, and the worst
moments beside the better placements. With no file, it reads standard input.

Options:
  --json   One line for each player, with every placement

Examples:
  longbar review final.longbar
  longbar cpu --seed A08809 --level 18 --strength 3 | longbar review --json`,

  verify: `Usage: longbar verify FILE...

Plays each replay through the engine and prints its result. The exit status is 1
if a replay cannot be read, or if a result differs from the one that it claims.
With no file, or with -, it reads one replay from standard input.

Examples:
  longbar verify final.longbar
  longbar verify round-1.longbar round-2.longbar`,

  simulate: `Usage: longbar simulate [FILE...]

Runs game scripts by the NES rules and prints a log of each spawn, move, landing
and ending, with its frame. It reads one JSON object a line, from the files or
from standard input (-).

Keys:
  name     The title of the log (required)
  inputs   Runs of frames, such as "20DB 3." (required). The buttons are L, R,
           D (down), A (clockwise) and B (counter-clockwise); . is none
  pieces   The pieces in order, such as "SOJL" (required, unless there is a seed)
  seed     Six hex digits that deal the pieces and the mode B field
  field    Rows of # and . down to the floor, joined by /, or - (default) for none
  region   "ntsc" (default) or "pal"
  mode     "A" (default) or "B"
  level    The start level, 0 (default) to 29
  height   How high a seed's mode B field is, 0 (default) to 5
  phase    The console's frame counter at the start, 0 (default) to 3
  held     The buttons held on frame 0; . by default
  lines    Lines already cleared, 0 (default) to 9999. With the start level,
           they set the level on frame 0
  cap      A level cap for mode A, such as {"level":39,"effect":"halt"}. The
           effect "halt" ends the game, and "double" drops two rows a frame
  dasOnly  true limits tapping to the speed of auto-shift; false by default

Examples:
  longbar simulate games.jsonl
  echo '{"name":"tap","pieces":"TJ","inputs":"1L 1. 1A"}' | longbar simulate`,

  drop: `Usage: longbar drop [--show] [FILE...]

Reads one game a line, from the files or from standard input (-), and prints the
height of each final stack. A game is a list such as I0,I4,Q8: each entry is a
shape and the column of its leftmost cell, 0 to 9. Pieces fall straight down,
and full rows are removed.

Shapes:
  Q (or O)   Z     S     T     I      L    J
  ##         ##.   .##   ###   ####   #.   .#
  ##         .##   ##.   .#.          #.   .#
                                      ##   ##

Options:
  --show   Draw each final field under its height

Examples:
  echo I0,I4,Q8 | longbar drop
  echo L0,J2,L4,J6,Q8 | longbar drop --show
  longbar drop games.txt > heights.txt`,
} as const;

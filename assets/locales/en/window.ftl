## Common words

back = Back
cancel = Cancel
close = Close
copy = Copy
delete = Delete
fewer = Fewer: { $what }
more = More: { $what }

## Starting and stopping

start-no-display = Sea Battle has no screen to open its window on: neither DISPLAY nor WAYLAND_DISPLAY is set. The subcommands work without one; see seabattle --help.
start-no-renderer = Sea Battle could not open its window with either renderer. Check that the display is working, and update the graphics driver. The details are in { $log }
start-crashed = Sea Battle has gone wrong and has to close. Your game is autosaved: start again and choose Continue. The details are in { $log }

## Menus

menu-game = Game
menu-edit = Edit
menu-view = View
menu-sound = Sound
menu-help = Help
command-new-game = New game…
command-open = Open…
command-save = Save
command-save-as = Save as…
command-print = Print…
command-hint = Hint
command-resign = Resign
command-home = Start screen
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-copy = Copy the layout
command-paste = Paste a layout
command-zoom-in = Larger text
command-zoom-out = Smaller text
command-zoom-reset = Usual text size
command-how-to-play = How to play
command-keys = Keys
command-about = About
zoom-largest = The text is as large as this window allows. In a larger window it grows.
view-rings = Rings around sunk ships
animation-normal = Normal animation
animation-fast = Fast animation
animation-off = No animation
theme-system = Theme of the system
theme-paper = Exercise book
theme-blueprint = Blueprint
language-system = Language of the system
sound-mute = Mute
sound-volume = Volume

## Files

files-open = Open a game
files-save = Save the game
files-kind = Sea Battle games
files-saved = Saved as { $path }
files-name = File name or path
files-up = Up
files-save-here = Save here
files-open-this = Open
files-replace-question = Replace the file?
files-exists = { $path } is there already.
files-replace = Replace

## The start screen

start-continue = Continue
start-new-game = New game
start-computer = Against the computer
start-computer-detail = Choose the level and the rules
start-one-screen-detail = Take turns on this computer
start-paper = With someone on paper
start-paper-detail = Across the table or by phone
start-network = Over the network
start-network-detail = Host a game or join one
start-practice-detail = Place a fleet and have it rated
start-drills-detail = Puzzles for beginners
start-layouts-detail = Fleets that you have kept
start-print-detail = Grids for playing on paper
start-record-detail = Wins and best games
start-help-detail = The rules in six pictures
start-unfinished = Unfinished games
start-time-format = %b %-d, %H:%M
start-shots = { $shots } { $shots ->
        [one] shot
       *[other] shots
    } fired
start-in-use = Open in another window
start-delete = Delete the game: { $game }
start-delete-question = Delete this game?

## A new game

mode-against = Opponent: { $level }
mode-computer = The computer
mode-one-screen = Two at one screen
mode-paper = Someone on paper
mode-computer-on-paper = I play on paper
mode-network = Host on the network
about-computer = It never sees your ships: only its own shots and your answers.
about-one-screen = You place your fleets in turn. In the battle nobody needs to look away.
about-paper = The program is your sheet. Your opponent has a paper one.
about-computer-on-paper = Draw your ships on a printed sheet. The computer calls its shots and answers yours.
about-network = You get an invitation to give to the other player.
about-practice = No opponent and no clock: place a fleet and see how good it is.
about-cadet = Fires almost anywhere. Good for a first game.
about-sailor = Finishes a wounded ship, but wastes some shots.
about-captain = Never wastes a shot.
about-admiral = Works out how you place your ships, and hides his own well.
new-who = Who plays
new-level = Level
new-names = Names
new-your-name = Your name
new-their-name = Opponent's name
new-starter = Who starts
new-by-lot = By lot
new-rules = Rules
new-checking = Checking that the fleet fits…
new-start = Start
form-columns = Columns
form-rows = Rows
form-spacing = Touching
form-extra-shot = Another shot after a hit
form-announce-length = Tell a sunk ship's length
form-letters = Letters:
form-letters-on-rows = Letters on the rows
form-word = A word with enough different letters
form-word-example = BLACKHORSE

## The battle

board-shots-of = { $name }'s shots

## Over the network

join = Join
join-host-title = Invite someone
join-host-text = Choose the rules and get an invitation. Both computers must be on one home or school network.
join-host = Host a game
join-title = I have an invitation
join-text = Type or paste the 20 letters and digits that the host sees.
join-invitation = Invitation
join-address = Address (optional)
join-address-text = An address is needed only over a VPN or a forwarded port: name or name:port.
join-connecting = Connecting…
join-offer = { $name } offers these rules
join-column-letters = Letters on the columns: { $letters }
join-row-letters = Letters on the rows: { $letters }
join-accept = Accept
join-decline = Decline
lobby-title = Your invitation
lobby-text = Read it out or send it to the other player. They choose Over the network on the start screen and enter it.
lobby-address = This computer is at { $address }
lobby-other-address = This computer is on several networks. If the guest cannot connect, choose another address and give the new invitation.
lobby-waiting = Waiting for the guest…
lobby-guest-reading = The guest is here and is reading the rules…
lobby-copied = The invitation is copied.
apart-waiting = Waiting for the other computer; no move is lost. { $cause }
apart-host = If the guest does not come back, give them this fresh invitation:
apart-guest = The game keeps trying. If the host shows a fresh invitation, enter it:
apart-other-game = That invitation is for another game.

## Practice

practice-rules = Rules…

## Review and record

record-title = Record
record-empty = No game has been finished yet. Give your name on the new-game screen, and your results are kept under it.
record-about = Best and average are the shots that it took to sink a whole fleet.
record-no-name = No name
record-games = Games
record-wins = Wins
record-best = Best
record-average = Average
record-person = A person
record-hinted = { $against }, with hints
record-reset = Reset
record-reset-question = Reset this record?
record-reset-consequence = All the results under “{ $name }” are erased.

## Printing

print-title = Print
print-blank = Blank sheets
print-random = With random fleets
print-edited = With my layout
print-record = This game
print-paper = Paper
print-language = Language
print-per-page = Sheets a page
print-pages = Pages
print-rules-line = Rules in a line
print-legend = Legend
print-preview = Preview of the first page
print-cell = Cells of { $size } mm. { $note }
print-two-sheets = A game takes two sheets.
print-page-each = Each page is for one player.
print-other-board = Your layout is for another board or fleet.
print-take-nearest = Use { $sheets }
print-print = Print it
print-save = Save PDF…
print-opened = The PDF is open in your viewer; print it from there. The file is { $path }
print-no-viewer = No PDF viewer opened. The file is { $path }

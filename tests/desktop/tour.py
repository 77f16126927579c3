"""Goes through every view in a real window and photographs it. tour.sh runs it."""

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

from window import ENABLED, FOCUSABLE, Window, screen_reader_bus

SAMPLES = Path(__file__).parents[1]
# The window in points, and the pixels to a point.
SCREENS = {"small": ((800, 600), 1), "large": ((1920, 1080), 1), "dense": ((800, 600), 2)}
NAMES = {"en": ("The Blue Squadron", "Red Admirals"), "ru": ("Синяя эскадра", "Красные адмиралы")}
LETTERS = {"en": "ABCDEFGHIJ", "ru": "АБВГДЕЖЗИК"}
LARGEST_RULES = """(columns: 15, rows: 15, fleet: [6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1],
    touching: Never, extra_shot: true, announce_length: true, letters: Latin, letters_on: Columns)"""


class Tour:
    def __init__(self, options, work):
        self.options, self.work, self.bus = options, work, screen_reader_bus()

    def open(self, save=None, new_game="", stored=()):
        options, data = self.options, Path(tempfile.mkdtemp(dir=self.work))
        size, scale = SCREENS[options.screen]
        one, two = NAMES[options.language]
        (data / "settings.ron").write_text(
            f"""(format: "seabattle-settings", version: 1, content: (theme: {options.theme.title()}, window: {size},
                new_game: (starter: One, names: (one: "{one}", two: "{two}"), {new_game})))"""
        )
        for name in stored:
            shutil.copy(SAMPLES / "data/v1" / name, data)
        command = [options.program, "--lang", options.language, "--listen", "127.0.0.1"]
        command += [shutil.copy(SAMPLES / "saves/v1" / f"{save}.ron", data)] if save else []
        # Without a portal or zenity, the game shows its own file dialog.
        environment = {"SEABATTLE_DATA_DIR": str(data), "WINIT_X11_SCALE_FACTOR": str(scale), "PATH": ""}
        return Window(command, environment, self.bus, options.language, options.input == "keyboard")

    def see(self, window, name):
        window.photograph(self.options.folder / f"{self.part}-{self.pictures:02}-{name}.png")
        self.pictures += 1

    def cell(self, column, row):
        return f"{LETTERS[self.options.language][column - 1]}{row}"

    def take(self, part):
        self.part, self.pictures = part, 0
        try:
            getattr(self, part)()
        except TimeoutError as awaited:
            print(f"{part}: FAILED after {self.pictures} pictures, waiting until {awaited}", flush=True)
            return False
        print(f"{part}: {self.pictures} pictures", flush=True)
        return True

    def menus(self):
        with self.open() as window:
            self.see(window, "start")
            for menu in ["game", "edit", "view", "sound"]:
                window.use(f"menu-{menu}")
                self.see(window, f"menu-{menu}")
                window.press("Escape")
            for way in [["menu-help", "command-about"], ["command-how-to-play"], ["logbook-title"], ["layouts-title"]]:
                window.use(*way)
                self.see(window, way[-1])
                window.use("back")
            window.press("F1")
            self.see(window, "keys")

    def computer(self):
        with self.open() as window:
            window.use("start-computer")
            self.see(window, "new-game")
            window.use("new-house-rules", "preset-custom")
            self.see(window, "custom-rules")
            window.use(*["(?=<fewer>).*<form-rows>"] * 5, *["(?=<fewer>).*<form-columns>"] * 3, "form-letters")
            self.see(window, "rules-refused")
            window.press("Escape")
            window.use("preset-classic", "new-place-fleet")
            self.see(window, "placing")
            window.choose("board-my-ships", self.cell(2, 2))
            window.choose("board-my-ships", self.cell(2, 2))
            window.choose("board-my-ships", self.cell(6, 3))
            self.see(window, "bad-spot")
            window.press("Escape")
            window.use("place-finish", "place-to-battle")
            for column, row in [(3, 3), (6, 5), (4, 7)]:
                window.find("headline-your-turn")
                window.choose("board-my-shots", self.cell(column, row))
            window.find("headline-your-turn")
            window.choose("board-my-shots", self.cell(4, 7))
            self.see(window, "repeated-shot")
            window.use("command-hint")
            window.find("<hint-best>.*")
            self.see(window, "hint")
            window.use("command-resign")
            self.see(window, "resign")
            window.use("cancel", "command-home", "mode-practice", "place-random", "command-home")
            self.see(window, "unfinished")
            window.use("start-unfinished", "start-delete")
            self.see(window, "delete")

    def ending(self):
        with self.open("computer-over", stored=["records.ron"]) as window:
            window.find("end-rematch")
            self.see(window, "won")
            window.use("review-title", "review-next-poor")
            window.find("review-explained")
            self.see(window, "review-retry")
            window.use("review-show-answer")
            self.see(window, "review")
            window.use("back", "end-print")
            self.see(window, "print-game")
            window.use("command-home", "logbook-title")
            self.see(window, "record")
            window.use("logbook-tallies", "logbook-reset")
            self.see(window, "reset")

    def largest(self):
        with self.open(new_game=f"rules: {LARGEST_RULES}") as window:
            window.use("start-play")
            self.see(window, "placing")
            window.use("place-random", "place-to-battle")
            window.find("headline-your-turn")
            window.choose("board-my-shots", self.cell(3, 3))
            self.see(window, "battle")
            window.use("command-resign", "resign-yes")
            self.see(window, "resigned")
            window.use("review-title")
            window.find("review-explained")
            self.see(window, "review")
            window.use("menu-game", "<command-print>.*", "print-sheets", "4")
            self.see(window, "print")

    def practice(self):
        with self.open(stored=["layouts.ron"]) as window:
            window.use("mode-practice")
            self.see(window, "empty")
            window.use("place-random", "rating-improve")
            window.find("<improve-found>|<improve-none>")
            self.see(window, "rated")
            window.use("rating-keep")
            self.see(window, "keep")
            window.use("rating-keep-it", "rating-watch", "watch-fast")
            self.see(window, "watch")
            window.use("back", "layouts-title", "<delete>: .*")
            self.see(window, "layouts")
            window.use("command-home", "print-title", "print-random")
            self.see(window, "print")

    def drills(self):
        with self.open() as window:
            window.use("drills-title")
            self.see(window, "mistake")
            ship = window.find("<drills-mistake>, .*: <cell-ship>").name
            window.choose("drills-mistake", re.search(r", (\w+):", ship)[1])
            self.see(window, "answered")
            window.use("drills-crowded", "drills-hard")
            self.see(window, "crowded")
            window.use("drills-give-up")
            self.see(window, "solution")

    def two(self):
        with self.open(new_game="mode: OneScreen") as window:
            window.use("start-play")
            self.see(window, "curtain")
            window.use("curtain-open", "place-random")
            self.see(window, "placing")
            window.use("place-done", "curtain-open", "place-random", "place-to-battle")
            window.choose(f".*{NAMES[self.options.language][0]}", self.cell(3, 3))
            self.see(window, "battle")
            window.use("battle-peek")
            self.see(window, "peek-curtain")
            window.use("curtain-open")
            self.see(window, "peek")
            window.use("curtain-hide", "command-resign", "resign-yes")
            self.see(window, "over")

    def paper(self):
        with self.open(new_game="mode: Paper") as window:
            window.use("start-play", "place-random", "place-to-battle")
            window.choose("board-my-shots", self.cell(3, 3))
            self.see(window, "call")
            window.use("2 · .*")
            window.choose("board-my-ships", self.cell(5, 5))
            self.see(window, "say")
            window.choose("board-my-shots", self.cell(4, 4))
            window.use("2 · .*")
            self.see(window, "impossible")
            window.use("1 · .*", rf"1\. .*{self.cell(3, 3)} .*")
            self.see(window, "mend")
            window.use("cancel", "paper-void")
            self.see(window, "void")
            window.use("paper-void-yes")
            self.see(window, "voided")
            window.use("paper-check")
            self.see(window, "reveal")
        with self.open(new_game="mode: ComputerOnPaper(Captain)") as window:
            window.use("start-play")
            window.choose("board-my-shots", self.cell(3, 3))
            window.find("headline-fires")
            self.see(window, "computer-calls")

    def network(self):
        with self.open() as host, self.open() as guest:
            host.activate()
            host.use("start-together", "start-network", "join-host", "new-place-fleet")
            invitation = host.find(r"\w{4,5}([- ]\w{4,5})+(?<!\D{9})").name
            self.see(host, "lobby")
            guest.activate()
            guest.use("start-together", "start-network", "join")
            self.see(guest, "join")
            guest.fill("join-invitation", invitation)
            guest.use("join")
            guest.find("join-offer")
            self.see(guest, "offer")
            guest.fill("new-your-name", NAMES[self.options.language][1])
            guest.use("join-accept", "place-random", "place-to-battle")
            self.see(guest, "waiting")
            host.activate()
            host.use("place-random", "place-to-battle")
            host.find("<headline-your-turn>|<headline-turn>")
            self.see(host, "battle")
            host.process.kill()
            guest.activate()
            guest.find("<apart-waiting>.*")
            self.see(guest, "guest-apart")
        for save in ["network-placing", "network-battle", "network-over", "network-disputed"]:
            with self.open(save) as window:
                window.find("command-home")
                self.see(window, save)

    def files(self):
        with self.open("computer-battle") as window:
            window.find("command-resign")
            for picture in ["saved", "replace"]:
                window.press("ctrl+shift+s")
                window.fill("files-name", f"{self.work}/game")
                window.use("files-save-here")
                self.see(window, picture)
            window.use("cancel")
            self.see(window, "dialog")
            window.use("cancel", "menu-game", "<command-open>.*")
            window.fill("files-name", f"{self.work}/missing.ron")
            window.use("files-open-this")
            window.find("close", ENABLED | FOCUSABLE)
            self.see(window, "trouble")
            window.use("close")


PARTS = ["menus", "computer", "ending", "largest", "practice", "drills", "two", "paper", "network", "files"]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("program", type=Path)
parser.add_argument("folder", type=Path, help="for the pictures")
parser.add_argument("--language", choices=NAMES, default="en")
parser.add_argument("--theme", choices=["paper", "blueprint"], default="paper")
parser.add_argument("--screen", choices=SCREENS, default="small")
parser.add_argument("--input", choices=["mouse", "keyboard"], default="mouse")
parser.add_argument("--parts", choices=PARTS, nargs="+", default=PARTS)
options = parser.parse_args()
options.program = options.program.resolve()
options.folder.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as work:
    tour = Tour(options, work)
    failed = [part for part in options.parts if not tour.take(part)]
sys.exit(1 if failed else 0)

//! Grids in the forms that people publish. Each form must read, and none may be misread.

use crate::support::*;
use seabattle::rules::*;

/// It leaves the first row and the last column empty, and no turn or flip of it is the same.
const SHIPS: &str = "a2-a5 c2-e2 g4-i4 c4-c5 e6-e7 h9-i9 i2 a8 c10 g7";
const LATIN: &str = "ABCDEFGHIJ";

pub type Cells = Vec<Vec<String>>;

fn sample() -> Fleet {
    fleet(Setup::default(), SHIPS)
}

pub fn read(text: &str) -> Result<Fleet, LayoutError> {
    read_layout(text, Setup::default(), &Notation::latin(Size::CLASSIC))
}

#[track_caller]
fn assert_reads(text: &str) {
    assert_eq!(read(text), Ok(sample()), "\n{text}");
}

fn cells_by(size: Size, sign: impl Fn(Cell) -> String) -> Cells {
    let row = |y| (0..size.columns()).map(|x| sign(Cell::new(x, y).unwrap())).collect();
    (0..size.rows()).map(row).collect()
}

pub fn signs_of(size: Size, ships: CellSet, ship: &str, water: &str) -> Cells {
    cells_by(size, |cell| if ships.contains(cell) { ship } else { water }.to_owned())
}

fn signs(ship: &str, water: &str) -> Cells {
    signs_of(Size::CLASSIC, sample().cells(), ship, water)
}

/// Each row is given its number and its cells.
fn rows(cells: &Cells, between: &str, row: impl Fn(usize, String) -> String) -> String {
    let lines: Vec<String> = (1..).zip(cells).map(|(number, cells)| row(number, cells.join(between))).collect();
    lines.join("\n")
}

fn bare(cells: &Cells, between: &str) -> String {
    rows(cells, between, |_, row| row)
}

fn spaced(letters: &str, between: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(between)
}

fn labelled(cells: &Cells) -> String {
    format!("   {}\n{}", spaced(LATIN, " "), rows(cells, " ", |number, row| format!("{number:>2} {row}")))
}

pub fn transposed(cells: &Cells) -> Cells {
    (0..cells[0].len()).map(|x| cells.iter().map(|row| row[x].clone()).collect()).collect()
}

fn trimmed(text: &str) -> String {
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn any_two_signs_are_ship_and_water() {
    let pairs = [
        ("B", "w"),
        ("0", "1"),
        ("⬜", "⬛"),
        ("⬛", "⬜"),
        ("🟩", "🟦"),
        ("⛴️", "💧"),
        ("🏴‍☠️", "🐟"),
        ("@", "^"),
        ("口", "〇"),
        (".", "#"),
        ("К", "о"),
        ("=", "≈"),
        ("X", "?"),
        ("８", "０"),
    ];
    for (ship, water) in pairs {
        for between in ["", " "] {
            assert_reads(&bare(&signs(ship, water), between));
        }
    }
    for (ship, water) in [("[]", "  "), ("[]", ".."), ("##", "~~"), ("<>", ". "), ("██", "  "), ("###", "...")] {
        assert_reads(&rows(&signs(ship, water), "", |_, row| format!("|{row}|")));
    }
    for (ship, water) in [("[#]", "[_]"), ("(o)", "( )"), ("[■]", "[ ]")] {
        assert_reads(&bare(&signs(ship, water), ""));
        assert_reads(&rows(&signs(ship, water), " ", |number, row| format!("{number}: {row}")));
    }
    for (ship, water) in [("TRUE", "FALSE"), ("ship", "water"), ("да", "нет"), ("-1", "0")] {
        assert_reads(&bare(&signs(ship, water), ";"));
    }
}

#[test]
fn each_ship_may_have_a_sign_of_its_own() {
    let fleet = sample();
    let by_ship = |water: &str, sign: &dyn Fn(usize, Ship, Cell) -> String| {
        cells_by(Size::CLASSIC, |cell| {
            let found = fleet.ships().iter().enumerate().find(|(_, ship)| ship.cells().contains(cell));
            found.map_or(water.to_owned(), |(index, &ship)| sign(index, ship, cell))
        })
    };
    assert_reads(&labelled(&by_ship("0", &|_, ship, _| ship.length().to_string())));
    assert_reads(&bare(&by_ship("0", &|index, _, _| (index + 1).to_string()), ", "));
    assert_reads(&bare(&by_ship(".", &|index, _, _| "KLMNOPQRST"[index..=index].to_owned()), ""));
    let piece = |_, ship: Ship, cell| {
        let [first, middle, last] =
            if ship.direction() == Direction::Across { ["<", "=", ">"] } else { ["^", "#", "v"] };
        match (cell == ship.start(), cell == ship.end()) {
            (true, true) => "o",
            (true, false) => first,
            (false, true) => last,
            (false, false) => middle,
        }
        .to_owned()
    };
    assert_reads(&bare(&by_ship("~", &piece), " "));
}

#[test]
fn signs_tell_touching_ships_apart_but_hits_do_not() {
    let touching = setup("5x5", "3,2", Spacing::Any);
    let read = |top: &str| read_layout(&format!("{top}{}", "\n.....".repeat(4)), touching, latin(touching).notation());
    assert_eq!(read("DDCCC"), Ok(fleet(touching, "a1-b1 c1-e1")));
    assert_eq!(read("33322"), Ok(fleet(touching, "a1-c1 d1-e1")));
    assert_eq!(read("SSXXX"), Err(LayoutError::Ambiguous));
}

#[test]
fn a_game_in_progress_gives_its_fleet() {
    let hits = cells("a2 a3 i2 e7");
    let misses = cells("b7 j1 f10 g10 d9");
    for [ship, water, hit, miss] in [
        ["S", ".", "X", "o"],
        ["#", "~", "*", "·"],
        ["#", ".", "x", "*"],
        ["O", "~", "X", "M"],
        ["🚢", "🌊", "💥", "⚪"],
        ["■", "□", "X", "T"],
    ] {
        let sign = |cell| match (hits.contains(cell), misses.contains(cell), sample().cells().contains(cell)) {
            (true, ..) => hit,
            (_, true, _) => miss,
            (.., true) => ship,
            _ => water,
        };
        assert_reads(&labelled(&cells_by(Size::CLASSIC, |cell| sign(cell).to_owned())));
    }
}

#[test]
fn a_miss_does_not_stand_in_for_a_missing_ship() {
    let missing = || FleetError::Missing(length(1)).into();
    for (miss, cause) in
        [("M", missing()), ("·", missing()), ("o", LayoutError::GridSigns), ("2", LayoutError::GridSigns)]
    {
        let mut cells = signs("#", "~");
        cells[6][6] = miss.to_owned();
        assert_eq!(read(&labelled(&cells)), Err(cause), "{miss}");
    }
}

#[test]
fn labels_decide_what_the_cells_are_called() {
    let cells = signs("X", ".");
    let letters = spaced(LATIN, " ");
    let letter = |number: usize| &LATIN[number - 1..number];
    let upward: Cells = cells.iter().rev().cloned().collect();
    let mirrored: Cells = cells.iter().map(|row| row.iter().rev().cloned().collect()).collect();
    let turned = transposed(&cells);
    let turned_upward: Cells = turned.iter().rev().cloned().collect();
    for header in ["  1 2 3 4 5 6 7 8 9 10\n", "  0 1 2 3 4 5 6 7 8 9\n", "  1 2 3 4 5 6 7 8 9 0\n", ""] {
        assert_reads(&format!("{header}{}", rows(&turned, " ", |number, row| format!("{} {row}", letter(number)))));
    }
    let by_letter = |number: usize, row| format!("{}|{row}|", letter(11 - number).to_lowercase());
    assert_reads(&format!("{}\n  12345678910", rows(&turned_upward, "", by_letter)));
    assert_reads(&rows(&turned, " ", |number, row| format!("{row}  {}", letter(number))));
    assert_reads(&format!("{{{}}}", rows(&turned, ",", |number, row| format!("\"{}\": [{row}],", letter(number)))));
    assert_reads(&format!("1 2 3 4 5 6 7 8 9 10\n{}", bare(&turned, " ")));
    assert_reads(&format!("{}\n   {letters}", rows(&upward, " ", |number, row| format!("{:>2} {row}", 11 - number))));
    assert_reads(&rows(&upward, "", |number, row| format!("{}{row}", 10 - number)));
    assert_reads(&rows(&upward, " ", |number, row| format!("{:02}: {row}", 11 - number)));
    assert_reads(&format!("  J I H G F E D C B A\n{}", rows(&mirrored, " ", |number, row| format!("{number} {row}"))));
    assert_reads(&format!(
        "  0 1 2 3 4 5 6 7 8 9\n{}",
        rows(&cells, " ", |number, row| format!("{} {row}", number - 1))
    ));
    let keycap = |number: usize| if number == 10 { "🔟".to_owned() } else { format!("{number}\u{fe0f}\u{20e3}") };
    let emoji = transposed(&signs("🚢", "🟦"));
    let flag_letter = |number: usize| char::from_u32('🇦' as u32 + number as u32 - 1).unwrap();
    let header: String = (1..=10).map(keycap).collect();
    assert_reads(&format!("⬛{header}\n{}", rows(&emoji, "", |number, row| format!("{}{row}", flag_letter(number)))));
}

#[test]
fn a_word_over_the_columns_is_the_lettering() {
    for (word, lettering) in [
        ("СНЕГУРОЧКА", Lettering::Snegurochka),
        ("абвгдеєжзи", Lettering::Ukrainian),
        ("АБВГДЕЖЗИЙ", Lettering::Word("АБВГДЕЖЗИЙ".into())),
        ("BLACKHORSE", Lettering::Word("BLACKHORSE".into())),
    ] {
        for between in [" ", ""] {
            let grid = rows(&signs("X", "."), between, |number, row| format!("{number:>2} {row}"));
            let text = format!("   {}\n{grid}", spaced(word, between));
            assert_eq!(
                lettering_of(&text, Size::CLASSIC, &Lettering::Latin),
                Some((lettering.clone(), LettersOn::Columns)),
                "{text}"
            );
            let notation = Notation::new(Size::CLASSIC, lettering.clone(), LettersOn::Columns).unwrap();
            assert_eq!(read_layout(&text, Setup::default(), &notation), Ok(sample()));
        }
    }
    let under = |word| format!("{}\n{}", spaced(word, " "), bare(&signs("X", "."), " "));
    assert_eq!(read(&under("РЕСПУБЛИКА")), Err(LayoutError::GridLetters("РЕСПУБЛИКА".into())));
    assert_reads(&under("АБВГДЕЖЗИК"));
    assert_eq!(lettering_of(&bare(&signs("Х", "о"), " "), Size::CLASSIC, &Lettering::Latin), None);
}

#[test]
fn a_board_that_is_not_square_may_be_drawn_either_way_round() {
    let setup = setup("7x5", "3,2", Spacing::Never);
    let fleet = fleet(setup, "e1-g1 a4-a5");
    let turned = transposed(&signs_of(setup.size(), fleet.cells(), "#", "."));
    let read = |text: &str| read_layout(text, setup, latin(setup).notation());
    let by_letter = rows(&turned, " ", |number, row| format!("{} {row}", &LATIN[number - 1..number]));
    assert_eq!(read(&format!("  1 2 3 4 5\n{by_letter}")), Ok(fleet));
    assert!(read(&bare(&turned, " ")).is_err());
}

#[test]
fn the_end_of_a_wide_grid_is_not_taken_for_another() {
    let setup = setup("8x13", "4,2,1", Spacing::Never);
    let fleet = fleet(setup, "h10-h13 e12-f12 e1");
    let turned = transposed(&signs_of(setup.size(), fleet.cells(), "O", "-"));
    let header: String = (1..=13).map(|number| format!("\t{number}")).collect();
    let grid = rows(&turned, "\t", |number, row| format!("     {}\t{row}", &LATIN[number - 1..number]));
    assert_eq!(read_layout(&format!("      {header}\n{grid}"), setup, latin(setup).notation()), Ok(fleet));
}

#[test]
fn grids_read_from_programs() {
    let bits = signs("1", "0");
    let array = |cells: &Cells, between: &str, open: &str, close: &str, row_end: &str| {
        cells.iter().map(|row| format!("{open}{}{close}", row.join(between))).collect::<Vec<_>>().join(row_end)
    };
    let dots = signs("#", ".");
    for text in [
        format!("int board[10][10] = {{{}}};", array(&bits, ",", "{", "}", ",\n  ")),
        format!("let sea: [[u8; 10]; 10] = [{}];", array(&bits, ", ", "[", "]", ", ")),
        format!("{{\"size\":10,\"board\":[{}],\"turn\":1}}", array(&signs("true", "false"), ",", "[", "]", ",")),
        format!("[\n{}\n]", array(&bits, ",\n    ", "  [\n    ", "\n  ]", ",\n")),
        format!("array([{}], dtype=int8)", array(&signs("1.", "0."), " ", "[", "]", "\n ")),
        format!("field = ({})", array(&signs("'X'", "' '"), ", ", "(", ")", ",\n")),
        array(&signs("\"ship\"", "null"), ", ", "[", "],", "\n"),
        array(&signs("Cell.SHIP", "Cell.EMPTY"), ", ", "{ ", " },", "\n"),
        array(&signs("\"S\"", "\"\""), ",", "[", "]", ","),
        format!("const ROWS = [{}];", array(&dots, "", "\"", "\"", ", ")),
        format!("rows = [\n{}\n]", array(&signs("#", " "), "", "    '", "',", "\n")),
        format!("board = \"{}\\n\"", array(&dots, "", "", "", "\\n")),
        format!("BOARD = \"\"\"{}\"\"\"", array(&dots, " ", "", "", "\n")),
        format!("board:\n{}", array(&bits, ", ", "  - [", "]", "\n")),
        format!("//  A  B  C  D  E  F  G  H  I  J\n{}", rows(&bits, ", ", |n, row| format!("  {{{row}}}, // row {n}"))),
        format!("/*\n{}\n */", array(&signs("*", "."), " ", " * ", "", "\n")),
        array(&dots, " ", "# ", "", "\n"),
        array(&dots, "", "// ", "", "\n"),
        array(&signs("x", "."), " ", "-- ", "", "\n"),
        rows(&signs("1.0", "0.0"), ",", |number, row| format!("{number}.0,{row}")),
        bare(&signs("\u{1b}[1;31m#\u{1b}[0m", "\u{1b}[34m~\u{1b}[0m"), " "),
    ] {
        assert_reads(&text);
    }
}

#[test]
fn grids_read_from_tables() {
    let blank = signs("X", " ");
    let line = |left: &str, joint: &str, stroke: &str| format!("{left}{}", format!("{stroke}{joint}").repeat(10));
    let ruled = |rule: &str, bar: &str, cells: &Cells| {
        let grid = rows(cells, &format!(" {bar} "), |number, row| format!("{number:>2} {bar} {row} {bar}\n{rule}"));
        format!("     {}\n{rule}\n{grid}", spaced(LATIN, "   "))
    };
    let markdown = rows(&signs("`#`", "-"), "|", |number, row| format!("|_{number}_|{row}|"));
    let spreadsheet = rows(&signs("1", ""), "\t", |number, row| format!("\t{number}\t{row}\t\t"));
    for text in [
        ruled(&line("   +", "+", "---"), "|", &blank),
        ruled(&line("   +", "+", "---"), "|", &signs("X", "-")),
        ruled(&line("   ├", "┼", "───"), "│", &signs("■", " ")),
        format!("| |{}|\n|{}\n{markdown}", spaced(LATIN, "|"), "---|".repeat(11)),
        rows(&signs("X", "_"), "|", |_, row| format!("|{row}|")),
        format!("\t\t{}\n{spreadsheet}", spaced(LATIN, "\t")),
        trimmed(&format!("\t\t{}\n{spreadsheet}", spaced(LATIN, "\t"))),
        format!(",0,1,2,3,4,5,6,7,8,9\n{}", rows(&signs("1", "0"), ",", |n, row| format!("{},{row}", n - 1))),
    ] {
        assert_reads(&text);
    }
}

#[test]
fn spaces_are_water_where_something_shows_the_edges() {
    let blank = signs("#", " ");
    assert_reads(&labelled(&blank));
    assert_reads(&trimmed(&labelled(&blank)));
    assert_reads(&format!("╔{0}╗\n{1}\n╚{0}╝", "═".repeat(21), rows(&blank, " ", |_, row| format!("║ {row} ║"))));
    assert_reads(&rows(&blank, "", |number, row| format!("{number}|{row}|")));
    assert_reads(&trimmed(&format!("   {LATIN}\n{}", rows(&blank, "", |number, row| format!("{number:>2} {row}")))));
    let adrift = trimmed(&rows(&blank, "", |_, row| format!("    {row}")));
    assert_eq!(read(&format!("\n\n{adrift}\n\n\n")), Err(LayoutError::GridEdges));
}

#[test]
fn a_grid_is_found_among_other_things() {
    let cells = signs("X", ".");
    let grid = labelled(&cells);
    let empty = labelled(&signs(".", "."));
    for text in [
        format!("Re: best layout? (2024-05-01)\nI won 7 of 10 with this, B2 is bait:\n\n```text\n{grid}\n```\nTry A1!"),
        format!("{}{grid}", "Well, I have played for years. Here is what I think:\n\n- hide the boats\n".repeat(60)),
        format!("[code]{}[/code]", bare(&cells, "")),
        format!("Playground\n{}\nP.S. it works", bare(&cells, "")),
        grid.lines().map(|line| format!("> > {line}\n")).collect(),
        grid.lines().map(|line| format!("> # {line}\n")).collect(),
        format!("\u{c}{}\u{1a}", bare(&cells, "")),
        format!("make && copy sea.txt \\\\server\n{grid}"),
        grid.replace('\n', "\n\n"),
        grid.replace("\n 4", "\n  \n 4"),
        format!("{grid}\n. = water  X = ship\n"),
        format!("**********\n{}\n**********", bare(&cells, "")),
        format!("Enemy:\n{empty}\n\nMine:\n{grid}"),
        format!("{grid}\n\nThat is {SHIPS}"),
        format!("{grid}\n\n{}", bare(&signs("1", "0"), ",")),
    ] {
        assert_reads(&text);
    }
    let other = labelled(&transposed(&cells));
    for text in [format!("{grid}\n\n{other}"), format!("{grid}\n{CLASSIC}")] {
        assert_eq!(read(&text), Err(LayoutError::SeveralFleets), "\n{text}");
    }
}

#[test]
fn cells_may_be_quoted_nested_or_wide() {
    for text in [
        rows(&signs("Ship", "None"), ", ", |_, row| format!("    vec![{row}],")),
        bare(&signs("【■】", "【　】"), ""),
        rows(&signs("▓▓", "░░"), "", |number, row| format!("{number:>2}{row}")),
        bare(&signs("X", "."), "").replace("...", "…"),
    ] {
        assert_reads(&text);
    }
}

#[test]
fn a_piece_of_a_drawing_is_not_taken_for_a_small_fleet() {
    let small = setup("6x6", "3,2,1", Spacing::Never);
    let singles = setup("10x10", "1,1,1,1", Spacing::Never);
    for (setup, names) in [(small, "b1 e1-e3 c5-c6"), (small, "c2-e2 c4-c5 f6"), (singles, "f1 d4 a5 g10")] {
        let fleet = fleet(setup, names);
        let signs = |ship, water| signs_of(setup.size(), fleet.cells(), ship, water);
        for text in [
            rows(&signs("▓▓", "░░"), "", |number, row| format!("{number:>2}{row}")),
            bare(&signs("X", "."), "").replace("...", "…"),
            rows(&signs("1", "0"), ", ", |_, row| format!("+    [{row}],")),
        ] {
            assert_eq!(read_layout(&text, setup, latin(setup).notation()), Ok(fleet.clone()), "\n{text}");
        }
    }
}

#[test]
fn a_larger_board_is_not_cropped_to_fit() {
    // Each has a fleet a column to the right or a row down, where it would fit if the first were cut off.
    for (size, right, down) in [("11x10", 1, 0), ("10x11", 0, 1)] {
        let moved = |cell: Cell| Cell::new(cell.column() + right, cell.row() + down).unwrap();
        let ships: CellSet = fleet(Setup::default(), OTHER_CLASSIC).cells().iter().map(moved).collect();
        let signs = |ship, water| signs_of(size.parse().unwrap(), ships, ship, water);
        for text in [
            rows(&signs("1", "0"), ", ", |_, row| format!("    db {row}")),
            rows(&signs("1", "0"), ", ", |number, row| format!("board[{}] = [{row}];", number - 1)),
            rows(&signs("#", " "), "", |_, row| format!("|{row}|")),
            rows(&signs("\"#\"", "\" \""), ", ", |_, row| format!("[{row}],")),
            bare(&signs("[X]", "[ ]"), ""),
        ] {
            assert!(read(&text).is_err(), "\n{text}");
        }
    }
}

#[test]
fn what_stands_around_a_smaller_board_does_not_fill_it_out() {
    let small = setup("5x5", "3,2", Spacing::Never);
    let ships = fleet(small, "a2-c2 b4-b5").cells();
    let narrow = |ship, water| -> Cells {
        signs_of(small.size(), ships, ship, water).into_iter().map(|row| row[..4].to_vec()).collect()
    };
    let low = &signs_of(small.size(), fleet(small, "a1-c1 b3-b4").cells(), "X", " ")[..4];
    for text in [
        rows(&narrow("1", "0"), ",", |_, row| format!("{row},")),
        rows(&narrow("X", "."), " ", |_, row| format!(" * {row}")),
        rows(&narrow("X", " "), "|", |number, row| format!("|{row}| {number}")),
        format!("\t|A|B|C|D|E|\n\t|---|---|---|---|---|\n{}", rows(&low.to_vec(), "|", |_, row| format!("\t|{row}|"))),
    ] {
        assert!(read_layout(&text, small, latin(small).notation()).is_err(), "\n{text}");
    }
}

#[test]
fn numbers_that_drift_off_their_columns_do_not_move_a_ship() {
    let wide = setup("12x12", "1", Spacing::Never);
    let turned = transposed(&signs_of(wide.size(), cells("c12"), "X", " "));
    let grid = rows(&turned, " ", |number, row| format!("{} {row}", &"ABCDEFGHIJKL"[number - 1..number]));
    let text = format!("  1 2 3 4 5 6 7 8 9 10 11 12\n{grid}");
    assert_eq!(read_layout(&text, wide, latin(wide).notation()), Err(LayoutError::GridEdges));
}

#[test]
fn a_ship_down_the_edge_is_not_a_comment_mark() {
    let boxed = setup("10x10", "5,4", Spacing::Never);
    let fleet = fleet(boxed, "a2-a6 e3-h3");
    let grid = bare(&signs_of(boxed.size(), fleet.cells(), "#", "."), " ");
    assert_eq!(read_layout(&grid, boxed, latin(boxed).notation()), Ok(fleet));
}

#[test]
fn the_source_of_a_table_is_refused_as_that() {
    for text in [
        rows(&signs("<td>X</td>", "<td>&nbsp;</td>"), "", |_, row| format!("<tr>{row}</tr>")),
        rows(&signs("<TD bgcolor=\"gray\"></TD>", "<TD></TD>"), "", |_, row| format!("<TR>{row}</TR>")),
        rows(&signs("$\\times$", ""), " & ", |number, row| format!("{number} & {row} \\\\")),
        rows(&signs("X", ""), " || ", |number, row| format!("| {number} || {row}")),
        rows(&signs("[td]X[/td]", "[td][/td]"), "", |_, row| format!("[tr]{row}[/tr]")),
    ] {
        assert_eq!(read(&text), Err(LayoutError::TableSource), "\n{text}");
    }
}

#[test]
fn two_boards_on_one_line_and_unspaced_emoji_names_are_refused() {
    let array = |ship| rows(&signs(ship, "0"), ",", |_, row| format!("[{row}],")).replace('\n', "");
    assert_eq!(read(&format!("[{}], [{}]", array("1"), array("0"))), Err(LayoutError::GridHeight(20)));
    assert!(read(&bare(&signs(":ship:", ":ocean:"), "")).is_err());
    assert_reads(&bare(&signs(":ship:", ":ocean:"), " "));
}

#[test]
fn a_text_of_too_many_lines_is_refused() {
    assert_eq!(read(&"x\n".repeat(4_001)), Err(LayoutError::TooMuchText));
}

#[test]
fn a_refusal_names_the_real_cause() {
    let bits = signs("1", "0");
    let on_one_line =
        |cells: &Cells| format!("[{}]", rows(cells, ", ", |_, row| format!("[{row}],")).replace('\n', " "));
    let mut lacking = bits.clone();
    lacking[6][6] = "0".to_owned();
    assert_eq!(read(&on_one_line(&lacking)), Err(FleetError::Missing(length(1)).into()));
    assert_eq!(read(&on_one_line(&bits[..9].to_vec())), Err(LayoutError::GridHeight(9)));
    let mut short = bits.clone();
    short[3].pop();
    assert_eq!(read(&on_one_line(&short)), Err(LayoutError::GridWidth { line: 1, found: 9 }));
    assert_eq!(read(&labelled(&short)), Err(LayoutError::GridWidth { line: 5, found: 9 }));
    let larger = signs_of("12x12".parse().unwrap(), sample().cells(), "🚢", "🌊");
    assert_eq!(read(&bare(&larger, "")), Err(LayoutError::GridWidth { line: 1, found: 12 }));
    let taller = signs_of("10x11".parse().unwrap(), sample().cells(), "X", "-");
    assert_eq!(read(&bare(&taller, "")), Err(LayoutError::GridHeight(11)));
    assert_eq!(read(&labelled(&signs("X", ".")).replace(" 7 ", " 6 ")), Err(LayoutError::GridLabels(8)));
    let under_stars = format!("**********\n{}", bare(&signs("X", ".")[1..].to_vec(), ""));
    assert_eq!(read(&under_stars), Err(LayoutError::GridHeight(9)));
    assert_eq!(read(&labelled(&bits).replace("\n 1 0", "\n 1 unknown")), Err(LayoutError::GridLine(2)));
    assert_eq!(read(&labelled(&signs(".", "."))), Err(LayoutError::NoShips));
    let mut either = signs("1", "0");
    either[6][6] = "2".to_owned();
    either[9][5] = "3".to_owned();
    assert_eq!(read(&bare(&either, " ")), Err(LayoutError::GridSigns));
    assert_eq!(read(&bare(&bits, ",").replace('\n', ",")), Err(LayoutError::GridWidth { line: 1, found: 100 }));
    assert_eq!(read(&labelled(&bits).replace("\n 7", "\nand below:\n 7")), Err(LayoutError::GridLine(8)));
}

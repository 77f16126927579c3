use seabattle::cli::engine;

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    engine::run(input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn a_game_is_played_to_its_end() {
    let said = replies(
        "new size=5x5 fleet=2 level=captain\nanswer a1 hit\nanswer a2 miss\nodds\nshoot\nanswer b1 sunk 2\nshoot\nquit\nodds\n",
    );
    let odds = format!("odds exact 1 0.000000000 1.000000000{}", " 0.000000000".repeat(23));
    assert_eq!(said, ["ok", "ok", "ok", &odds, "shot b1", "ok", "error the last ship has sunk"]);
}

#[test]
fn the_same_seed_gives_the_same_replies_and_a_placed_fleet_passes_the_check() {
    let script = |seed| replies(format!("new seed={seed}\nplace\nplace\nshoot\nanswer e5 hit\nshoot\n"));
    assert_eq!(script(1), script(1));
    assert!(script(1)[1] != script(2)[1] && script(1)[1] != script(1)[2]);
    assert_eq!(replies(script(1)[1].replace("layout", "check")), ["ok"]);
    assert_eq!(replies("new fleet=2,1\ncheck a1-b1 c2")[1], "error c2 touches a1-b1 at a corner");
}

#[test]
fn a_bad_line_gets_one_error_and_changes_nothing() {
    let start = "new size=6x6 fleet=3,2 seed=1\r\nanswer a1 hit\n";
    let untouched = replies(format!("{start}odds\nshoot\n"));
    let too_long = format!("odds{}", " ".repeat(4093));
    let bad = [
        "",
        "fire",
        "new colour=red",
        "new size",
        "new size=4x4",
        "new level=pirate",
        "new seed=-1",
        "new size=5x5 fleet=5,5,5,5",
        "answer a1 miss",
        "answer g1 miss",
        "answer b2 hit",
        "answer b1 sunk 3",
        "answer b1 hit 2",
        "answer b1",
        "check",
        "check a1-b2",
        "shoot now",
        &too_long,
        &"x".repeat(100_000),
    ];
    for line in bad.iter().map(|line| line.as_bytes()).chain([&b"odds \xff"[..]]) {
        let mut said = replies([start.as_bytes(), line, b"\nodds\nshoot\n"].concat());
        assert!(said.remove(2).starts_with("error "), "{}", String::from_utf8_lossy(line));
        assert_eq!(said, untouched);
    }
    assert!(replies(format!("{start}{}\r\n", &too_long[..4096]))[2].starts_with("odds exact"));
}

#[test]
fn a_board_too_wide_to_count_gets_an_estimate() {
    let said = replies("new size=15x15\nodds\n");
    assert!(said[1].starts_with("odds estimate ") && said[1].split(' ').count() == 3 + 225);
}

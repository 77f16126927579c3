//! Evens out what editors, messengers, forums and terminals do to plain text.

use unicode_normalization::UnicodeNormalization;

/// Markup that wraps a layout and says nothing about it.
const WRAPPERS: [&str; 16] = [
    "[code]", "[/code]", "[CODE]", "[/CODE]", "[b]", "[/b]", "<pre>", "</pre>", "<code>", "</code>", "<b>", "</b>",
    "<br>", "<br/>", "<br />", "```",
];

/// Lines keep their numbers.
pub fn tidy(text: &str) -> String {
    let mut text = without_colours(text).replace("\r\n", "\n").replace("&nbsp;", " ").replace('🔟', "10");
    for wrapper in WRAPPERS {
        text = text.replace(wrapper, if wrapper.starts_with("<br") { " " } else { "" });
    }
    // Editors make one sign of three dots.
    if text.contains("….") {
        text = text.replace('…', "...");
    }
    let mut tidied = String::with_capacity(text.len());
    for sign in text.nfc().filter(|&sign| !is_invisible(sign)) {
        match sign {
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            '‐'..='―' | '−' => tidied.push('-'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' | '｜' => tidied.push('|'),
            // It joins emoji into one picture, and means nothing between letters.
            '\u{200d}' if !tidied.ends_with(|last: char| last > '\u{2100}') => {}
            '【' => tidied.push('['),
            '】' => tidied.push(']'),
            '\n' | '\t' => tidied.push(sign),
            // Wide, circled and mathematical letters and digits.
            '！'..='～' | '①'..='⑳' | 'Ⓐ'..='⓪' | '𝐀'..='𝟿' => tidied.extend(sign.nfkc()),
            '🇦'..='🇿' => tidied.extend(char::from_u32(sign as u32 - '🇦' as u32 + 'A' as u32)),
            _ if sign.is_whitespace() => tidied.push(' '),
            _ => tidied.push(sign),
        }
    }
    without_zero_decimals(&tidied)
}

/// A spreadsheet may write 1 as 1.0.
fn without_zero_decimals(text: &str) -> String {
    const DELIMITERS: [char; 5] = [',', ';', '\t', ' ', '\n'];
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(DELIMITERS) {
        let field = piece.trim_end_matches(DELIMITERS);
        let whole = field.strip_suffix(".0").filter(|whole| whole.len() <= 2 && whole.parse::<u8>().is_ok());
        plain.push_str(whole.unwrap_or(field));
        plain.push_str(&piece[field.len()..]);
    }
    plain
}

fn is_invisible(sign: char) -> bool {
    matches!(
        sign,
        '\u{feff}'
            | '\u{200b}'
            | '\u{200c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{20e3}'
            | '\u{ad}'
            | '\u{1a}'
    )
}

/// Takes out a terminal's colour codes.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        plain.push_str(after_numbers.strip_prefix('m').unwrap_or(piece));
    }
    plain
}

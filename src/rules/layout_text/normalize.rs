//! Undoes what editors, messengers and terminals do to plain text.

use super::MAX_LAYOUT_BYTES;
use crate::rules::LayoutError;
use anstream::adapter::strip_str;
use unicode_normalization::UnicodeNormalization;

const MAX_LINES: usize = 4_000;
/// Marks that wrap a layout and say nothing about it.
const WRAPPERS: [&str; 9] = ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>", "```"];
const INVISIBLE: &str = "\u{feff}\u{200b}\u{200c}\u{200e}\u{200f}\u{2060}\u{fe0e}\u{fe0f}\u{20e3}\u{ad}";
const TABLE_SOURCE: [&str; 8] = ["<table", "<td", "[td]", "\\begin{", "\\hline", "{| class", "{|\n", "\n|-\n"];

/// Keeps the line numbers, so that errors can name them. Refuses a text that is too long or is a table's source.
pub fn normalize(text: &str) -> Result<String, LayoutError> {
    if text.len() > MAX_LAYOUT_BYTES {
        return Err(LayoutError::TooLarge);
    }
    let mut text = strip_str(text).to_string().replace("\r\n", "\n").replace('…', "...").replace('🔟', "10");
    for wrapper in WRAPPERS {
        text = text.replace(wrapper, "");
    }
    let mut normalized = String::with_capacity(text.len());
    for c in text.nfc().filter(|&c| !INVISIBLE.contains(c)) {
        match c {
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => normalized.push('\n'),
            '‐'..='―' | '−' => normalized.push('-'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' => normalized.push('|'),
            // Wide, circled and mathematical letters and digits.
            '！'..='～' | '①'..='⑳' | 'Ⓐ'..='⓪' | '𝐀'..='𝟿' => normalized.extend(c.nfkc()),
            '🇦'..='🇿' => normalized.extend(char::from_u32(c as u32 - '🇦' as u32 + 'A' as u32)),
            '\n' | '\t' => normalized.push(c),
            _ if c.is_whitespace() => normalized.push(' '),
            _ => normalized.push(c),
        }
    }
    if is_table_source(&normalized.to_lowercase()) {
        return Err(LayoutError::TableSource);
    }
    if normalized.lines().count() > MAX_LINES { Err(LayoutError::TooMuchText) } else { Ok(normalized) }
}

/// Whether the text is the source of a table in HTML, LaTeX, a wiki or a forum.
fn is_table_source(text: &str) -> bool {
    let is_latex_row = |line: &str| line.matches('&').count() >= 4 && line.contains("\\\\");
    let is_source_row = |line: &str| line.matches(" || ").count() >= 4 || is_latex_row(line);
    TABLE_SOURCE.iter().any(|mark| text.contains(mark)) || text.lines().any(is_source_row)
}

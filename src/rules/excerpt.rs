/// As much of someone's text as a one-line message can quote.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = printable.by_ref().take(LONGEST).collect();
    if printable.next().is_some() { start + "…" } else { start }
}

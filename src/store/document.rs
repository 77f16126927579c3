//! The envelope of every stored file: `(format: "...", version: 1, content: (...))`.

use super::{Fault, Flaw};
use crate::game::NameTooLong;
use crate::rules::excerpt;
use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Far deeper than any of the formats nest.
const MAX_DEPTH: usize = 32;

pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u64;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    format: String,
    version: u64,
    content: T,
}

/// Reads in any version, whatever else that version holds.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

fn options() -> ron::Options {
    ron::Options::default().with_recursion_limit(MAX_DEPTH).with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn write<T: Document>(content: &T) -> String {
    let envelope = Envelope { format: T::FORMAT.to_owned(), version: T::VERSION, content };
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
    options().to_string_pretty(&envelope, layout).expect("the formats hold only what RON can write") + "\n"
}

pub fn read<T: Document>(text: &str) -> Result<T, Fault> {
    // Mail programs indent with no-break spaces. A last comment needs its line end.
    let text = text.replace('\u{a0}', " ") + "\n";
    if text.trim().is_empty() {
        return Err(Fault::Empty);
    }
    let parsed = options().from_str::<Envelope<T>>(&text);
    let header = match &parsed {
        Ok(envelope) => Ok(Header { format: envelope.format.clone(), version: envelope.version }),
        Err(_) => options().from_str(&text),
    };
    match (header, parsed) {
        (Ok(header), _) if header.format != T::FORMAT => Err(Fault::Foreign),
        (Ok(header), _) if header.version > T::VERSION => Err(Fault::Newer(header.version)),
        (Ok(header), _) if header.version == 0 => Err(Fault::Mismatch("version")),
        (_, Ok(envelope)) => Ok(envelope.content),
        (Err(error), _) if error.code == ron::Error::ExceededRecursionLimit => Err(Fault::TooDeep),
        (Err(_), _) if !text.contains(T::FORMAT) => Err(Fault::Foreign),
        (header, Err(error)) => Err(explain(&text, error, header.is_ok())),
    }
}

fn explain(text: &str, error: SpannedError, well_formed: bool) -> Fault {
    use ron::Error::*;
    let last_line = text.trim_end().lines().count();
    let ran_out =
        error.span.end.line >= last_line || matches!(error.code, Eof | ExpectedStringEnd | UnclosedBlockComment);
    let unclosed = text.matches('(').count() > text.matches(')').count() || !text.trim_end().ends_with(')');
    if !well_formed && ran_out && unclosed && error.code != TrailingCharacters {
        return Fault::CutOff { line: last_line };
    }
    let flaw = match error.code {
        MissingStructField { field, .. } => Flaw::MissingField(field.to_owned()),
        DuplicateStructField { field, .. } => Flaw::RepeatedField(field.to_owned()),
        NoSuchStructField { found, .. } | NoSuchEnumVariant { found, .. } => Flaw::UnknownWord(excerpt(&found)),
        Message(message) if message == NameTooLong.to_string() => Flaw::NameTooLong,
        _ => Flaw::Other,
    };
    Fault::Syntax { line: error.span.start.line, column: error.span.start.col, flaw }
}

//! Every string that a person reads, from the Fluent files in `assets/locales`.

mod coaching;
mod faults;
mod terms;

pub use crate::store::Language;
pub use fluent_bundle::FluentArgs;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use std::sync::LazyLock;

/// `tr!(language, "key", name = value, ...)`
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($language:expr, $key:literal) => {
        $language.say($key, None)
    };
    ($language:expr, $key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.say($key, Some(&arguments))
    }};
}
pub use tr;

static RUSSIAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::Russian.load());
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::English.load());

macro_rules! sources {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../assets/locales/", $code, "/game.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/faults.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/window.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/terminal.ftl")),
        )
    };
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Self::Russian => "ru",
            Self::English => "en",
        }
    }

    /// For a code or a locale, such as `ru` or `en_GB.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the user's preferred languages that the game has.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::for_locale(&locale)).unwrap_or(Self::English)
    }

    pub fn own_name(self) -> String {
        tr!(self, "language-name")
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let source = match self {
            Self::Russian => sources!("ru"),
            Self::English => sources!("en"),
        };
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Both languages run left to right, and the font has no isolation marks.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("the bundled messages parse");
        bundle.add_resource(resource).expect("no message is defined twice");
        bundle
    }

    /// Use [`tr!`], whose keys a test can find and check.
    pub fn say(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let bundle = match self {
            Self::Russian => &RUSSIAN,
            Self::English => &ENGLISH,
        };
        let mut errors = Vec::new();
        let said = bundle
            .get_message(key)
            .and_then(|message| message.value())
            .map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(said.is_some() && errors.is_empty(), "{key}: {errors:?}");
        said.map_or_else(|| key.to_owned(), Into::into)
    }

    pub fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', &tr!(self, "decimal-sign"))
    }

    /// Never rounds a possible thing to 0%, nor an uncertain one to 100%.
    pub fn percent(self, share: f64) -> String {
        match share * 100.0 {
            percent if percent > 0.0 && percent < 1.0 => "<1%".to_owned(),
            percent if percent > 99.0 && percent < 100.0 - 1e-9 => ">99%".to_owned(),
            percent => format!("{percent:.0}%"),
        }
    }
}

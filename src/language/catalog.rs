//! One language's messages, from Fluent files.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::{Argument, CatalogError, number, particle, source};

/// Put before a game's text on its way from Fluent's formatter, which can hold no state, to the
/// [`Output`] that escapes it. Unicode reserves this code point for such private signals.
const TEXT_MARK: char = '\u{FDD0}';
/// An `f64` has no more to show, and Fluent's plural rules overflow soon after.
const MAX_FRACTION_DIGITS: usize = 17;

/// One language's messages.
///
/// Numbers get thousands separators and up to three decimals. `NUMBER` takes `useGrouping`,
/// `minimumFractionDigits`, `maximumFractionDigits` and `type`. `JOSA` gives the
/// [`particle`](super::particle()) that follows its first argument.
pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
    names: BTreeSet<String>,
}

impl Catalog {
    /// Makes an empty catalog. The tag, such as `ko` or `en-US`, picks the plural rules.
    pub fn new(language: &str) -> Result<Self, CatalogError> {
        let tag = language.parse().map_err(|_| CatalogError {
            offset: 0,
            message: format!("`{language}` is not a language tag; use one such as `ko` or `en-US`"),
        })?;
        let mut bundle = FluentBundle::new(vec![tag]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| show(value)));
        bundle.add_function("NUMBER", with_options).expect("a new bundle has no functions");
        bundle.add_function("JOSA", josa).expect("a new bundle has no functions");
        Ok(Self { bundle, names: BTreeSet::new() })
    }

    /// Adds the messages of a Fluent file, over any earlier ones with the same ids.
    ///
    /// If the file has mistakes, the messages around them are still added, unless it nests
    /// brackets more than 32 deep.
    pub fn add(&mut self, source: &str) -> Result<(), Vec<CatalogError>> {
        let (resource, errors) = source::parse(source);
        if let Some(resource) = resource {
            self.names.extend(source::names(&resource).map(str::to_owned));
            self.bundle.add_resource_overriding(resource);
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// The id of every message, in alphabetical order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str).filter(|name| self.pattern(name).is_some())
    }

    /// Formats the message `id`, or returns `None` if there is none.
    ///
    /// `escape` is applied to each text argument as it is written; particles and selectors see the
    /// text as it was given. A missing argument shows as `{$name}`.
    pub fn format(
        &self,
        id: &str,
        arguments: &[(String, Argument)],
        escape: fn(&str) -> Cow<str>,
    ) -> Option<String> {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(name, Cow::<str>::Owned(text.clone())),
                Argument::Number(number) => values.set(name, number),
            }
        }
        let mut output = Output { text: String::new(), escape };
        let pattern = self.pattern(id)?;
        self.bundle.write_pattern(&mut output, pattern, Some(&values), &mut Vec::new()).ok()?;
        Some(output.text)
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.bundle.get_message(id)?.value()
    }
}

/// Collects a message, escaping the pieces that carry [`TEXT_MARK`].
struct Output {
    text: String,
    escape: fn(&str) -> Cow<str>,
}

impl fmt::Write for Output {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.text += &piece.strip_prefix(TEXT_MARK).map_or(piece.into(), self.escape);
        Ok(())
    }
}

fn show(value: &FluentValue) -> Option<String> {
    match value {
        // A game's arguments are owned. Particles and a translator's literals are borrowed.
        FluentValue::String(Cow::Owned(text)) => Some(format!("{TEXT_MARK}{text}")),
        FluentValue::Number(number) => Some(show_number(number)),
        _ => None,
    }
}

fn show_number(FluentNumber { value, options }: &FluentNumber) -> String {
    let fewest = options.minimum_fraction_digits.unwrap_or(0);
    let most = options.maximum_fraction_digits.unwrap_or(number::DECIMALS);
    let shortest = number::rounded(*value, most.max(fewest).min(MAX_FRACTION_DIGITS));
    let plain = match FluentNumber::new(shortest, options.clone()) {
        number if fewest > 0 && value.is_finite() => number.as_string(),
        _ => shortest.to_string().into(),
    };
    if options.use_grouping { number::group(&plain) } else { plain.into_owned() }
}

/// `NUMBER($n, …)`. Anything but a number passes through.
fn with_options<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = positional.first().cloned().unwrap_or(FluentValue::Error);
    if let FluentValue::Number(FluentNumber { options, .. }) = &mut value {
        options.merge(named);
        options.minimum_fraction_digits =
            options.minimum_fraction_digits.map(|digits| digits.min(MAX_FRACTION_DIGITS));
    }
    value
}

/// `JOSA($word, "을/를")`.
fn josa<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let form = match positional {
        [FluentValue::String(word), FluentValue::String(pair)] => particle(word, pair),
        [FluentValue::Number(n), FluentValue::String(pair)] => particle(&show_number(n), pair),
        [_, FluentValue::String(pair)] => particle("", pair),
        _ => None,
    };
    form.map_or(FluentValue::Error, |form| FluentValue::String(Cow::Borrowed(form)))
}

//! Whole numbers in JSON, which some exporters write as `16.0`.

use serde::de::{Error, IntoDeserializer, Unexpected};
use serde::{Deserialize, Deserializer};
use serde_json::Number;

/// Reads an integer of any type, with or without a point.
pub(super) fn whole<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    convert(&Number::deserialize(deserializer)?)
}

/// Like [`whole`], or `null`.
pub(super) fn whole_or_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Option::deserialize(deserializer)?.as_ref().map(convert).transpose()
}

fn convert<'de, T: Deserialize<'de>, E: Error>(number: &Number) -> Result<T, E> {
    match number.as_f64().unwrap_or(f64::NAN) {
        number if number.fract() == 0.0 => T::deserialize((number as i64).into_deserializer()),
        number => Err(E::invalid_value(Unexpected::Float(number), &"a whole number")),
    }
}

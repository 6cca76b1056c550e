//! Thousands separators and rounding.

/// How many decimals show, unless a message asks for others.
pub(super) const DECIMALS: usize = 3;

/// Writes `number` with a comma between each three digits.
///
/// ```
/// assert_eq!(dotori::thousands(-1234567), "-1,234,567");
/// ```
pub fn thousands(number: i64) -> String {
    group(&number.to_string())
}

/// Writes `number` with separators and up to three decimals.
pub(crate) fn decimal(number: f64) -> String {
    group(&rounded(number, DECIMALS).to_string())
}

/// The nearest number with at most so many decimals.
pub(super) fn rounded(number: f64, decimals: usize) -> f64 {
    // Adding zero turns -0 into 0.
    format!("{number:.decimals$}").parse().unwrap_or(number) + 0.0
}

/// Puts commas into the whole part of a written number.
pub(super) fn group(number: &str) -> String {
    let start = usize::from(number.starts_with('-'));
    let digits = number[start..].bytes().take_while(u8::is_ascii_digit).count();
    let mut grouped = number.to_owned();
    for from_end in (3..digits).step_by(3) {
        grouped.insert(start + digits - from_end, ',');
    }
    grouped
}

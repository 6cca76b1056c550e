//! What tags and widgets are called in Rust, for the tools that write bindings.

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_ident::{is_xid_continue, is_xid_start};

/// The words that the 2024 edition keeps for itself.
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

/// The Rust type of a tag.
pub fn type_name(tag: &str) -> String {
    match tag {
        "light" => "Lamp".into(),
        "option" => "Choice".into(),
        _ => tag.to_upper_camel_case(),
    }
}

/// A field for a widget of this name.
pub fn field_name(name: &str) -> String {
    let mut name = name.to_snake_case();
    name.retain(is_xid_continue);
    let is_free = name.starts_with(is_xid_start) && !KEYWORDS.split(' ').any(|word| word == name);
    if is_free { name } else { format!("the_{name}") }
}

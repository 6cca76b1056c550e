//! Messages from Fluent files.

use unicode_normalization::UnicodeNormalization;

use crate::language::{Argument, Catalog};

/// Formats the message `m` with the argument `$a`, putting escaped text in angle brackets.
fn format(source: &str, argument: impl Into<Argument>) -> String {
    let mut catalog = Catalog::new("en").unwrap();
    catalog.add(source).unwrap();
    catalog
        .format("m", &[("a".into(), argument.into())], |text| format!("<{text}>").into())
        .unwrap()
}

/// The text as an editor on Windows or macOS might save it.
fn untidy(text: &str) -> String {
    format!("\u{FEFF}{}", text.replace('\n', "\r\n")).nfd().collect()
}

#[test]
fn only_text_arguments_are_escaped() {
    assert_eq!(format(r#"m = [b]{ $a }{ JOSA($a, "이/가") }{ "!" }"#, "검"), "[b]<검>이!");
    assert_eq!(format("m = { $a }", "\u{FDD0}x"), "<\u{FDD0}x>");
    assert_eq!(format("n = { $a }\nm = { n } { NUMBER($a) } { { $a } }", "x"), "<x> <x> <x>");
    assert_eq!(format("-t = { $b }\nm = { -t(b: \"[b]\") }", "x"), "[b]");
}

#[test]
fn selectors_see_raw_text_and_plurals() {
    let source = "m = { $a ->\n [mage] a staff\n [one] one\n *[other] { $a } things\n}";
    assert_eq!([format(source, "mage"), format(source, 1)], ["a staff", "one"]);
    assert_eq!([format(source, 1500), format(source, f64::NAN)], ["1,500 things", "NaN things"]);
}

#[test]
fn numbers_are_grouped_and_rounded() {
    assert_eq!(format("m = { $a }", -1234567.5), "-1,234,567.5");
    assert_eq!([format("m = { $a }", 0.1_f32), format("m = { $a }", -0.0001)], ["0.1", "0"]);
    assert_eq!(format(r#"m = { NUMBER($a, useGrouping: "false") }"#, 2024), "2024");
    assert_eq!(format("m = { NUMBER($a, minimumFractionDigits: 2) }", 1000), "1,000.00");
    assert_eq!(format("m = { NUMBER($a, maximumFractionDigits: 0) }", 99.7), "100");
}

#[test]
fn a_particle_follows_a_number_as_it_is_shown() {
    let source = r#"m = { $a }{ JOSA($a, "으로/로") }"#;
    assert_eq!([format(source, 1000), format(source, 7.0001)], ["1,000으로", "7로"]);
}

#[test]
fn a_missing_argument_shows_its_name() {
    assert_eq!(format(r#"m = { $name }{ JOSA($name, "이/가") }"#, 0), "{$name}이(가)");
}

#[test]
fn line_endings_and_decomposed_hangul_make_no_difference() {
    let source = "m =\n    첫 줄\n\n    { $a }{ JOSA($a, \"을/를\") }\n";
    assert_eq!(format(&untidy(source), "활"), "첫 줄\n\n<활>을");
}

#[test]
fn mistakes_are_located_in_the_source_as_given() {
    let source = "good = 한글\nbad = 글 { ?x }\ngood = 또\nlast = 끝\n";
    for source in [source.to_owned(), untidy(source)] {
        let mut catalog = Catalog::new("ko").unwrap();
        let errors = catalog.add(&source).unwrap_err();
        let offsets: Vec<_> = errors.iter().map(|error| error.offset).collect();
        assert_eq!(offsets, [source.find('?').unwrap(), source.rfind("good").unwrap()]);
        assert_eq!(errors[1].to_string(), "`good` is defined twice; rename or remove one");
        assert!(catalog.ids().any(|id| id == "last") && catalog.ids().all(|id| id != "bad"));
    }
}

#[test]
fn a_later_source_overrides_an_earlier_one() {
    let mut catalog = Catalog::new("ko").unwrap();
    catalog.add("b = old\n-term = x").unwrap();
    catalog.add("b = new\na = other").unwrap();
    assert_eq!(catalog.ids().collect::<Vec<_>>(), ["a", "b"]);
    assert_eq!(catalog.format("b", &[], |text| text.into()).unwrap(), "new");
    assert_eq!(catalog.format("c", &[], |text| text.into()), None);
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("m = {}$a{}", "{".repeat(depth), "}".repeat(depth));
    assert_eq!(format(&nested(32), 1), "1");
    let errors = Catalog::new("ko").unwrap().add(&nested(100_000)).unwrap_err();
    assert!(errors[0].message.contains("brackets"));
    let hidden = format!("m = {{ {}", r#"F("\")", "#.repeat(100_000));
    assert!(Catalog::new("ko").unwrap().add(&hidden).unwrap_err()[0].message.contains("brackets"));
    let many = format!("m = {}", r#"그는 "{ $a }"{ JOSA($a, "이/가") } "#.repeat(100));
    assert!(Catalog::new("ko").unwrap().add(&many).is_ok());
}

#[test]
fn a_bad_language_tag_is_refused() {
    assert!(Catalog::new("한국어").err().unwrap().message.contains("not a language tag"));
}

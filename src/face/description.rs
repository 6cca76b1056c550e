//! Parses a BMFont's description, in its text, XML or binary form.

use bmfont_rs::Font;

use super::FaceError;

/// The XML form has four elements that hold others, and a letter or a name may hold a `>`.
const MAX_HOLDERS: usize = 16;

/// Returns `None` if `bytes` aren't a BMFont.
pub(super) fn parse(bytes: &[u8]) -> Option<Result<Font, FaceError>> {
    if bytes.starts_with(b"BMF") {
        return Some(bmfont_rs::binary::from_bytes(bytes).map_err(FaceError::damaged));
    }
    let text = String::from_utf8_lossy(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes));
    let text = text.trim_ascii_start();
    let is_xml = text.starts_with('<');
    if !is_xml && !text.starts_with("info") {
        return None;
    }
    // bmfont_rs reserves room for any count that it is told, and its XML parser recurses without
    // a limit. Either would abort the process.
    Some(if overcounts(text) {
        Err(FaceError::damaged("it counts more entries than it holds"))
    } else if !is_xml {
        bmfont_rs::text::from_str(text).map_err(FaceError::damaged)
    } else if holders(text) > MAX_HOLDERS {
        Err(FaceError::damaged("its elements are nested too deeply"))
    } else {
        bmfont_rs::xml::from_str(text).map_err(FaceError::damaged)
    })
}

/// Whether a `count` is larger than the text is long, or hides its digits behind `&#`.
fn overcounts(text: &str) -> bool {
    text.split("count").skip(1).any(|rest| {
        let value = rest.trim_start_matches(|c: char| c.is_whitespace() || "=\"'+".contains(c));
        let after = value.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = value[..value.len() - after.len()].parse::<u64>().ok();
        after.starts_with("&#") || count > Some(text.len() as u64)
    })
}

/// How many elements might hold others, which no depth can exceed.
fn holders(text: &str) -> usize {
    let tags = text.split('<').skip(1);
    let holds = |(tag, next): &(&str, &str)| {
        let closes_itself = tag
            .split_once('>')
            .is_some_and(|(inside, rest)| inside.ends_with('/') && !rest.contains('>'));
        !tag.starts_with(['/', '?', '!']) && !closes_itself && !next.starts_with('/')
    };
    tags.clone().zip(tags.skip(1)).filter(holds).count()
}

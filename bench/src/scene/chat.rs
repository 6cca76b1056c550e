//! The chat window and its messages.

use std::sync::LazyLock;

use super::{Rect, Spacing, WORDS, Window};

/// How many messages the chat keeps.
pub const BACKLOG: u32 = 10_000;
/// From one line of chat to the next, in pixels.
pub const CHAT_LINE: i32 = 16;
/// Where on the screen messages wrap and are clipped. The newest line is at the bottom.
pub const CHAT_VIEW: Rect = Rect::new(14, 466, 488, 288);

pub fn window() -> Window {
    let spacing = Spacing { row_height: CHAT_LINE, row_gap: 0, item_gap: 0 };
    Window { title: "", rect: Rect::new(8, 460, 500, 300), spacing, rows: Vec::new() }
}

/// The message at `index`. One comes round again only long after it has left the backlog.
pub fn message(index: u32) -> &'static str {
    static MESSAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let mut random = fastrand::Rng::with_seed(1);
        let compose = |i| {
            let count = random.u32(3..=20);
            let words: Vec<_> = (0..count).map(|_| WORDS[random.usize(..WORDS.len())]).collect();
            format!("[일반] 용사{i}: {}", words.join(" "))
        };
        (0..BACKLOG * 4).map(compose).collect()
    });
    &MESSAGES[index as usize % MESSAGES.len()]
}

//! The login window and the eight windows of the HUD.

use super::{CONTENT_OFFSET, Item, LABEL_HEIGHT, Rect, Spacing, Widget, Window, icons, word};

/// A widget with its width and height.
type Part = (Widget, [i32; 2]);

const LINES: Spacing = Spacing { row_height: LABEL_HEIGHT, row_gap: 1, item_gap: 4 };

pub fn login() -> Window {
    let input = |text| (Widget::Input(text), [216, 22]);
    let button = |text| (Widget::Button(text), [92, 22]);
    let rows = [
        vec![label("아이디", 64), input("dotori1004")],
        vec![label("비밀번호", 64), input("********")],
        vec![label("도토리 마을에 오신 것을 환영합니다.", 284)],
        vec![button("로그인"), button("회원가입"), button("종료")],
    ];
    let spacing = Spacing { row_height: 40, row_gap: 2, item_gap: 4 };
    window("도토리 온라인", Rect::new(533, 284, 300, 200), spacing, 1, rows)
}

pub fn hud() -> Vec<Window> {
    let skills = Spacing { row_height: 18, row_gap: 2, item_gap: 4 };
    let party = Spacing { row_height: 28, row_gap: 2, item_gap: 4 };
    vec![
        slots("소지품", Rect::new(8, 8, 560, 300), 128, 16),
        window("기술", Rect::new(580, 8, 380, 400), skills, 2, (0..36).map(skill)),
        window("퀘스트", Rect::new(970, 8, 380, 400), LINES, 1, (0..24).map(quest)),
        window("능력치", Rect::new(8, 316, 330, 270), LINES, 3, (0..48).map(stat)),
        window("파티", Rect::new(346, 316, 220, 270), party, 1, (0..8).map(party_member)),
        slots("단축키", Rect::new(8, 696, 840, 62), 24, 24),
        slots("장비", Rect::new(580, 416, 290, 270), 24, 8),
        window("길드", Rect::new(880, 416, 470, 270), LINES, 2, (0..32).map(guild_member)),
    ]
}

const CHANGING_STATS: i32 = 26;

fn skill(i: i32) -> Vec<Part> {
    let learn = (Widget::Button("습득"), [44, 18]);
    vec![icon(icons::small(i)), label(word(i), 64), label(format!("Lv.{}", i + 1), 40), learn]
}

fn quest(i: i32) -> Vec<Part> {
    let name = format!("{} {} {}", word(i), word(i + 3), word(i + 7));
    let bar = (Widget::Bar(i as u32 * 100 / 30), [130, 8]);
    vec![label(name, 180), label(format!("{i}/30"), 44), bar]
}

fn stat(i: i32) -> Vec<Part> {
    let value =
        if i < CHANGING_STATS { number(i) } else { label((1000 + i * 173).to_string(), 34) };
    vec![label(word(i), 62), value]
}

fn party_member(i: i32) -> Vec<Part> {
    let gauge = |which| (Widget::Gauge(i as u32 * 2 + which), [32, 8]);
    vec![icon(icons::large(i)), label(word(i), 50), number(CHANGING_STATS + i), gauge(0), gauge(1)]
}

fn guild_member(i: i32) -> Vec<Part> {
    vec![label(word(i), 64), label(format!("Lv.{}", i + 1), 44), label(word(i + 5), 106)]
}

fn slots(title: &'static str, rect: Rect, count: i32, per_row: usize) -> Window {
    let slot = |i: i32| {
        let count = (i * 7 % 99 + 1).to_string();
        vec![(Widget::Slot { icon: icons::large(i), count }, [32, 32])]
    };
    let spacing = Spacing { row_height: 32, row_gap: 2, item_gap: 2 };
    window(title, rect, spacing, per_row, (0..count).map(slot))
}

fn label(text: impl Into<String>, width: i32) -> Part {
    (Widget::Label(text.into()), [width, LABEL_HEIGHT])
}

fn number(index: i32) -> Part {
    (Widget::Number(index as u32), [34, LABEL_HEIGHT])
}

fn icon(source: Rect) -> Part {
    (Widget::Icon(source), source.size())
}

/// Places `entries` side by side, `per_row` of them to a row.
fn window(
    title: &'static str,
    rect: Rect,
    spacing: Spacing,
    per_row: usize,
    entries: impl IntoIterator<Item = Vec<Part>>,
) -> Window {
    let mut entries = entries.into_iter().peekable();
    let mut rows = Vec::new();
    let [left, mut top] = CONTENT_OFFSET;
    while entries.peek().is_some() {
        let mut x = left;
        let place = |(widget, [width, height]): Part| {
            let rect = Rect::new(x, top + (spacing.row_height - height) / 2, width, height);
            x += width + spacing.item_gap;
            Item { widget, rect }
        };
        rows.push(entries.by_ref().take(per_row).flatten().map(place).collect());
        top += spacing.row_height + spacing.row_gap;
    }
    Window { title, rect, spacing, rows }
}

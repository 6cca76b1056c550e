//! Glyphs as rows of a table, and the table's digest. `tests/data/README.md` defines both.
//! This file uses nothing from the crate, so that any test can include it by its path.

/// The characters of the table, in order.
pub fn characters() -> impl Iterator<Item = char> {
    (' '..='~').chain('ㄱ'..='ㆎ').chain('가'..='힣')
}

/// The row, with its line feed, of a glyph that is trimmed to its ink.
pub fn row(
    character: char,
    [advance, left, top]: [i32; 3],
    [width, height]: [u32; 2],
    is_ink: impl Fn(u32, u32) -> bool,
) -> String {
    let byte = |first: u32, y| {
        (first..first + 8).fold(0, |byte, x| byte << 1 | u8::from(x < width && is_ink(x, y)))
    };
    let hex = |y| (0..width).step_by(8).map(|x| format!("{:02X}", byte(x, y))).collect::<String>();
    let rows = if height == 0 { vec!["-".into()] } else { (0..height).map(hex).collect() };
    let code = u32::from(character);
    format!("{code:04X}\t{advance}\t{left}\t{top}\t{width}\t{height}\t{}\n", rows.join(" "))
}

/// The 64-bit FNV-1a hash of the rows, as 16 hex digits.
pub fn digest(rows: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", rows.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

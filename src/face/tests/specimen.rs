//! A tiny font with what the bundled ones lack: slanted outlines, kerning and composite bitmaps.
//!
//! Its characters A to D are all the same triangle, and A before B is kerned by a tenth of the em.
//! In its 12 px strike, A is a square of 2×2, B is two of A, C contains itself, and D is missing.

fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_be_bytes()).collect()
}

fn longs(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u32).to_be_bytes()).collect()
}

/// The font, without the tables named in `omitted`.
pub fn font(omitted: &[&str]) -> Vec<u8> {
    let head = [&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000][..], &[0; 17]].concat();
    let triangle = words(&[1, 0, 0, 710, 730, 2, 0, 0x0101, 0x0100, 0, 355, 355, 0, 730, -730]);
    // The flags take three bytes, so the padding moves from after them to the end.
    let triangle = [&triangle[..17], &triangle[18..], &[0]].concat();
    let bitmaps = [
        vec![2, 2, 0, 2, 3, 0b1111_0000],
        [vec![3, 5, 1, 3, 7, 0], words(&[2, 1, 0x0000, 1, 0x0301])].concat(),
        [vec![2, 2, 0, 2, 3, 0], words(&[2, 3, 0, 3, 0])].concat(),
    ];
    let strike = [
        words(&[2, 0]),
        longs(&[1, 56, 52, 2, 0]),
        [[10, -2_i8 as u8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0]; 2].concat(),
        words(&[1, 3, 0x0C0C, 0x0101]),
        words(&[1, 1, 0, 16, 2, 3, 0, 32]),
        [words(&[1, 2]), longs(&[4, 0, 6])].concat(),
        [words(&[1, 8]), longs(&[10, 0, 16, 32])].concat(),
    ];
    let tables = [
        ("EBDT", [words(&[2, 0]), bitmaps.concat()].concat()),
        ("EBLC", strike.concat()),
        ("cmap", [words(&[0, 1, 3, 10, 0, 12, 12, 0]), longs(&[28, 0, 1, 65, 68, 1])].concat()),
        ("glyf", triangle.repeat(4)),
        ("head", words(&head)),
        ("hhea", words(&[&[1, 0, 800, -200][..], &[0; 13], &[5]].concat())),
        ("hmtx", words(&[750, 0]).repeat(5)),
        ("kern", words(&[0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100])),
        ("loca", words(&[0, 0, 15, 30, 45, 60])),
        ("maxp", words(&[0, 0x5000, 5])),
    ];
    let tables: Vec<_> = tables.iter().filter(|(tag, _)| !omitted.contains(tag)).collect();
    let mut file = words(&[1, 0, tables.len() as i32, 0, 0, 0]);
    let mut offset = 12 + 16 * tables.len();
    for (tag, table) in &tables {
        file.extend([tag.as_bytes(), &longs(&[0, offset, table.len()])].concat());
        offset += table.len();
    }
    file.extend(tables.iter().flat_map(|(_, table)| table));
    file
}

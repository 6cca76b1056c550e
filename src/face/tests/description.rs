//! A tiny BMFont. This file uses nothing from the crate, so that the fuzzer can include it too.

pub const TEXT: &str = r#"info face="Damage" size=-6 bold=0 italic=0 charset="" unicode=1
common lineHeight=8 base=6 scaleW=8 scaleH=4 pages=1 packed=0
page id=0 file="damage.png"
chars count=2
char id=65 x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=5 page=0 chnl=15
char id=66 x=4 y=0 width=4 height=4 xoffset=0 yoffset=2 xadvance=4 page=0 chnl=2
kernings count=1
kerning first=65 second=66 amount=-1
"#;

/// A description as text, XML and binary.
pub fn forms(text: &str) -> [Vec<u8>; 3] {
    let font = bmfont_rs::text::from_str(text).unwrap();
    let (xml, binary) = (bmfont_rs::xml::to_vec(&font), bmfont_rs::binary::to_vec(&font));
    [text.into(), xml.unwrap(), binary.unwrap()]
}

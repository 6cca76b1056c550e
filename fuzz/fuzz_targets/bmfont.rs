//! BMFont descriptions, as text, XML and binary.
#![no_main]

use dotori_fuzz::{seed, show_font};

const TEXT: &str = r#"info face="a" size=-6 bold=0 italic=0 charset="" unicode=1
common lineHeight=8 base=6 scaleW=16 scaleH=16 pages=1 packed=0
page id=0 file="a.png"
chars count=2
char id=65 x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=5 page=0 chnl=15
char id=66 x=4 y=0 width=4 height=4 xoffset=0 yoffset=2 xadvance=4 page=0 chnl=2
kernings count=1
kerning first=65 second=66 amount=-1
"#;

libfuzzer_sys::fuzz_target!(init: seed(forms()), |font: &[u8]| show_font(font));

fn forms() -> [Vec<u8>; 3] {
    let font = bmfont_rs::text::from_str(TEXT).unwrap();
    [TEXT.into(), bmfont_rs::xml::to_vec(&font).unwrap(), bmfont_rs::binary::to_vec(&font).unwrap()]
}

//! What the fuzz targets share: a UI on files in memory, and inputs to start from.

use std::path::Path;

use dotori::art::Pixels;
use dotori::files::Embedded;
use dotori::{Harness, Ui};

/// A layout with most kinds of widget, which `SCRIPT` plays.
pub const LAYOUT: &str = include_str!("../../tests/bad_input/specimen.xml");
/// A script with most kinds of step.
pub const SCRIPT: &str = include_str!("../../tests/bad_input/specimen.txt");

/// Writes a target's first inputs into the folder that `DOTORI_FUZZ_CORPUS` names, if it does.
pub fn seed(inputs: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let Some(corpus) = std::env::var_os("DOTORI_FUZZ_CORPUS") else { return };
    for (index, input) in inputs.into_iter().enumerate() {
        std::fs::write(Path::new(&corpus).join(format!("seed-{index}")), input).unwrap();
    }
}

/// A PNG of 16×16 with every alpha.
pub fn png() -> Vec<u8> {
    Pixels::from_fn(16, 16, |x, y| [200, x as u8, y as u8, (y * 16 + x) as u8]).to_png()
}

/// A UI whose files are `a.png` and these.
pub fn harness(files: &[(&str, &[u8])]) -> Harness {
    let first = Embedded::default().with("a.png", png());
    Harness::new(Ui::new(
        files.iter().fold(first, |all, (path, bytes)| all.with(path, bytes.to_vec())),
    ))
}

/// Opens and paints a layout that uses the file `asset`. An error has to name that file.
pub fn show(layout: &str, asset: &str, bytes: &[u8]) {
    let mut ui = harness(&[("a.xml", layout.as_bytes()), (asset, bytes)]);
    match ui.open_layout("a.xml") {
        Ok(_) => ui.run("wait 30").unwrap(),
        Err(error) => assert!(error.to_string().contains(&format!("`{asset}`")), "{error}"),
    }
}

/// Sets some text in a font, at a size that the file's length picks.
pub fn show_font(bytes: &[u8]) {
    let size = ["", "size='12'", "size='24'"][bytes.len() % 3];
    let index = u8::from(bytes.starts_with(b"ttcf"));
    let layout = format!(
        "<layout><font name='f' src='font' index='{index}' {size}/>
        <label font='f' text='ABCD 가각한글' wrap='char' width='40'/>
        <input font='f' text='AB' bold='true' outline='#000'/></layout>"
    );
    show(&layout, "font", bytes);
}

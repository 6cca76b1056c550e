//! `dotori dye`: packs art and masks into a dyeable texture, and shows a texture's parts.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use dotori::art::dye::{self, Mask, Strip, Texture};
use dotori::art::{Encoding, Format, Pixels};

/// The commands on dyeable textures.
#[derive(clap::Subcommand)]
pub enum Dye {
    /// Packs a picture and its masks into one dyeable texture
    Pack {
        /// The art: a PNG, or an Aseprite file, whose frames are packed side by side
        base: PathBuf,
        /// A part from 1 to 255, and where it lies: the opaque pixels of a PNG that aren't black,
        /// or what can be seen of a layer or group of an Aseprite BASE
        #[arg(long = "part", value_name = "ID=MASK", value_parser = part)]
        #[arg(required = true, num_args = 1..)]
        parts: Vec<Part>,
        /// Where to write the texture; frames, tags and slices go in a JSON sheet beside it
        #[arg(short, long, value_name = "PNG")]
        output: PathBuf,
    },
    /// Lists a texture's parts, and pictures each in its own colour
    Show {
        /// The texture
        png: PathBuf,
        /// Where to write the picture [default: STEM.parts.png in the current folder]
        #[arg(short, long, value_name = "PNG")]
        output: Option<PathBuf>,
    },
}

/// One `--part`.
#[derive(Clone)]
pub struct Part {
    id: NonZeroU8,
    /// A file's path or a layer's name.
    source: String,
}

fn part(argument: &str) -> Result<Part> {
    let halves = argument.split_once('=').filter(|(_, source)| !source.is_empty());
    let (id, source) = halves.context("write it as ID=MASK, such as 1=hair.png")?;
    let id = id.parse().ok().context("the ID must be a number from 1 to 255")?;
    Ok(Part { id, source: source.into() })
}

impl Dye {
    /// Does what the command says.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Pack { base, parts, output } => pack(&base, &parts, &output),
            Self::Show { png, output } => show(&png, output),
        }
    }
}

fn pack(base: &Path, parts: &[Part], output: &Path) -> Result<()> {
    let (pixels, strip) = read_base(base).with_context(|| base.display().to_string())?;
    let is_layer = |part: &&Part| strip.as_ref().is_some_and(|strip| strip.has_layer(&part.source));
    let (layers, files): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(is_layer);
    let layers: Vec<_> = layers.iter().map(|part| (part.id, part.source.as_str())).collect();
    let mut masks = strip.as_ref().map_or(Vec::new(), |strip| strip.masks(&layers));
    let mut inputs = vec![base];
    for part in files {
        masks.push(read_mask(part, strip.as_ref()).with_context(|| part.source.clone())?);
        inputs.push(Path::new(&part.source));
    }
    let texture = dye::pack(&pixels, &masks).with_context(|| base.display().to_string())?;

    let mut outputs = vec![(output.to_owned(), texture.to_png())];
    let image = output.file_name().unwrap_or_default().to_string_lossy();
    if let Some(json) = strip.and_then(|strip| strip.json(&image)) {
        let sheet = output.with_extension("json");
        ensure!(sheet != output, "the sheet would overwrite the texture; end -o in .png");
        outputs.push((sheet, json.into_bytes()));
    }
    write(&outputs, &inputs)?;
    warn(&pixels, &texture, parts);
    report(&texture, "", &outputs)
}

fn read_base(path: &Path) -> Result<(Pixels, Option<Strip>)> {
    let bytes = fs::read(path)?;
    if Format::of(&bytes) == Some(Format::Aseprite) {
        let strip = Strip::read(&bytes)?;
        return Ok((strip.pixels(), Some(strip)));
    }
    let (pixels, mark) = dye::read_png(&bytes)?;
    ensure!(mark.is_none(), "this is already a dyeable texture; pack the original art");
    Ok((pixels, None))
}

fn read_mask(Part { id, source }: &Part, strip: Option<&Strip>) -> Result<Mask> {
    if let Some(strip) = strip
        && !Path::new(source).is_file()
    {
        bail!("no such file or visible layer; the layers are {:?}", strip.layer_names());
    }
    Ok(Mask { part: *id, name: source.clone(), pixels: Pixels::from_png(&fs::read(source)?)? })
}

/// Points out what packed without fault, but is probably not what the artist meant.
fn warn(base: &Pixels, texture: &Texture, parts: &[Part]) {
    let found = dye::census(texture).parts;
    for Part { id, source } in parts.iter().filter(|part| !found.contains_key(&part.id.get())) {
        eprintln!("warning: part {id} is empty: {source} marks no painted pixel");
    }
    let pairs = base.rgba().iter().zip(texture.texels());
    let hardened = pairs.filter(|(painted, texel)| painted[3] < 255 && texel.part > 0).count();
    if hardened > 0 {
        eprintln!(
            "warning: parts are opaque, so translucent pixels in them are now too: {hardened}"
        );
    }
}

fn show(png: &Path, output: Option<PathBuf>) -> Result<()> {
    let read = || anyhow::Ok(dye::read_png(&fs::read(png)?)?);
    let (pixels, mark) = read().with_context(|| png.display().to_string())?;
    let texture = Texture { pixels, encoding: mark.unwrap_or(Encoding::Keyed) };
    let beside_us = || Path::new(png.file_name().unwrap_or_default()).with_extension("parts.png");
    let outputs = [(output.unwrap_or_else(beside_us), dye::show(&texture).to_png())];
    write(&outputs, &[png])?;
    report(&texture, if mark.is_some() { "" } else { " (assumed: the file has no mark)" }, &outputs)
}

/// Writes the files, unless any of them is one of the inputs.
fn write(outputs: &[(PathBuf, Vec<u8>)], inputs: &[&Path]) -> Result<()> {
    for (path, _) in outputs {
        let is_input = |input| same_file::is_same_file(path, input).unwrap_or(false);
        let clash = path.is_file() && inputs.iter().any(is_input);
        ensure!(!clash, "{} is an input, and would be lost; choose another -o", path.display());
    }
    for (path, bytes) in outputs {
        fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))?;
    }
    Ok(())
}

fn report(texture: &Texture, remark: &str, outputs: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    let census = dye::census(texture);
    let mut out = io::stdout().lock();
    writeln!(out, "encoding: {}{remark}", texture.encoding.name())?;
    writeln!(out, "{:<11} {:>8}  shown as", "part", "pixels")?;
    for (part, count) in census.parts {
        let [red, green, blue] = dye::part_color(part);
        writeln!(out, "{part:<11} {count:>8}  #{red:02x}{green:02x}{blue:02x}")?;
    }
    writeln!(out, "{:<11} {:>8}  grey", "none", census.undyed)?;
    writeln!(out, "{:<11} {:>8}", "transparent", census.transparent)?;
    for (path, _) in outputs {
        writeln!(out, "wrote {}", path.display())?;
    }
    Ok(())
}

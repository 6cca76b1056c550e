//! Checks the `#[bind]` paths in Rust sources without compiling them, with the derive's own code.

use std::path::Path;

use anyhow::Context;
use dotori::files::Folder;
use dotori::tools::Registry;
use dotori_layout::bind::Binding;
use syn::spanned::Spanned;
use syn::visit::Visit;

use crate::project::package_of;

#[derive(Default)]
struct BoundStructs(Vec<syn::DeriveInput>);

impl Visit<'_> for BoundStructs {
    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        if item.attrs.iter().any(|attribute| attribute.path().is_ident("bind")) {
            self.0.push(item.clone().into());
        }
    }
}

/// Gives the number of bound structs in a file, and their mistakes.
pub fn check(file: &Path, registry: &Registry) -> anyhow::Result<(usize, Vec<String>)> {
    let text = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = String::from_utf8_lossy(&text);
    if !text.contains("#[bind") {
        return Ok((0, Vec::new()));
    }
    let whole = std::path::absolute(file)?;
    let files = Folder::new(
        package_of(&whole).with_context(|| format!("{} is in no cargo package", file.display()))?,
    );

    let (mut structs, mut errors) = (BoundStructs::default(), Vec::new());
    match syn::parse_file(&text) {
        Ok(parsed) => structs.visit_file(&parsed),
        Err(error) => errors.push(error),
    }
    for input in &structs.0 {
        match Binding::parse(input) {
            Ok(binding) => errors.extend(mistakes(&binding, &files, registry)),
            Err(error) => errors.push(error),
        }
    }
    let locate = |error: syn::Error| {
        let start = error.span().start();
        format!("{}:{}:{}: error: {error}", file.display(), start.line, start.column + 1)
    };
    Ok((structs.0.len(), errors.into_iter().map(locate).collect()))
}

fn mistakes(binding: &Binding, files: &Folder, registry: &Registry) -> Vec<syn::Error> {
    let resolved = binding.resolve(files);
    let mut errors = resolved.errors;
    for (field, found) in binding.fields.iter().zip(resolved.fields) {
        // Only the compiler knows the tag of a game's own type.
        let Some(syn::Type::Path(ty)) = field.widget_type() else { continue };
        let name = ty.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        let Some(tag) =
            registry.tags().iter().find(|tag| dotori_layout::type_name(tag.name) == name)
        else {
            continue;
        };
        let wrong = found.iter().filter(|found| found.tag != tag.name);
        errors.extend(
            wrong.map(|found| {
                syn::Error::new(ty.span(), found.mismatch(&format!("Handle<{name}>")))
            }),
        );
    }
    errors
}

//! `files!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Error, LitStr, Token};
use walkdir::WalkDir;

pub(crate) fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let manifest = crate::manifest_folder();
    let mut entries = Vec::new();
    for place in Punctuated::<LitStr, Token![,]>::parse_terminated.parse2(input)? {
        let walk =
            WalkDir::new(manifest.join(place.value())).follow_links(true).sort_by_file_name();
        let is_hidden = |entry: &walkdir::DirEntry| {
            entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            let entry = entry.map_err(|error| Error::new(place.span(), error))?;
            if entry.file_type().is_file() {
                let on_disk = entry.path().to_string_lossy();
                let name = entry.path().strip_prefix(&manifest).unwrap_or(entry.path());
                let name = name.to_string_lossy();
                entries.push(quote!(.with(#name, &include_bytes!(#on_disk)[..])));
            }
        }
    }
    Ok(quote! {{
        #[cfg(all(debug_assertions, not(target_family = "wasm")))]
        let files = ::dotori::files::Folder::new(env!("CARGO_MANIFEST_DIR"));
        #[cfg(not(all(debug_assertions, not(target_family = "wasm"))))]
        let files = ::dotori::files::Embedded::default() #(#entries)*;
        files
    }})
}

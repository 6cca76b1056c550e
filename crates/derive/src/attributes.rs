//! `#[derive(Attributes)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Error, Expr, ExprLit, Field, Lit, Meta};

/// What `#[attribute(…)]` says of a field.
struct Options {
    change: TokenStream,
    range: TokenStream,
    look: bool,
    surface: bool,
    part: bool,
}

pub(crate) fn derive(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new(input.ident.span(), "`Attributes` is derived for a struct"));
    };
    let holder = &input.ident;
    let [mut keys, mut rows, mut slots, mut fields] = [const { Vec::new() }; 4];
    let [mut parts, mut fields_of_parts] = [const { Vec::new() }; 2];
    for field in &data.fields {
        let (Some(ident), Some(options)) = (&field.ident, options(field)?) else { continue };
        let Options { change, range, look, surface, part } = options;
        let name = ident.unraw().to_string().replace('_', "-");
        let (ty, doc) = (&field.ty, doc(&field.attrs));
        if part {
            parts.push(quote!(with_part::<#holder, #ty>(#name, #doc)));
            fields_of_parts.push(quote! {
                let count = <#ty as ::dotori::attribute::Attributes>::table().attributes().len();
                let ::core::option::Option::Some(slot) = slot.checked_sub(count as u8) else {
                    return ::dotori::attribute::Attributes::field_in(&mut holder.#ident, slot);
                };
            });
            continue;
        }
        let key = format_ident!("{}", ident.unraw().to_string().to_uppercase());
        let slot = keys.len() as u8;
        slots.push(quote!(#name => #slot));
        fields.push(quote!(#slot => return ::core::option::Option::Some(&mut holder.#ident)));
        keys.push(quote! {
            #[doc = #doc]
            pub const #key: ::dotori::attribute::Property<Self, #ty> = ::dotori::attribute::Property::new(
                #slot,
                ::dotori::attribute::Change::#change,
                #range,
                |holder| &mut holder.#ident,
            );
        });
        rows.push(quote!(::dotori::attribute::Attribute::new(#holder::#key, #name, #doc, #look, #surface)));
    }
    let (doc, own) = (doc(&input.attrs), keys.len() as u8);
    let (kind, lazy) = (quote!(::dotori::attribute::Table), quote!(::std::sync::LazyLock));
    let table = quote!(#kind::new(#doc, OWN, slot_of) #(.#parts)*);
    // The names of parts' attributes are put together as the game runs.
    let table = match parts.is_empty() {
        true => quote!(#kind = #table),
        false => quote!(#lazy<#kind> = #lazy::new(|| #table)),
    };
    Ok(quote! {
        #[automatically_derived]
        impl #holder { #(#keys)* }

        #[automatically_derived]
        impl ::dotori::attribute::Attributes for #holder {
            fn table() -> &'static ::dotori::attribute::Table {
                static OWN: &[::dotori::attribute::Attribute] = &[#(#rows),*];
                fn slot_of(name: &str) -> u8 {
                    match name { #(#slots,)* _ => u8::MAX }
                }
                static TABLE: #table;
                &TABLE
            }

            fn field_in(holder: &mut Self, slot: u8) -> ::core::option::Option<&mut dyn ::dotori::attribute::Stored> {
                let slot = match slot { #(#fields,)* _ => slot - #own };
                #(#fields_of_parts)*
                let _ = (holder, slot);
                ::core::option::Option::None
            }
        }
    })
}

fn options(field: &Field) -> syn::Result<Option<Options>> {
    let Some(attribute) = field.attrs.iter().find(|a| a.path().is_ident("attribute")) else {
        return Ok(None);
    };
    let (change, range) = (quote!(Size), quote!(::core::option::Option::None));
    let mut options = Options { change, range, look: false, surface: false, part: false };
    if matches!(attribute.meta, Meta::Path(_)) {
        return Ok(Some(options));
    }
    attribute.parse_nested_meta(|meta| {
        match meta.path.require_ident()?.to_string().as_str() {
            "paint" => options.change = quote!(Paint),
            "change" => options.change = meta.value()?.parse::<syn::Path>().map(|c| quote!(#c))?,
            "look" => options.look = true,
            "surface" => (options.look, options.surface) = (true, true),
            "part" => options.part = true,
            "range" => {
                let bounds;
                syn::parenthesized!(bounds in meta.input);
                let (low, _, high): (Expr, syn::Token![,], Expr) =
                    (bounds.parse()?, bounds.parse()?, bounds.parse()?);
                options.range = quote!(::core::option::Option::Some([#low as f32, #high as f32]));
            }
            _ => return Err(meta.error("expected `paint`, `look`, `surface`, `part` or `range`")),
        }
        Ok(())
    })?;
    Ok(Some(options))
}

/// The first paragraph of a doc comment, on one line.
fn doc(attributes: &[syn::Attribute]) -> String {
    let lines = attributes.iter().filter(|a| a.path().is_ident("doc")).filter_map(|attribute| {
        match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        }
    });
    lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

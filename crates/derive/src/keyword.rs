//! `#[derive(Keyword)]`.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error};

pub(crate) fn derive(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        return Err(Error::new(input.ident.span(), "`Keyword` is derived for an enum"));
    };
    let name = &input.ident;
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let words: Vec<_> =
        variants.iter().map(|variant| variant.to_string().to_kebab_case()).collect();
    Ok(quote! {
        #[automatically_derived]
        impl ::dotori::attribute::Value for #name {
            const SYNTAX: ::dotori::attribute::Syntax =
                ::dotori::attribute::Syntax::Keywords(&[#(#words),*]);

            fn parse(
                text: &str,
                _: &mut ::dotori::attribute::Reading<'_>,
            ) -> ::core::result::Result<Self, ::std::string::String> {
                ::dotori::attribute::keyword(text, &[#((#words, Self::#variants)),*])
            }
        }
    })
}

//! `#[derive(Bind)]`.

use dotori_layout::bind::{Binding, Field, Found, Resolved};
use dotori_layout::{Files, Folder};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{DeriveInput, Error};

pub(crate) fn derive(input: &DeriveInput) -> TokenStream {
    let binding = match Binding::parse(input) {
        Ok(binding) => binding,
        Err(error) => return error.into_compile_error(),
    };
    let files = Folder::new(crate::manifest_folder());
    let resolved = binding.resolve(&files);
    // The implementations are emitted whatever was found, so that one mistake is one error.
    let implementations = implement(input, &binding, &resolved);
    let errors = resolved.errors.iter().map(Error::to_compile_error);
    let read = resolved.files.iter().filter_map(|file| files.on_disk(file));
    let read = read.map(|path| path.to_string_lossy().into_owned());
    let layout = binding.layout_path();
    let checks = binding.fields.iter().zip(&resolved.fields);
    let checks = checks.map(|(field, found)| check_type(field, found, &layout));
    quote! {
        #implementations
        #(#errors)*
        #(#checks)*
        // Naming each file makes cargo rebuild when a designer saves it.
        #(const _: &[u8] = include_bytes!(#read);)*
    }
}

/// Asserts, when compiling, that the field's type can hold each widget found.
fn check_type(field: &Field, found: &[Found], layout: &str) -> TokenStream {
    let ty = field.item_type();
    let written = ty.to_token_stream().to_string().replace(' ', "");
    let assertions = found.iter().map(|found @ Found { path, tag, components, location }| {
        let message = match field.widget_type() {
            Some(_) => found.mismatch(&written),
            None => format!(
                "`{path}`, a <{tag}> ({location}), is not what `{written}` is bound to; \
                 see the `root` or `component` of `{written}`"
            ),
        };
        quote_spanned! {ty.span()=>
            if !<#ty as ::dotori::bind::Bind>::SITE
                .admits(#layout, #path, #tag, &[#(#components),*]) {
                panic!("{}", #message)
            }
        }
    });
    quote_spanned!(ty.span()=> const _: () = { #(#assertions)* };)
}

fn implement(input: &DeriveInput, binding: &Binding, resolved: &Resolved) -> TokenStream {
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    let layout = binding.layout_path();
    let roots = &resolved.roots;
    let (site, marker) = match (&binding.component, &binding.root) {
        (Some(component), _) => (
            quote!(Component(#component)),
            quote!(::dotori::bind::Component for #name #arguments #bounds {
                const NAME: &'static str = #component;
            }),
        ),
        (None, root) => {
            let root = root.as_ref().map(syn::LitStr::value).unwrap_or_default();
            (
                quote!(Paths { layout: #layout, paths: &[#(#roots),*] }),
                quote!(::dotori::bind::Screen for #name #arguments #bounds {
                    const LAYOUT: &'static str = #layout;
                    const ROOT: &'static str = #root;
                }),
            )
        }
    };
    let values = binding.fields.iter().map(|Field { name, ty, path }| match path {
        Some(path) => {
            quote_spanned!(ty.span()=> #name: ::dotori::bind::Field::find(ui, at, #path)?)
        }
        None => quote_spanned!(ty.span()=> #name: ::core::default::Default::default()),
    });
    let bound = binding.fields.iter().filter(|field| field.path.is_some());
    let bound: Vec<_> = bound.map(|field| &field.name).collect();
    let hook = binding.init.as_ref().map(
        |init| quote_spanned!(init.span()=> ::dotori::Outcome::into_result(#init(self, ui))?;),
    );
    quote! {
        #[automatically_derived]
        impl #generics ::dotori::bind::Bind for #name #arguments #bounds {
            const SITE: ::dotori::bind::Site = ::dotori::bind::Site::#site;

            fn bind(
                ui: &mut ::dotori::Ui,
                at: ::dotori::Handle,
            ) -> ::core::result::Result<Self, ::dotori::Error> {
                ::core::result::Result::Ok(Self { #(#values),* })
            }

            fn init(&mut self, ui: &mut ::dotori::Ui) -> ::core::result::Result<(), ::dotori::Error> {
                #(::dotori::bind::Field::init_each(&mut self.#bound, ui)?;)*
                #hook
                ::core::result::Result::Ok(())
            }

            fn any_widget(&self) -> ::core::option::Option<::dotori::Handle> {
                ::core::option::Option::None
                    #(.or_else(|| ::dotori::bind::Field::first_widget(&self.#bound)))*
            }
        }

        #[automatically_derived]
        impl #generics #marker
    }
}

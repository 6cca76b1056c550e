//! Reads a struct's `#[bind]` attributes, and resolves them against its layout.
//!
//! The derive and `dotori check` both call this, so they report the same mistakes.

use proc_macro2::Span;
use syn::{Data, DeriveInput, Error, Fields, GenericArgument, Ident, LitStr, PathArguments, Type};

use crate::diagnostic::{Diagnostics, Location, Report};
use crate::document::Document;
use crate::files::{Files, join};
use crate::outline::Outline;
use crate::path::{self, PathError};
use crate::spelling::did_you_mean;

/// A struct with `#[derive(Bind)]`.
pub struct Binding {
    /// The layout file, relative to the crate's manifest.
    pub layout: LitStr,
    /// The path that its fields' paths start from.
    pub root: Option<LitStr>,
    /// The component that it stands for, in place of a root.
    pub component: Option<LitStr>,
    /// The function to run once everything is bound.
    pub init: Option<syn::Path>,
    /// Its fields, in order.
    pub fields: Vec<Field>,
}

/// One field of a [`Binding`].
pub struct Field {
    /// Its name.
    pub name: Ident,
    /// Its type.
    pub ty: Type,
    /// Its path; a field without one starts as its type's default.
    pub path: Option<LitStr>,
}

/// A widget that a path leads to.
pub struct Found {
    /// Its path from the top.
    pub path: String,
    /// Its tag.
    pub tag: String,
    /// The components that it is an instance of.
    pub components: Vec<String>,
    /// Where it is written.
    pub location: Location,
}

impl Found {
    /// The message for when a handle of type `ty` cannot hold it.
    pub fn mismatch(&self, ty: &str) -> String {
        let Self { path, tag, location, .. } = self;
        format!(
            "`{path}` is a <{tag}> ({location}), which `{ty}` cannot hold; change the tag or the field's type"
        )
    }
}

/// What a [`Binding`] finds in its layout.
#[derive(Default)]
pub struct Resolved {
    /// Every file that was read.
    pub files: Vec<String>,
    /// The paths that the root leads to.
    pub roots: Vec<String>,
    /// For each field, the widgets that it binds.
    pub fields: Vec<Vec<Found>>,
    /// Each mistake, on the attribute that has it.
    pub errors: Vec<Error>,
}

impl Binding {
    /// Reads the attributes of a struct.
    pub fn parse(input: &DeriveInput) -> syn::Result<Self> {
        let (mut layout, mut root, mut component, mut init) = (None, None, None, None);
        for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("bind")) {
            attribute.parse_nested_meta(|meta| {
                let key = meta.path.require_ident()?.to_string();
                match key.as_str() {
                    "layout" => layout = Some(meta.value()?.parse()?),
                    "root" => root = Some(meta.value()?.parse::<LitStr>()?),
                    "component" => component = Some(meta.value()?.parse()?),
                    "init" => init = Some(meta.value()?.parse()?),
                    _ => return Err(meta.error("expected `layout`, `root`, `component` or `init`")),
                }
                Ok(())
            })?;
        }
        let error = |message| Error::new(input.ident.span(), message);
        if let (Some(root), Some(_)) = (&root, &component) {
            return Err(Error::new(root.span(), "give `root` or `component`, not both"));
        }
        let layout = layout.ok_or_else(|| error("add `#[bind(layout = \"ui_layouts/….xml\")]`"))?;
        let Data::Struct(syn::DataStruct { fields: Fields::Named(fields), .. }) = &input.data
        else {
            return Err(error("`Bind` is derived for a struct with named fields"));
        };
        let fields = fields.named.iter().map(Field::parse).collect::<syn::Result<_>>()?;
        Ok(Self { layout, root, component, init, fields })
    }

    /// The layout's path in the form that [`Files`] take.
    pub fn layout_path(&self) -> String {
        join("", &self.layout.value())
    }

    /// Reads the layout and follows every path.
    pub fn resolve(&self, files: &dyn Files) -> Resolved {
        let mut resolved = Resolved::default();
        resolved.fields.resize_with(self.fields.len(), Vec::new);
        if let Err(error) = self.follow_paths(files, &mut resolved) {
            resolved.errors.push(error);
        }
        resolved
    }

    fn follow_paths(&self, files: &dyn Files, resolved: &mut Resolved) -> syn::Result<()> {
        let file = self.layout_path();
        let broken = |errors: Diagnostics| {
            Error::new(self.layout.span(), errors.to_string().trim_start_matches("error: "))
        };
        let mut document = Document::read(files, &file).map_err(broken)?;
        resolved.files = document.sources.paths().map(str::to_owned).collect();
        if document.report.has_errors() {
            return Err(broken(std::mem::take(&mut document.report).finish(&document.sources)));
        }
        let in_file = |at: &LitStr, error| Error::new(at.span(), format!("in {file}, {error}"));

        let built_in =
            self.component.as_ref().and_then(|name| document.built_in.component(&name.value()));
        let top = match &self.component {
            None => &document.root,
            Some(name) => {
                document.components.get(name.value().as_str()).or(built_in.as_ref()).ok_or_else(
                    || {
                        let hint = did_you_mean(&name.value(), document.components.keys());
                        let wanted = name.value();
                        in_file(
                            name,
                            format!("no component `{wanted}` can be made without arguments{hint}"),
                        )
                    },
                )?
            }
        };
        let outline = Outline::new(top, &mut Report::default());
        let roots = match &self.root {
            None => vec![Outline::TOP],
            Some(root) => path::find_all(&outline, Outline::TOP, &root.value())
                .map_err(|error| in_file(root, error.to_string()))?,
        };
        resolved.roots = roots.iter().map(|root| path::path_of(&outline, *root)).collect();

        for (field, found) in self.fields.iter().zip(&mut resolved.fields) {
            let Some(written) = &field.path else { continue };
            let nodes: Result<Vec<_>, _> =
                roots.iter().map(|root| field.follow(&outline, *root, &written.value())).collect();
            match nodes {
                Ok(nodes) => found.extend(nodes.concat().into_iter().map(|node| {
                    let element = outline.element(node);
                    Found {
                        path: path::path_of(&outline, node),
                        tag: element.tag.to_string(),
                        components: element.components.iter().map(|c| c.to_string()).collect(),
                        location: Location::of(element.span, &document.sources),
                    }
                })),
                Err(error) => resolved.errors.push(in_file(written, error.to_string())),
            }
        }
        Ok(())
    }
}

impl Field {
    fn parse(field: &syn::Field) -> syn::Result<Self> {
        let attribute = field.attrs.iter().find(|attribute| attribute.path().is_ident("bind"));
        let path = attribute.map(|attribute| attribute.parse_args::<LitStr>()).transpose()?;
        let name = field.ident.clone().ok_or_else(|| Error::new(Span::call_site(), "no name"))?;
        if path.is_none() && argument_of(&field.ty, "Handle").is_some() {
            let message = "this handle needs `#[bind(\"Path\")]` to say which widget it holds; \
                           make it an `Option` if it is set later";
            return Err(Error::new(name.span(), message));
        }
        Ok(Self { name, ty: field.ty.clone(), path })
    }

    /// The type of each widget's binding: `T` for `T`, `Vec<T>` and `Option<T>`.
    pub fn item_type(&self) -> &Type {
        argument_of(&self.ty, "Vec").or_else(|| argument_of(&self.ty, "Option")).unwrap_or(&self.ty)
    }

    /// The `W` of a field that holds `Handle<W>`s.
    pub fn widget_type(&self) -> Option<&Type> {
        argument_of(self.item_type(), "Handle")
    }

    fn follow(
        &self,
        outline: &Outline<'_>,
        root: usize,
        path: &str,
    ) -> Result<Vec<usize>, PathError> {
        if argument_of(&self.ty, "Vec").is_some() {
            return path::find_all(outline, root, path);
        }
        match path::find(outline, root, path) {
            Err(PathError::Missing { .. }) if argument_of(&self.ty, "Option").is_some() => {
                Ok(Vec::new())
            }
            found => Ok(vec![found?]),
        }
    }
}

/// The `T` of `Wrapper<T>`.
fn argument_of<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let Type::Path(ty) = ty else { return None };
    let last = ty.path.segments.last().filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    match arguments.args.first()? {
        GenericArgument::Type(argument) => Some(argument),
        _ => None,
    }
}

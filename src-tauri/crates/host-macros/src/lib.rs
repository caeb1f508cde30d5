//! The `#[request]` attribute. It is for `gyoji-host` alone, and expands to that crate's `registry` types.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Error, Expr, FnArg, Ident, ItemFn, Meta, Pat, PatType, Type, parse_macro_input};

/// Registers a function as a request, under its own name.
///
/// - The attribute names the lowest `Role` that may send it.
/// - Parameters taken by value are the arguments that the caller sends. Those taken by reference, `&Host` and
///   `&Caller`, are supplied by the host.
/// - It returns a `Reply`. A plain function may block, and an `async` one must not.
#[proc_macro_attribute]
pub fn request(role: TokenStream, function: TokenStream) -> TokenStream {
    let (role, function) = (parse_macro_input!(role as Ident), parse_macro_input!(function as ItemFn));
    let registration = register(&role, &function).unwrap_or_else(Error::into_compile_error);
    quote!(#function #registration).into()
}

fn register(role: &Ident, function: &ItemFn) -> syn::Result<proc_macro2::TokenStream> {
    let (mut names, mut types, mut passed) = (Vec::new(), Vec::new(), Vec::new());
    for parameter in &function.sig.inputs {
        match name_and_type(parameter)? {
            (_, Type::Reference(_)) => passed.push(quote!(call.into())),
            (name, ty) => {
                names.push(name);
                types.push(ty);
                passed.push(quote!(arguments.#name));
            }
        }
    }
    let (name, docs) = (&function.sig.ident, doc_lines(function));
    let syn::ReturnType::Type(_, reply) = &function.sig.output else {
        return Err(Error::new_spanned(&function.sig, "a request returns a `Reply`"));
    };
    let handler = match function.sig.asyncness {
        None => quote!(Handler::Blocking(|call| {
            let arguments = call.arguments::<Arguments>()?;
            crate::registry::answer(#name(#(#passed),*))
        })),
        Some(_) => quote!(Handler::Async(|call| Box::pin(async move {
            let arguments = call.arguments::<Arguments>()?;
            crate::registry::answer(#name(#(#passed),*).await)
        }))),
    };
    Ok(quote! {
        const _: () = {
            use crate::registry::{Handler, Request};

            #[derive(serde::Deserialize)]
            #[serde(rename_all = "camelCase")]
            struct Arguments { #(#names: #types),* }

            inventory::submit!(Request {
                name: stringify!(#name),
                role: crate::caller::Role::#role,
                docs: &[#(#docs),*],
                #[cfg(debug_assertions)]
                describe: |types| crate::registry::Signature {
                    arguments: vec![#((stringify!(#names), <#types as specta::Type>::definition(types))),*],
                    reply: <<#reply as crate::registry::IsReply>::Value as specta::Type>::definition(types),
                },
                handler: #handler,
            });
        };
    })
}

fn name_and_type(parameter: &FnArg) -> syn::Result<(&Ident, &Type)> {
    match parameter {
        FnArg::Typed(PatType { pat, ty, .. }) if let Pat::Ident(name) = &**pat => Ok((&name.ident, ty)),
        _ => Err(Error::new_spanned(parameter, "each parameter of a request needs a plain name")),
    }
}

fn doc_lines(function: &ItemFn) -> Vec<&Expr> {
    let lines = function.attrs.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(doc) if doc.path.is_ident("doc") => Some(&doc.value),
        _ => None,
    });
    lines.collect()
}

//! The Rust source for the messages.

use crate::signature::{Kind, Signature};

/// A file's name, and its messages.
type Catalogue = (String, Vec<Signature>);

/// A module for each file.
pub(crate) fn modules(catalogues: &[Catalogue]) -> String {
    let module = |(file, signatures): &Catalogue| {
        let items: String = signatures.iter().map(|signature| item(file, signature)).collect();
        format!("pub mod r#{file} {{\nuse super::*;\n{items}}}\n")
    };
    catalogues.iter().map(module).collect()
}

/// A slice of every key with its arguments.
pub(crate) fn signatures(catalogues: &[Catalogue]) -> String {
    let mut code = String::new();
    for (file, signatures) in catalogues {
        for Signature { id, arguments } in signatures {
            let arguments: String = arguments.iter().map(|(name, kind)| format!("({name:?}, Kind::{kind}),")).collect();
            code += &format!("(\"{file}.{id}\", &[{arguments}]),\n");
        }
    }
    format!("&[{code}]")
}

/// A constant for a message without arguments, and a struct for one with some.
fn item(file: &str, Signature { id, arguments }: &Signature) -> String {
    let key = format!("{file}.{id}");
    if arguments.is_empty() {
        return format!("pub const {}: Label = Label({key:?});\n", id.to_uppercase());
    }
    let name: String = id.split('_').flat_map(capitalised).collect();
    let lifetime = if arguments.values().any(|&kind| kind == "Text") { "<'a>" } else { "" };
    let fields: String = arguments.iter().map(|(name, kind)| format!("pub r#{name}: {},", rust_type(kind))).collect();
    let facts: String = arguments.keys().map(|name| format!("({name:?}, json!(self.r#{name})),")).collect();
    // With `inline`, no machine code is made for the many messages that only the windows use.
    format!(
        "pub struct {name}{lifetime} {{ {fields} }}
        impl{lifetime} Message for {name}{lifetime} {{
            #[inline]
            fn into_key_and_facts(self) -> (&'static str, Facts) {{ ({key:?}, facts([{facts}])) }}
        }}\n"
    )
}

fn rust_type(kind: Kind) -> &'static str {
    match kind {
        "Text" => "&'a str",
        "Number" => "i64",
        "Multiplier" => "u32",
        "Money" => "gyoji_rules::Money",
        "Currency" => "gyoji_rules::Currency",
        "Span" => "gyoji_rules::Span",
        "Instant" => "gyoji_rules::Instant",
        // People, seats and settings come from the games, as JSON.
        _ => "serde_json::Value",
    }
}

fn capitalised(word: &str) -> impl Iterator<Item = char> {
    word.chars().enumerate().map(|(index, letter)| if index == 0 { letter.to_ascii_uppercase() } else { letter })
}

//! Every failure and every happening has a message that fits its facts. The types say what those facts are.

use gyoji_club::{Failure, RecordLine};
use gyoji_words::{Kind, SIGNATURES};
use specta::datatype::{DataType, Fields, NamedDataType, NamedReferenceType, Primitive, Reference};
use specta::{Format, Type, Types};

#[test]
fn every_failure_has_a_message_that_fits_its_facts() {
    let (schema, failure) = Schema::of::<Failure>();
    assert_eq!(schema.faults(&failure, "code", "failures"), Vec::<String>::new());
}

#[test]
fn every_happening_has_a_message_that_fits_its_facts() {
    let (schema, line) = Schema::of::<RecordLine>();
    let story = schema.objects(field(&schema.objects(&line)[0], "story").unwrap());
    let DataType::List(happenings) = schema.resolve(field(&story[0], "happenings").unwrap()) else {
        panic!("a story has no list")
    };
    assert_eq!(schema.faults(&happenings.ty, "kind", "record"), Vec::<String>::new());
}

/// The fields of a JSON object.
type Object = Vec<(String, DataType)>;

fn field<'a>(object: &'a Object, name: &str) -> Option<&'a DataType> {
    object.iter().find(|(own, _)| own == name).map(|(_, ty)| ty)
}

fn has_message(key: &str) -> bool {
    SIGNATURES.iter().any(|&(own, _)| own == key)
}

/// Types, in the shape that serde gives them.
struct Schema(Types);

impl Schema {
    fn of<Root: Type>() -> (Self, DataType) {
        let mut types = Types::default();
        let root = Root::definition(&mut types);
        (Self(specta_serde::Format.map_types(&types).unwrap().into_owned()), root)
    }

    /// What is wrong with the messages of `file` for the variants of `ty`, whose field `tag` names each.
    fn faults(&self, ty: &DataType, tag: &str, file: &str) -> Vec<String> {
        let variants = self.objects(ty);
        assert!(variants.len() > 100, "found only {} variants", variants.len());
        let mut faults = Vec::new();
        for variant in variants {
            let key = format!("{file}.{}", self.strings(field(&variant, tag).unwrap())[0]);
            let Some((_, arguments)) = SIGNATURES.iter().find(|&&(own, _)| own == key) else {
                faults.push(format!("there is no message {key}"));
                continue;
            };
            // The currency is the game's, and is added to every failure and happening.
            for &(name, kind) in arguments.iter().filter(|&&argument| argument != ("currency", Kind::Currency)) {
                if !field(&variant, name).is_some_and(|ty| self.fits(name, ty, kind)) {
                    faults.push(format!("{key} wants ${name} as {kind:?}, and no fact fits"));
                }
            }
        }
        faults
    }

    /// A setting or a reason fits only if every one of them has a message too.
    fn fits(&self, name: &str, ty: &DataType, kind: Kind) -> bool {
        let has_messages = |prefix| {
            let names = self.strings(ty);
            !names.is_empty() && names.iter().all(|name| has_message(&format!("{prefix}{name}")))
        };
        match (self.named(ty).map(|named| &*named.name), self.resolve(ty)) {
            // A failure's player is replaced by their name.
            (Some("PlayerId"), _) if name == "player" => kind == Kind::Text,
            (Some(own @ ("Money" | "Span" | "Instant" | "Person" | "Seat")), _) => own == format!("{kind:?}"),
            (_, DataType::Primitive(Primitive::str)) => kind == Kind::Text,
            (_, DataType::Primitive(_)) => matches!(kind, Kind::Number | Kind::Multiplier),
            (_, DataType::List(list)) => kind == Kind::Settings && self.fits(name, &list.ty, Kind::Setting),
            _ => {
                kind == Kind::Setting && has_messages("settings.")
                    || kind == Kind::Reason && has_messages("common.reason_")
            }
        }
    }

    /// Each object that a value of the type can be.
    fn objects(&self, ty: &DataType) -> Vec<Object> {
        // The only generic here is `ByGame`, which is any one of its parameters.
        if let DataType::Reference(Reference::Named(reference)) = ty
            && let NamedReferenceType::Reference { generics, .. } = &reference.inner
            && !generics.is_empty()
        {
            return generics.iter().flat_map(|(_, ty)| self.objects(ty)).collect();
        }
        match self.resolve(ty) {
            DataType::Struct(it) => self.objects_with(&it.fields),
            DataType::Enum(it) => it.variants.iter().flat_map(|(_, it)| self.objects_with(&it.fields)).collect(),
            DataType::Intersection(parts) => parts.iter().fold(vec![Object::new()], |objects, part| {
                let more = self.objects(part);
                objects.iter().flat_map(|object| more.iter().map(|more| [&object[..], more].concat())).collect()
            }),
            other => panic!("not an object: {other:?}"),
        }
    }

    fn objects_with(&self, fields: &Fields) -> Vec<Object> {
        match fields {
            Fields::Named(it) => {
                vec![it.fields.iter().filter_map(|(name, it)| Some((name.to_string(), it.ty.clone()?))).collect()]
            }
            Fields::Unnamed(it) => self.objects(it.fields[0].ty.as_ref().unwrap()),
            Fields::Unit => Vec::new(),
        }
    }

    /// Each string that a value of an enum can be.
    fn strings(&self, ty: &DataType) -> Vec<String> {
        let DataType::Enum(it) = self.resolve(ty) else { return Vec::new() };
        let strings = it.variants.iter().flat_map(|(name, variant)| match &variant.fields {
            Fields::Unnamed(it) => self.strings(it.fields[0].ty.as_ref().unwrap()),
            _ => vec![name.to_string()],
        });
        strings.collect()
    }

    fn named(&self, ty: &DataType) -> Option<&NamedDataType> {
        if let DataType::Reference(Reference::Named(reference)) = ty { self.0.get(reference) } else { None }
    }

    /// Looks through names and newtypes.
    fn resolve<'a>(&'a self, ty: &'a DataType) -> &'a DataType {
        let inner = match ty {
            DataType::Reference(Reference::Named(reference)) => match &reference.inner {
                NamedReferenceType::Inline { dt, .. } => Some(&**dt),
                _ => self.named(ty).and_then(|named| named.ty.as_ref()),
            },
            DataType::Struct(it) if let Fields::Unnamed(newtype) = &it.fields => newtype.fields[0].ty.as_ref(),
            _ => None,
        };
        inner.map_or(ty, |inner| self.resolve(inner))
    }
}

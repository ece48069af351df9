//! Looks up one language's text by its key, and fills in its variables.

use super::Language;
use fluent_bundle::{
    FluentArgs, FluentError, FluentResource,
    concurrent::FluentBundle,
    resolver::{ResolverError, errors::ReferenceKind},
};
use std::sync::LazyLock;

/// A level's title that begins with this is a key.
const KEYED: &str = "say:";

pub struct Catalog {
    /// The whole Fluent file.
    pub source: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    pub fn of(language: Language) -> &'static Self {
        static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| {
            Catalog::new(Language::English, include_str!("../../../data/text/en.ftl"))
        });
        static CHINESE: LazyLock<Catalog> = LazyLock::new(|| {
            Catalog::new(Language::Chinese, include_str!("../../../data/text/zh-CN.ftl"))
        });
        match language {
            Language::English => &ENGLISH,
            Language::Chinese => &CHINESE,
        }
    }

    fn new(language: Language, source: &'static str) -> Self {
        const TESTED: &str = "the tests read every language";
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.as_ref().parse().expect(TESTED)]);
        // Our fonts would draw the marks that Fluent puts round each variable.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.into()).expect(TESTED)).expect(TESTED);
        Self { source, bundle }
    }

    /// `key` is a message and one of its attributes, as in `menu.play`. A variable that is not among
    /// `values` is asked of `other`. What is filled in is never read as Fluent.
    pub fn find(
        &self,
        key: &str,
        values: &[(&str, &str)],
        other: impl Fn(&str) -> Option<String>,
    ) -> Option<String> {
        let (message, attribute) = key.split_once('.')?;
        let pattern = self.bundle.get_message(message)?.get_attribute(attribute)?.value();
        let (mut arguments, mut errors) =
            (FluentArgs::from_iter(values.iter().copied()), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        if errors.is_empty() {
            return Some(text);
        }
        for error in errors {
            if let FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable {
                id,
            })) = error
            {
                let value = other(&id).unwrap_or_else(|| format!("??{id}"));
                arguments.set(id, value);
            }
        }
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// A key that is missing shows on the screen as itself.
    pub fn say(
        &self,
        key: &str,
        values: &[(&str, &str)],
        other: impl Fn(&str) -> Option<String>,
    ) -> String {
        self.find(key, values, other).unwrap_or_else(|| format!("??{key}"))
    }

    /// The keys of one message's attributes.
    pub fn keys(&self, message: &str) -> Vec<String> {
        let attributes =
            self.bundle.get_message(message).into_iter().flat_map(|found| found.attributes());
        attributes.map(|attribute| format!("{message}.{}", attribute.id())).collect()
    }

    /// A title from a level. It is translated if it is `say:` and a key, or the English of one of the
    /// shipped titles, as a prefab's default is. Any other stays as the designer wrote it.
    pub fn title(&self, text: &str) -> String {
        static SHIPPED: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
            let english = Catalog::of(Language::English);
            let keyed = |key: String| (english.say(&key, &[], |_| None), key);
            english.keys("level").into_iter().map(keyed).collect()
        });
        let shipped = || SHIPPED.iter().find(|(english, _)| english == text).map(|(_, key)| &**key);
        let key = text.strip_prefix(KEYED).or_else(shipped);
        key.and_then(|key| self.find(key, &[], |_| None)).unwrap_or_else(|| text.into())
    }
}

//! Writes the types of what the pages send, get and say, for `tsc` to hold them to.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::arena::OptionField;
use crate::class::{self, roster};
use crate::messages::{Language, TextPart, page_texts};
use crate::studio::{RunProgress, TutorialStep};

const HEAD: &str = r#"// Generated from the Rust types and page.ftl by `SNAPSHOTS=overwrite cargo test page_types`.

export const texts: Record<"en" | "ja", Record<string, TextPart[]>>;
export const optionFields: OptionField[];
export const examples: string[];
export const tutorial: Record<"en" | "ja", TutorialStep[]>;
"#;

/// Declares what a route takes and gives, and returns its entry among the `Routes`.
pub(super) type Declare = fn(&mut Declarations) -> String;

pub(super) struct Declarations {
    config: Config,
    /// By the name in TypeScript.
    types: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let (name, id) = (T::ident(&self.config), TypeId::of::<T>());
            let declaration = match name.as_str() {
                // Any option may be left out.
                "Options" => format!("type Options = Partial<{}>;", T::inline(&self.config)),
                _ => T::decl(&self.config),
            };
            if let Some((old, _)) = self.types.insert(name.clone(), (id, declaration)) {
                return assert!(old == id, "two types are called {name}");
            }
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    pub fn route<Request: TS + 'static, Answer: TS + 'static>(&mut self) -> String {
        self.visit::<Request>();
        self.visit::<Answer>();
        Answer::visit_generics(self);
        let (request, answer) = (Request::name(&self.config), Answer::name(&self.config));
        format!("{{ request: {request}, answer: {answer} }}")
    }
}

fn arguments(parts: &[TextPart]) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    for part in parts {
        if let TextPart::Argument { name, forms } = part {
            names.insert(*name);
            names.extend(forms.iter().flat_map(BTreeMap::values).flat_map(|form| arguments(form)));
        }
    }
    names
}

fn text_arguments(language: Language) -> String {
    let line = |(id, parts): (_, Vec<_>)| match Vec::from_iter(arguments(&parts)).join(r#"" | ""#) {
        names if names.is_empty() => format!("  {id:?}: [],\n"),
        names => format!("  {id:?}: [Record<\"{names}\", string | number>],\n"),
    };
    page_texts(language).into_iter().map(line).collect()
}

pub(super) fn check(routes: impl Iterator<Item = (String, Declare)>) {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, types: BTreeMap::new() };
    let entry = |(path, declare): (String, Declare)| {
        Some(format!("  {:?}: {},\n", path.strip_prefix("/api/")?, declare(&mut all)))
    };
    let routes = String::from_iter(BTreeSet::from_iter(routes.filter_map(entry)));
    macro_rules! visit {
        ($($root:ty),*) => { $(all.visit::<$root>();)* };
    }
    visit!(TextPart, OptionField, RunProgress, TutorialStep, roster::Choices);
    visit!(class::ContestView, class::OwnView, class::TeacherView);

    let [english, japanese] = Language::ALL.map(text_arguments);
    assert_eq!(english, japanese);
    let types: String = all.types.values().map(|(_, text)| format!("export {text}\n")).collect();
    let text = format!(
        "{HEAD}\n{types}\nexport type Routes = {{\n{routes}}};\n\nexport type TextArguments = {{\n{english}}};\n"
    );
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser/types/generated.d.ts");
    snapbox::assert_data_eq!(text, snapbox::Data::read_from(&path, None).raw());
}

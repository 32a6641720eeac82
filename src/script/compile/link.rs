//! Adds files to a program, and finds what a name stands for.

use std::iter;
use std::rc::Rc;

use rhai::{Dynamic, FnAccess, FnPtr, ImmutableString, Position};

use super::natives::Library;
use super::program::{File, Function, Import, Program};
use super::usage::Usage;
use crate::script::parse::{self, Parsed, THIS, hand_constant};
use crate::script::runtime::heap;

impl Program {
    pub(in crate::script) fn new(library: Rc<Library>) -> Self {
        Self {
            library,
            files: Vec::new(),
            functions: Vec::new(),
            by_address: Default::default(),
            changed_by_closures: Default::default(),
            a_closure_uses_this: false,
        }
    }

    pub(in crate::script) fn add_file(
        &mut self,
        first_line: usize,
        importer: Option<usize>,
    ) -> usize {
        self.files.push(File { first_line, importer, ..File::default() });
        self.files.len() - 1
    }

    pub(in crate::script) fn add_import(
        &mut self,
        to: usize,
        import: parse::Import,
        is_outer: bool,
        file: usize,
    ) {
        let parse::Import { position, path, alias } = import;
        let path = path.unwrap_or_default();
        self.files[to].imports.push(Import { position, path, alias, is_outer, file });
    }

    pub(in crate::script) fn add_player(&mut self, to: usize, name: String, file: usize) {
        self.files[to].players.insert(name, file);
    }

    /// The REPL takes over a failed script's players, whose files had other numbers there.
    pub(super) fn file_of_player(&self, name: &str, number: usize) -> Option<usize> {
        let mut named = self.files.iter().filter_map(|file| file.players.get(name).copied());
        named.clone().find(|&file| file == number).or_else(|| named.next())
    }

    /// In the REPL, a function replaces an earlier one with its signature.
    pub(in crate::script) fn add_functions(&mut self, file: usize, parsed: &Parsed) {
        let mut added = Vec::new();
        for source in parsed.optimised_functions() {
            self.a_closure_uses_this |= source.is_closure() && source.code().uses_this();
            let named = self.files[file].functions.entry(source.definition.name.clone());
            let name = named.key().clone();
            let overloads = named.or_default();
            let same = overloads.iter().copied().find(|&number| {
                let old = &self.functions[number].source;
                old.parameters().len() == source.parameters().len()
                    && old.this_type() == source.this_type()
            });
            let number = same.unwrap_or(self.functions.len());
            self.by_address.entry(name.as_ptr().addr()).or_insert(number);
            let function = Function {
                name,
                is_closure: source.is_closure(),
                source,
                file,
                may_change_this: false,
                uncaptured: Default::default(),
                compiled: Default::default(),
                in_scopes: Default::default(),
            };
            if same.is_some() {
                self.functions[number] = function;
            } else {
                overloads.push(number);
                self.functions.push(function);
            }
            added.push(number);
        }
        for number in added {
            self.note_changes(number);
        }
        heap::uncounted(|| self.forget_code());
    }

    fn note_changes(&mut self, number: usize) {
        let Function { source, file, .. } = &self.functions[number];
        let usage = Usage::likely(self, *file, &source.body);
        if source.is_closure() {
            let changed = source.definition.params.iter().filter(|name| usage.changes(name));
            self.changed_by_closures.extend(changed.cloned());
        }
        self.functions[number].may_change_this = usage.changes(THIS);
    }

    /// Must be called when constants or functions have changed, since code has them built in.
    pub(in crate::script) fn forget_code(&mut self) {
        for function in &mut self.functions {
            function.compiled.take();
            function.in_scopes.get_mut().clear();
        }
    }

    /// The functions of this name that code in `file` can call, the nearest first.
    pub(super) fn overloads<'a>(
        &'a self,
        file: usize,
        name: &'a str,
    ) -> impl Iterator<Item = usize> + 'a {
        let files = iter::successors(Some(file), |&file| self.files[file].importer);
        files.filter_map(move |file| self.files[file].functions.get(name)).flatten().copied()
    }

    pub(super) fn find(
        &self,
        file: usize,
        name: &str,
        arity: usize,
        this_type: Option<&str>,
    ) -> Option<usize> {
        self.overloads(file, name).find(|&number| {
            let function = &self.functions[number];
            function.arity() == arity && function.source.this_type() == this_type
        })
    }

    /// A function that the file itself defines, and that the host may call.
    pub(in crate::script) fn entry(&self, file: usize, name: &str, arity: usize) -> Option<usize> {
        self.find(file, name, arity, None).filter(|&number| self.functions[number].file == file)
    }

    pub(super) fn exported(&self, file: usize, name: &str, arity: usize) -> Option<usize> {
        let is_public =
            |&number: &usize| self.functions[number].source.definition.access == FnAccess::Public;
        self.entry(file, name, arity).filter(is_public)
    }

    /// The file that code at `position` is in.
    pub(super) fn file_at(&self, position: Position) -> usize {
        let line = position.line().unwrap_or(0);
        let starts = self.functions.iter().map(|function| (function.source.start(), function.file));
        let starts = starts.map(|(start, file)| (start.line().unwrap_or(0), file));
        let tops = self.files.iter().zip(0..).map(|(file, number)| (file.first_line, number));
        starts.chain(tops).filter(|&(start, _)| start <= line).max().map_or(0, |(_, file)| file)
    }

    /// A pointer to the file's functions of this name, which works in any file.
    pub(super) fn pointer(&self, file: usize, name: &str) -> Option<FnPtr> {
        FnPtr::new(self.functions[self.overloads(file, name).next()?].name.clone()).ok()
    }

    /// What a name stands for that is no variable.
    pub(super) fn global(&self, file: usize, name: &str) -> Option<Rc<Dynamic>> {
        let constant = self.files[file].constants.borrow().get(name).cloned();
        let hand = || hand_constant(name).map(Dynamic::from);
        let other = || hand().or_else(|| self.pointer(file, name).map(Dynamic::from));
        constant.or_else(|| other().map(|value| Rc::new(value.into_read_only())))
    }

    /// The module that `file` has imported under this name, for code that has no import of its own.
    pub(super) fn module(&self, file: usize, alias: &str) -> Option<usize> {
        let imports = self.files[file].imports.iter().filter(|import| import.alias == alias);
        let own = imports.max_by_key(|import| import.is_outer).map(|import| import.file);
        own.or_else(|| self.module(self.files[file].importer?, alias))
    }

    /// The value of a top-level constant, once the top level has run.
    pub(in crate::script) fn constant(&self, file: usize, name: &str) -> Option<Rc<Dynamic>> {
        self.files[file].constants.borrow().get(name).cloned()
    }

    /// Whether a module has a function of this name.
    pub(in crate::script) fn is_in_a_module(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.importer.is_some() && file.functions.contains_key(name))
    }

    /// The brace that opens a function's body.
    pub(in crate::script) fn start_of(&self, function: usize) -> Position {
        self.functions[function].source.start()
    }

    /// The named function that `position` is in.
    pub(in crate::script) fn function_at(&self, position: Position) -> Option<&ImmutableString> {
        let mut named = self.functions.iter().filter(|function| !function.source.is_closure());
        let holds = |source: &parse::Function| (source.start()..=source.end()).contains(&position);
        named.find(|function| holds(&function.source)).map(|function| &function.name)
    }
}

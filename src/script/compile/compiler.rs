//! The state of compiling one function: its variables, their slots, and the blocks that are open.

use std::rc::Rc;

use rhai::{Dynamic, Expr, ImmutableString, Namespace, Stmt};

use super::operand::Local;
use super::program::{Block, Compiled, Function, Program, Statement};
use super::usage::Usage;
use crate::script::parse::{ChainSyntax, visit};
use crate::script::runtime::heap;

pub(super) struct Compiler<'a> {
    pub program: &'a Program,
    pub file: usize,
    pub scope: Scope,
    pub constants: Vec<Rc<Dynamic>>,
    /// The most that are in use at once.
    pub slots: usize,
    /// The operations of the current statement.
    pub steps: u32,
    pub loops: usize,
    pub is_top_level: bool,
    /// For each open block, what it does and which of its statements is being compiled.
    blocks: Vec<(Usage, usize)>,
}

#[derive(Default)]
pub(super) struct Scope {
    pub variables: Vec<Variable>,
    /// Each alias, and its file.
    pub imports: Vec<(ImmutableString, usize)>,
    pub next_slot: usize,
}

pub(super) struct Variable {
    pub name: ImmutableString,
    pub slot: usize,
    /// The block with which it ends. `None` if its value must stay to the end.
    block: Option<usize>,
    loops: usize,
}

impl Scope {
    /// Adds a variable that outlives the code.
    pub fn add(&mut self, name: ImmutableString) {
        self.variables.push(Variable { name, slot: self.next_slot, block: None, loops: 0 });
        self.next_slot += 1;
    }
}

impl Program {
    #[inline(always)]
    pub(super) fn compiled<'a>(&'a self, function: &'a Function) -> &'a Compiled {
        // Whichever move comes first must not pay for this.
        function.compiled.get_or_init(|| heap::uncounted(|| self.compile(function, &[])))
    }

    /// The `outer` variables take the slots before the parameters.
    pub(super) fn compile(&self, function: &Function, outer: &[ImmutableString]) -> Compiled {
        let mut scope = Scope::default();
        outer.iter().for_each(|name| scope.add(name.clone()));
        let mut compiler = Compiler::new(self, function.file, scope);
        let mut passed_on = Vec::new();
        visit(&function.source.body, &mut |node| {
            if let rhai::ASTNode::Stmt(Stmt::Share(shared)) = node {
                passed_on.extend(shared.iter().map(|(variable, _)| variable.name.clone()));
            }
        });
        let uncaptured = function.uncaptured.get().map_or(&[][..], Vec::as_slice);
        let mut only_reads = Vec::new();
        for name in
            function.source.definition.params.iter().filter(|name| !uncaptured.contains(name))
        {
            compiler.declare_for_next_block(name);
            only_reads.push(!self.changed_by_closures.contains(name) && !passed_on.contains(name));
        }
        let body = compiler.block(&function.source.body);
        Compiled { body, slots: compiler.slots, constants: compiler.constants, only_reads }
    }
}

impl<'a> Compiler<'a> {
    pub fn new(program: &'a Program, file: usize, scope: Scope) -> Self {
        let (slots, constants, blocks) = (scope.next_slot, Vec::new(), Vec::new());
        Self {
            program,
            file,
            scope,
            constants,
            slots,
            steps: 0,
            loops: 0,
            is_top_level: false,
            blocks,
        }
    }

    /// It is free again after the statement.
    pub fn new_slot(&mut self) -> usize {
        self.scope.next_slot += 1;
        self.slots = self.slots.max(self.scope.next_slot);
        self.scope.next_slot - 1
    }

    pub fn add_constant(&mut self, value: Rc<Dynamic>) -> usize {
        self.constants.push(value);
        self.constants.len() - 1
    }

    pub fn declare(&mut self, name: &ImmutableString, slot: usize, is_constant: bool) {
        let block = self.blocks.len().checked_sub(1).filter(|_| !is_constant);
        self.scope.variables.push(Variable { name: name.clone(), slot, block, loops: self.loops });
    }

    /// For a parameter, or the variable of a `for` or a `catch`. Gives its slot.
    pub fn declare_for_next_block(&mut self, name: &ImmutableString) -> usize {
        let (slot, block) = (self.new_slot(), Some(self.blocks.len()));
        self.scope.variables.push(Variable { name: name.clone(), slot, block, loops: self.loops });
        slot
    }

    pub fn slot_of(&self, name: &str) -> Option<usize> {
        Some(self.scope.variables.iter().rfind(|variable| variable.name == name)?.slot)
    }

    /// The local variable that the expression is, if it is one.
    pub fn local(&self, expression: &Expr) -> Option<Local> {
        let Expr::Variable(mention, _, position) = expression else { return None };
        let (_, name, namespace, _) = &**mention;
        let variables = &self.scope.variables;
        let variable =
            variables.iter().rfind(|found| found.name == *name && namespace.is_empty())?;
        let block = variable.block.and_then(|block| self.blocks.get(block));
        let is_last_use = variable.loops == self.loops
            && block.is_some_and(|(usage, statement)| usage.is_last_mention(name, *statement));
        Some(Local { slot: variable.slot, name: name.clone(), position: *position, is_last_use })
    }

    /// As [`Self::local`], for a value that is returned.
    pub fn returned_local(&self, expression: &Expr) -> Option<Local> {
        let local = self.local(expression)?;
        let variable = self.scope.variables.iter().rfind(|found| found.slot == local.slot)?;
        Some(Local { is_last_use: variable.block.is_some(), ..local })
    }

    /// The file behind `a::b::`.
    pub fn module(&self, namespace: &Namespace) -> Result<Option<usize>, NoModule> {
        let (root, rest) = namespace.path.split_first().ok_or(NoModule)?;
        let imported = self.scope.imports.iter().rfind(|(alias, _)| *alias == root.name);
        let anywhere = || self.program.module(self.file, &root.name).filter(|_| !self.is_top_level);
        let root = imported.map(|(_, file)| *file).or_else(anywhere).ok_or(NoModule)?;
        Ok(rest.iter().try_fold(root, |file, inner| {
            let imports = &self.program.files[file].imports;
            Some(imports.iter().rfind(|found| found.is_outer && inner.name == found.alias)?.file)
        }))
    }

    /// Whether the value of `expression` stays where it is while `later` is evaluated.
    pub fn stays(&self, expression: &Expr, later: &[&Expr]) -> bool {
        let usage = Usage::of_expressions(self.program, self.file, later);
        let root = ChainSyntax::of(expression).root_name();
        usage.changes_nothing() || root.is_some_and(|name| !usage.changes(name))
    }

    /// Whether a `let` may borrow the value of `expression` for the rest of the block.
    pub fn can_lend_to_variable(&mut self, expression: &Expr) -> bool {
        let chain = ChainSyntax::of(expression);
        // A map moves its own entries when it gets a new one, but not what is inside them.
        let property = chain.first_property().filter(|_| chain.links.len() > 1);
        let can_lend = match (self.blocks.last(), chain.root_name()) {
            (Some((usage, statement)), Some(name)) => {
                !usage.changes_from(statement + 1, name, property)
            }
            _ => false,
        };
        can_lend && self.keep_for_loan(&chain)
    }

    /// Whether a loop may borrow the items of `expression`.
    pub fn can_lend_to_loop(&mut self, expression: &Expr, body: &[Stmt]) -> bool {
        let (chain, usage) =
            (ChainSyntax::of(expression), Usage::of(self.program, self.file, body));
        let stays = |name| !usage.changes_from(0, name, chain.first_property());
        chain.root_name().is_some_and(stays) && self.keep_for_loan(&chain)
    }

    /// A variable that has lent something must not be moved afterwards.
    fn keep_for_loan(&mut self, chain: &ChainSyntax) -> bool {
        // Anything else would lie in a slot that is free after the statement.
        let root = chain.root;
        let lasts = matches!(root, Expr::ThisPtr(_))
            || self.local(root).is_some()
            || self.constant(root).is_some();
        if !lasts || chain.methods().next().is_some() {
            return false;
        }
        let mut variables = self.scope.variables.iter_mut();
        if let Some(lender) =
            variables.rfind(|found| Some(found.name.as_str()) == chain.root_name())
        {
            lender.block = None;
        }
        true
    }

    pub fn block(&mut self, statements: &[Stmt]) -> Block {
        let (variables, imports) = (self.scope.variables.len(), self.scope.imports.len());
        let has_variables = statements.iter().any(|statement| matches!(statement, Stmt::Var(..)))
            || self
                .scope
                .variables
                .last()
                .is_some_and(|last| last.block == Some(self.blocks.len()));
        let usage = has_variables.then(|| Usage::of(self.program, self.file, statements));
        self.blocks.push((usage.unwrap_or_default(), 0));
        let mut compiled = Vec::with_capacity(statements.len());
        for (index, statement) in statements.iter().enumerate() {
            self.blocks.last_mut().expect("it has just been pushed").1 = index;
            // The value of the last statement may lie in one of its slots.
            compiled.push(self.counted_statement(statement, index + 1 == statements.len()));
        }
        self.blocks.pop();
        self.scope.variables.truncate(variables);
        self.scope.imports.truncate(imports);
        Block(compiled.into())
    }

    pub fn counted_statement(&mut self, statement: &Stmt, keeps_slots: bool) -> Statement {
        let (outer_steps, first_slot) =
            (std::mem::replace(&mut self.steps, 1), self.scope.next_slot);
        let code = self.statement(statement);
        if !keeps_slots {
            self.scope.next_slot = first_slot + usize::from(matches!(statement, Stmt::Var(..)));
        }
        let steps = std::mem::replace(&mut self.steps, outer_steps);
        Statement { steps, position: statement.position(), code }
    }
}

/// Nothing has been imported under the first name of a path.
pub(super) struct NoModule;

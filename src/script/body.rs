//! Puts the host around the body of every script function.
//!
//! Rhai has no hook for entering a function, short of its slow debugger. So each function is given
//! a stub body of one custom keyword, which runs the real body. That is where call depth is
//! counted and where a stop gets its place in the source.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    AST, ASTNode, Dynamic, Engine, EvalContext, Expr, ImmutableString, LexError, Module,
    OptimizationLevel, Position, Scope, ScriptFuncDef, Stmt, StmtBlock,
};

use super::parse::{Function, visit};
use super::{Fallible, meter};

const KEYWORD: &str = "host_body";

pub(super) struct Body {
    block: Expr,
    /// Tells the files of a script apart. The script itself is 0.
    file: usize,
    /// Variables that a closure here captures, and that are not assigned to here.
    captured: Vec<ImmutableString>,
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<Body>>> = const { RefCell::new(None) };
}

/// Whether the running function hands `variable` to a closure and only reads it itself.
#[inline]
pub(super) fn only_lends(variable: &str) -> bool {
    CURRENT.with_borrow(|body| {
        body.as_ref().is_some_and(|body| body.captured.iter().any(|name| name == variable))
    })
}

impl Body {
    pub fn new(statements: Vec<Stmt>, file: usize) -> Rc<Self> {
        let (mut captured, mut assigned) = (Vec::new(), Vec::new());
        visit(&statements, &mut |node| match node {
            ASTNode::Stmt(Stmt::Share(shared)) => {
                captured.extend(shared.iter().map(|(ident, _)| ident.name.clone()))
            }
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                if let Expr::Variable(variable, ..) = &assignment.1.lhs {
                    assigned.push(variable.1.clone());
                }
            }
            _ => {}
        });
        captured.retain(|name| !assigned.contains(name));
        let block = Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into());
        Rc::new(Self { block, file, captured })
    }

    /// With `keep_variables`, what the body defines stays in scope.
    #[expect(deprecated, reason = "volatile rather than deprecated; the version is pinned")]
    pub fn run(
        self: &Rc<Self>,
        context: &mut EvalContext,
        keep_variables: bool,
    ) -> Fallible<Dynamic> {
        meter::in_function(|| {
            let caller = CURRENT.replace(Some(self.clone()));
            let block = (&self.block).into();
            let result = if caller.as_ref().map_or(0, |caller| caller.file) == self.file {
                context.eval_expression_tree_raw(&block, !keep_variables)
            } else {
                // Rhai caches functions by name alone, and would mix up two files' `helper`.
                context
                    .new_frame()
                    .with_new_caching_layer()
                    .eval_expression_tree_raw(&block, !keep_variables)
            };
            CURRENT.set(caller);
            result
        })
    }
}

/// Forgets the function that was running when a panic unwound through it.
pub(super) fn reset() {
    CURRENT.set(None);
}

/// Teaches an engine to run the functions that [`link`] makes.
pub(super) fn register(engine: &mut Engine) {
    engine.register_custom_syntax_with_state_raw(
        KEYWORD,
        |_, _, _| Err(LexError::UnexpectedInput(KEYWORD.into()).into_err(Position::NONE)),
        false,
        |context, _, body| {
            body.read_lock::<Rc<Body>>().ok_or("a function has no body")?.run(context, false)
        },
    );
}

/// Optimises the functions of one file and wraps their bodies.
pub(super) fn link(functions: &[Function], file: usize) -> Fallible<Module> {
    let next_body = Rc::new(RefCell::new(Dynamic::UNIT));
    let handed_over = next_body.clone();
    let mut engine = Engine::new_raw();
    engine.set_optimization_level(OptimizationLevel::None);
    engine.register_custom_syntax_with_state_raw(
        KEYWORD,
        move |_, _, state| {
            *state = handed_over.take();
            Ok(None)
        },
        false,
        |_, _, _| Ok(Dynamic::UNIT),
    );

    let mut plain = Module::new();
    for function in functions {
        plain.set_script_fn(function.definition.clone());
    }
    // `Full` would fold calls of random functions into constants.
    let optimised =
        engine.optimize_ast(&Scope::new(), AST::new([], plain), OptimizationLevel::Simple);

    let mut linked = Module::new();
    for definition in optimised.iter_fn_def() {
        let Function { definition, body } = Function::new(ScriptFuncDef::clone(definition));
        *next_body.borrow_mut() = Dynamic::from(Body::new(body, file));
        for stub in engine.compile(format!("fn stub() {{ {KEYWORD} }}"))?.iter_fn_def() {
            linked.set_script_fn(ScriptFuncDef { body: stub.body.clone(), ..definition.clone() });
        }
    }
    linked.build_index();
    Ok(linked)
}

//! Puts the host around the body of every script function.
//!
//! Rhai has no hook for entering a function, short of its slow debugger. So each function is given
//! a stub body of one custom keyword, which runs the real body. That is where call depth is
//! counted and where a stop gets its place in the source.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    AST, ASTNode, Dynamic, Engine, EvalAltResult, EvalContext, Expr, FnPtr, ImmutableString,
    LexError, Module, OptimizationLevel, Position, Scope, ScriptFuncDef, Stmt, StmtBlock,
};

use super::parse::{Function, visit};
use super::{Fallible, heap, meter};

const KEYWORD: &str = "host_body";

pub(super) struct Body {
    block: Expr,
    /// Tells the files of a script apart. The script itself is 0.
    file: usize,
    /// Variables that have a method called on them here and that a closure captures, but that are
    /// never assigned to.
    lent: Vec<ImmutableString>,
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<Body>>> = const { RefCell::new(None) };
}

/// Whether a method call in the running function could lock `variable` against a closure, while a
/// copy would serve as well.
#[inline]
pub(super) fn only_lends(variable: &str) -> bool {
    CURRENT.with_borrow(|body| {
        body.as_ref().is_some_and(|body| body.lent.iter().any(|name| name == variable))
    })
}

impl Body {
    /// `neighbours` are the functions of the same file, among which are this body's closures.
    pub fn new(statements: Vec<Stmt>, file: usize, neighbours: &[Function]) -> Rc<Self> {
        let (mut lent, mut receivers) = (Vec::new(), Vec::new());
        visit(&statements, &mut |node| match node {
            ASTNode::Stmt(Stmt::Share(shared)) => {
                lent.extend(shared.iter().map(|(ident, _)| ident.name.clone()))
            }
            ASTNode::Expr(Expr::Dot(chain, ..) | Expr::Index(chain, ..))
                if calls_method(&chain.rhs) =>
            {
                receivers.extend(variable_name(&chain.lhs));
            }
            _ => {}
        });
        lent.retain(|name| receivers.contains(name) && !assigns(&statements, name, neighbours));
        let block = Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into());
        Rc::new(Self { block, file, lent })
    }

    /// The real body of a function that [`link`] has made.
    pub fn behind(stub: &ScriptFuncDef) -> Option<Rc<Self>> {
        let mut body = None;
        visit(&Function::new(stub.clone()).body, &mut |node| {
            if let ASTNode::Expr(Expr::Custom(keyword, _)) = node {
                body = keyword.state.clone().try_cast();
            }
        });
        body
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
                // The stack of caches outlives the move, so its growth is nobody's bill.
                let frame = context.new_frame();
                heap::unbilled(|| frame.with_new_caching_layer())
                    .eval_expression_tree_raw(&block, !keep_variables)
            };
            CURRENT.set(caller);
            result
        })
    }
}

/// The value of a body that the host has run, whichever way it ended.
pub(super) fn returned(result: Fallible<Dynamic>) -> Fallible<Dynamic> {
    result.map(Dynamic::flatten).or_else(|error| match *error {
        EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => Ok(value.flatten()),
        _ => Err(error),
    })
}

fn variable_name(expression: &Expr) -> Option<ImmutableString> {
    if let Expr::Variable(variable, ..) = expression { Some(variable.1.clone()) } else { None }
}

fn calls_method(chain: &Expr) -> bool {
    match chain {
        Expr::Dot(links, ..) | Expr::Index(links, ..) => {
            calls_method(&links.lhs) || calls_method(&links.rhs)
        }
        other => matches!(other, Expr::MethodCall(..)),
    }
}

/// Whether the statements, or a closure among them, assign to `variable`.
fn assigns(statements: &[Stmt], variable: &ImmutableString, neighbours: &[Function]) -> bool {
    let mut found = false;
    visit(statements, &mut |node| match node {
        ASTNode::Stmt(Stmt::Assignment(assignment)) => {
            found |= variable_name(&assignment.1.lhs).as_ref() == Some(variable);
        }
        ASTNode::Expr(Expr::DynamicConstant(value, _)) => {
            let Some(pointer) = value.read_lock::<FnPtr>() else { return };
            let closure = neighbours
                .iter()
                .find(|function| function.is_closure() && function.name() == pointer.fn_name());
            found |= closure.is_some_and(|closure| assigns(&closure.body, variable, neighbours));
        }
        _ => {}
    });
    found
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
        *next_body.borrow_mut() = Dynamic::from(Body::new(body, file, functions));
        for stub in engine.compile(format!("fn stub() {{ {KEYWORD} }}"))?.iter_fn_def() {
            linked.set_script_fn(ScriptFuncDef { body: stub.body.clone(), ..definition.clone() });
        }
    }
    linked.build_index();
    Ok(linked)
}

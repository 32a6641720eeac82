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

use super::file_env::{FileEnvs, MAIN};
use super::parse::{Function, visit};
use super::variables;
use crate::script::Fallible;
use crate::script::runtime::{heap, meter};

const KEYWORD: &str = "host_body";

pub(in crate::script) struct Body {
    block: Expr,
    /// The number of the file that it is in.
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
pub(in crate::script) fn only_lends(variable: &str) -> bool {
    CURRENT.with_borrow(|body| {
        body.as_ref().is_some_and(|body| body.lent.iter().any(|name| name == variable))
    })
}

impl Body {
    /// `neighbours` are the functions of the same file, among which are this body's closures.
    /// `captured` are variables that earlier closures hold.
    pub fn new(
        statements: Vec<Stmt>,
        file: usize,
        neighbours: &[Function],
        captured: Vec<ImmutableString>,
    ) -> Rc<Self> {
        let (mut lent, mut receivers) = (captured, Vec::new());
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
            let result = context.eval_expression_tree_raw(&(&self.block).into(), !keep_variables);
            CURRENT.set(caller);
            result
        })
    }

    fn call(self: &Rc<Self>, context: &mut EvalContext, envs: &FileEnvs) -> Fallible<Dynamic> {
        let calling_file = CURRENT.with_borrow(|body| body.as_ref().map(|body| body.file));
        if calling_file == Some(self.file) {
            return self.run(context, false);
        }
        // Rhai caches functions by name alone, and would mix up two files' `helper`. The stack of
        // caches outlives the move, so its growth is nobody's bill.
        let frame = context.new_frame();
        let mut frame = heap::uncounted(|| frame.with_new_caching_layer());
        envs.visit(self.file, &mut frame, |context| self.run(context, false))
    }
}

/// The value of a body that the host has run, whichever way it ended.
pub(in crate::script) fn returned(result: Fallible<Dynamic>) -> Fallible<Dynamic> {
    // An `exit` in a closure comes back wrapped by the native function that called it.
    result.map(Dynamic::flatten).or_else(|error| match error.unwrap_inner() {
        EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => {
            Ok(value.flatten_clone())
        }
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
pub(in crate::script) fn reset() {
    CURRENT.set(None);
}

/// Teaches an engine to run the functions that [`link`] makes.
pub(in crate::script) fn register(engine: &mut Engine, envs: FileEnvs) {
    engine.register_custom_syntax_with_state_raw(
        KEYWORD,
        |_, _, _| Err(LexError::UnexpectedInput(KEYWORD.into()).into_err(Position::NONE)),
        false,
        move |context, _, body| {
            body.read_lock::<Rc<Body>>().ok_or("a function has no body")?.call(context, &envs)
        },
    );
}

/// The name by which a pointer finds a function of a module, wherever it is called.
fn exported_name(module: &str, function: &str) -> String {
    format!("anon${module}${function}")
}

/// A pointer to a function of the file that is running.
pub(in crate::script) fn pointer_to(function: &str, context: &EvalContext) -> Option<FnPtr> {
    let own = context.global_runtime_state().lib.last()?;
    let mut definition = variables::definition(own, function)?;
    if let Some(module) = own.id() {
        definition = variables::definition(own, &exported_name(module, function))?;
    }
    Some(definition.clone().into())
}

/// Optimises the functions of one file and wraps their bodies.
///
/// A module can hand out closures and pointers, so it adds their targets to `exported_fns`. The
/// script's own file, which is linked last and is in reach of all code, takes them in.
pub(in crate::script) fn link(
    functions: &[Function],
    file: usize,
    exported_fns: &mut Vec<ScriptFuncDef>,
) -> Fallible<Module> {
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
        *next_body.borrow_mut() = Dynamic::from(Body::new(body, file, functions, Vec::new()));
        for stub in engine.compile(format!("fn stub() {{ {KEYWORD} }}"))?.iter_fn_def() {
            let stub = ScriptFuncDef { body: stub.body.clone(), ..definition.clone() };
            if file != MAIN {
                let mut exported = stub.clone();
                if rhai::is_valid_function_name(&stub.name) {
                    exported.name = exported_name(&file.to_string(), &stub.name).into();
                    linked.set_script_fn(exported.clone());
                }
                exported_fns.push(exported);
            }
            linked.set_script_fn(stub);
        }
    }
    if file == MAIN {
        for exported in exported_fns.drain(..) {
            linked.set_script_fn(exported);
        }
    } else {
        linked.set_id(file.to_string());
    }
    linked.build_index();
    Ok(linked)
}

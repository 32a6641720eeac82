//! Runs host code around the body of every script function.
//!
//! Rhai has no hook for entering a function, short of its slow debugger. So each function is given
//! a stub body of one custom keyword, which runs the real body. That is where call depth is
//! counted, where a stop gets its place in the source, and where a file's names are put in reach.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    ASTNode, Dynamic, Engine, EvalAltResult, EvalContext, Expr, LexError, Position, ScriptFuncDef,
    Stmt, StmtBlock,
};

use super::file_env::FileEnvs;
use super::loans::{Loan, Loans};
use super::syntax::{Function, visit};
use crate::script::Fallible;
use crate::script::runtime::{heap, meter};

pub(super) const KEYWORD: &str = "host_body";

/// The real body of a function, or a top level.
pub(super) struct Body {
    block: Expr,
    /// The number of the file that it is in.
    file: usize,
    loans: Loans,
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<Body>>> = const { RefCell::new(None) };
}

/// Makes the caller current again when it is dropped, even by a panic.
struct Caller(Option<Rc<Body>>);

impl Drop for Caller {
    #[inline]
    fn drop(&mut self) {
        CURRENT.set(self.0.take());
    }
}

/// What the running function lends to this use of a variable.
#[inline]
pub(super) fn loan_to(name: &str) -> Loan {
    CURRENT.with_borrow(|body| body.as_ref().map(|body| body.loans.to(name)).unwrap_or_default())
}

impl Body {
    pub fn new(statements: Vec<Stmt>, file: usize, loans: Loans) -> Rc<Self> {
        let block = Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into());
        Rc::new(Self { block, file, loans })
    }

    /// The real body behind a linked function's stub.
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
    #[inline]
    pub fn run(
        self: &Rc<Self>,
        context: &mut EvalContext,
        keep_variables: bool,
    ) -> Fallible<Dynamic> {
        meter::in_function(|| {
            let _caller = Caller(CURRENT.replace(Some(self.clone())));
            context.eval_expression_tree_raw(&(&self.block).into(), !keep_variables)
        })
    }

    fn call(self: &Rc<Self>, context: &mut EvalContext, envs: &FileEnvs) -> Fallible<Dynamic> {
        let calling_file = CURRENT.with_borrow(|body| body.as_ref().map(|body| body.file));
        if calling_file == Some(self.file) {
            return self.run(context, false);
        }
        // Rhai caches functions by name alone, and would mix up two files' `helper`. The stack of
        // caches outlives the move, so its growth is not counted against the script's memory.
        let frame = context.new_frame();
        let mut frame = heap::uncounted(|| frame.with_new_caching_layer());
        envs.within(self.file, &mut frame, |context| self.run(context, false))
    }
}

/// The value of a body that the host has run, whichever way it ended.
#[inline]
pub(super) fn returned(result: Fallible<Dynamic>) -> Fallible<Dynamic> {
    // An `exit` in a closure comes back wrapped by the native function that called it.
    result.map(Dynamic::flatten).or_else(|error| match error.unwrap_inner() {
        EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => {
            Ok(value.flatten_clone())
        }
        _ => Err(error),
    })
}

/// Teaches an engine to run linked functions.
pub(in crate::script) fn register_function_hook(engine: &mut Engine, envs: FileEnvs) {
    engine.register_custom_syntax_with_state_raw(
        KEYWORD,
        |_, _, _| Err(LexError::UnexpectedInput(KEYWORD.into()).into_err(Position::NONE)),
        false,
        move |context, _, body| {
            body.read_lock::<Rc<Body>>().ok_or("a function has no body")?.call(context, &envs)
        },
    );
}

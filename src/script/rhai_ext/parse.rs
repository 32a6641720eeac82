//! From source text to statements and functions, with the cures that need to see tokens.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{
    AST, ASTNode, Engine, LexError, Module, OptimizationLevel, ParseError, ParseErrorType,
    Position, ScriptFuncDef, Stmt, Token,
};

use crate::script::api::hands;

pub(in crate::script) const THIS: &str = "this";
const MAX_NESTING: usize = 256;
/// Hides function names from the parser. It would take a variable of the same name in a closure
/// for the function, and not capture it.
pub(in crate::script) const DISGUISE: &str = "fn__";
/// Stands in for a full-width space while parsing: it is one character, and Rhai skips it.
const FORM_FEED: char = '\u{c}';
const WIDE_SPACE: char = '\u{3000}';

pub(in crate::script) struct Parsed {
    pub statements: Vec<Stmt>,
    pub functions: Vec<Function>,
}

#[derive(Clone)]
pub(in crate::script) struct Function {
    pub definition: ScriptFuncDef,
    pub body: Vec<Stmt>,
}

impl Function {
    pub fn new(definition: ScriptFuncDef) -> Self {
        // Rhai does not export the type of a body, so walking is the only way in.
        let mut module = Module::new();
        module.set_script_fn(definition.clone());
        let mut body = Vec::new();
        AST::new([], module).walk(&mut |path| {
            if let [ASTNode::Stmt(statement)] = path {
                body.push((*statement).clone());
            }
            true
        });
        Self { definition, body }
    }

    pub fn name(&self) -> &str {
        &self.definition.name
    }

    pub fn is_closure(&self) -> bool {
        !rhai::is_valid_function_name(self.name())
    }

    pub fn position(&self) -> Position {
        self.definition.body.start_position()
    }
}

/// Calls `visitor` on every statement and expression.
pub(in crate::script) fn visit(statements: &[Stmt], visitor: &mut dyn FnMut(&ASTNode)) {
    fn step(path: &[ASTNode], visitor: &mut dyn FnMut(&ASTNode)) -> bool {
        if let Some(node) = path.last() {
            visitor(node);
            // Rhai's walk leaves out the value of a `break`.
            if let ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..)) = node {
                value.walk(&mut Vec::new(), &mut |path| step(path, visitor));
            }
        }
        true
    }
    for statement in statements {
        statement.walk(&mut Vec::new(), &mut |path| step(path, visitor));
    }
}

/// Parses `text` as if `lines_before` empty lines came first. Nothing is optimised yet.
/// With `outer_this`, a `this` outside every function is an ordinary variable.
pub(in crate::script) fn parse(
    text: &str,
    lines_before: usize,
    outer_this: bool,
) -> Result<Parsed, ParseError> {
    let mut source = "\n".repeat(lines_before.min(usize::from(u16::MAX)));
    source += &text.replace(WIDE_SPACE, FORM_FEED.encode_utf8(&mut [0]));
    if text.starts_with("#!") {
        let start = source.len() - source.trim_start().len();
        source.replace_range(start..start + 2, "//");
    }
    let tokens = Rc::new(RefCell::new(Tokens {
        wide_spaces: text.contains(WIDE_SPACE),
        ..Tokens::default()
    }));
    let parser = parser(tokens.clone());
    let compile = || {
        tokens.borrow_mut().brackets.clear();
        parser.compile(&source)
    };
    let mut ast = compile();
    // Only the parser knows where a closure ends, so each outer `this` is found by its error.
    while outer_this
        && let Err(error) = &ast
        && matches!(error.err_type(), ParseErrorType::BadInput(LexError::ImproperSymbol(word, _)) if word == THIS)
        && tokens.borrow_mut().outer_this.insert(error.position())
    {
        ast = compile();
    }
    if !tokens.borrow().own_hands.is_empty() {
        // The script's own `ROCK` wins, also in functions above its definition.
        ast = compile();
    }
    let ast = ast?;
    let mut functions: Vec<_> =
        ast.iter_fn_def().map(|found| Function::new(unmasked(found))).collect();
    functions.sort_by_key(|function| (function.position().line(), function.position().position()));
    Ok(Parsed { statements: ast.statements().to_vec(), functions })
}

fn unmasked(definition: &ScriptFuncDef) -> ScriptFuncDef {
    let plain = |name: &rhai::ImmutableString| name.strip_prefix(DISGUISE).unwrap_or(name).into();
    ScriptFuncDef {
        name: plain(&definition.name),
        this_type: definition.this_type.as_ref().map(plain),
        ..definition.clone()
    }
}

fn parser(tokens: Rc<RefCell<Tokens>>) -> Engine {
    super::fix_hashing();
    let mut engine = Engine::new_raw();
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_expr_depths(MAX_NESTING, MAX_NESTING);
    engine.disable_symbol("eval");
    #[expect(deprecated, reason = "volatile rather than deprecated; the version is pinned")]
    engine.on_parse_token(move |token, position, _| tokens.borrow_mut().rewrite(token, position));
    engine
}

#[derive(Default)]
struct Tokens {
    previous: Option<Token>,
    /// For each open bracket, whether it opened a map.
    brackets: Vec<bool>,
    /// Hand names that the script defines itself.
    own_hands: BTreeSet<String>,
    outer_this: BTreeSet<Position>,
    wide_spaces: bool,
}

impl Tokens {
    fn rewrite(&mut self, token: Token, position: Position) -> Token {
        use Token::*;
        match token {
            MapStart => self.brackets.push(true),
            LeftBrace | LeftBracket | LeftParen | QuestionBracket => self.brackets.push(false),
            RightBrace | RightBracket | RightParen => drop(self.brackets.pop()),
            _ => {}
        }
        let previous = self.previous.replace(token.clone());
        let restore = |text: &str| {
            Box::new(text.replace(FORM_FEED, WIDE_SPACE.encode_utf8(&mut [0; 3])).into())
        };
        match token {
            Identifier(name) if previous == Some(Fn) => {
                Identifier(Box::new(format!("{DISGUISE}{name}").into()))
            }
            Identifier(name) => {
                self.hand_number(&name, previous).map_or(Identifier(name), IntegerConstant)
            }
            Reserved(word) if self.outer_this.contains(&position) => Identifier(word),
            StringConstant(text) if self.wide_spaces => StringConstant(restore(&text)),
            InterpolatedString(text) if self.wide_spaces => InterpolatedString(restore(&text)),
            CharConstant(FORM_FEED) if self.wide_spaces => CharConstant(WIDE_SPACE),
            other => other,
        }
    }

    /// `ROCK` and its kin become numbers, because a `switch` takes only literals.
    fn hand_number(&mut self, name: &str, previous: Option<Token>) -> Option<i64> {
        let number = hands::constant(name)?;
        match previous {
            Some(Token::Const | Token::Let) => drop(self.own_hands.insert(name.to_owned())),
            Some(Token::Period | Token::Elvis | Token::DoubleColon) => return None,
            Some(Token::MapStart | Token::Comma) if self.brackets.last() == Some(&true) => {
                return None;
            }
            _ => {}
        }
        (!self.own_hands.contains(name)).then_some(number)
    }
}

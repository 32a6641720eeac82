//! Compiles operators. Each usual operator gets code of its own for each kind of operand.

use rhai::{Dynamic, EvalAltResult, Expr, FnCallExpr, OpAssignment, Position};

use super::arithmetic::{Assignment, Operation, Operator, append_text};
use super::compiler::Compiler;
use super::natives::Site;
use super::operand::{Local, Operand, Read, in_use};
use super::program::{Code, Frame, code};
use super::slot::{Slot, Word};
use super::value::{Eval, Value, result};
use crate::script::parse::{ChainSyntax, EQUALS_BY_NAME, NOT_EQUALS_BY_NAME, THIS, variable_name};
use crate::script::runtime::values::rarely;

/// Calls `$make` with a closure that gives the operator: a constant one for those listed.
macro_rules! for_operator {
    ($operator:expr, [$($usual:ident),*], $make:ident($a:expr, $b:expr, $c:expr)) => {
        match $operator {
            $(Operator::$usual => $make(|| Operator::$usual, $a, $b, $c),)*
            other => $make(move || other, $a, $b, $c),
        }
    };
}

struct Binary {
    operation: Operation,
    /// The left operand stays put while the right one is evaluated.
    lends_left: bool,
}

impl Compiler<'_> {
    /// `None` if the call is of a function.
    pub fn operator(&mut self, call: &FnCallExpr, position: Position) -> Option<Code> {
        let (symbol, by_name) = match call.name.as_str() {
            EQUALS_BY_NAME => ("==", true),
            NOT_EQUALS_BY_NAME => ("!=", true),
            symbol => (symbol, false),
        };
        if !by_name && (call.op_token.is_none() || rhai::is_valid_identifier(symbol)) {
            return None;
        }
        let [left, right] = call.args.as_slice() else {
            return Some(unary(Site::new(symbol, position), self.operand(call.args.first()?)));
        };
        let operation = Operation::new(symbol, by_name, position);
        let binary = Binary { lends_left: self.stays(left, &[right]), operation };
        let (left, right) = (self.operand(left), self.operand(right));
        Some(for_operator!(
            binary.operation.operator,
            [
                Add,
                Subtract,
                Multiply,
                Divide,
                Remainder,
                Equal,
                NotEqual,
                Less,
                LessOrEqual,
                Greater,
                GreaterOrEqual
            ],
            for_operands(binary, left, right)
        ))
    }

    pub fn assignment(&mut self, how: &OpAssignment, target: &Expr, value: &Expr) -> Code {
        let position = how.position();
        let compound = how.get_op_assignment_info().map(|(.., symbol, _, plain)| {
            (Site::new(symbol, position), Operation::new(plain, false, position))
        });
        let root = ChainSyntax::of(target).root;
        let name = variable_name(root).filter(|&name| name != THIS).unwrap_or_default();
        let assignment =
            Assignment { compound, position, root: (name.into(), root.start_position()) };
        let value = self.operand(value);
        let Some(local) = self.local(target) else {
            return self.assignment_to_chain(target, assignment, value);
        };
        match assignment.compound.as_ref().map(|(_, operation)| operation.operator) {
            None => assign(local, assignment, value),
            Some(operator) => {
                for_operator!(operator, [Add, Subtract, Multiply], update(local, assignment, value))
            }
        }
    }
}

fn unary(site: Site, operand: Operand) -> Code {
    let (is_not, is_minus) = (site.name == "!", site.name == "-");
    code(move |frame| {
        let value = match operand.read(frame)? {
            Value::True if is_not => return Ok(Value::False),
            Value::False if is_not => return Ok(Value::True),
            Value::Int(number) if is_minus && number != i64::MIN => return Ok(Value::Int(-number)),
            Value::Float(bits) if is_minus => return Ok(Value::float(-f64::from_bits(bits))),
            Value::Int(_) if is_minus => {
                let overflow =
                    EvalAltResult::ErrorArithmetic("integer overflow".into(), site.position);
                return Err(overflow.into());
            }
            other => Slot::of(other)?,
        };
        result(site.call(&frame.program.library, &mut [value], frame.held), frame.held)
    })
}

fn for_operands(
    operator: impl Fn() -> Operator + 'static,
    binary: Binary,
    left: Operand,
    right: Operand,
) -> Code {
    match left {
        Operand::Local(left) => for_right(operator, binary, left, right),
        Operand::Number(left) => for_right(operator, binary, left, right),
        Operand::Item(left) => for_right(operator, binary, left, right),
        Operand::Code(left) => for_right(operator, binary, left, right),
    }
}

fn for_right(
    operator: impl Fn() -> Operator + 'static,
    binary: Binary,
    left: impl Read,
    right: Operand,
) -> Code {
    match right {
        Operand::Local(right) => binary.code(operator, left, right),
        Operand::Number(right) => binary.code(operator, left, right),
        Operand::Item(right) => binary.code(operator, left, right),
        Operand::Code(right) => binary.code(operator, left, right),
    }
}

impl Binary {
    fn code(
        self,
        operator: impl Fn() -> Operator + 'static,
        left: impl Read,
        right: impl Read,
    ) -> Code {
        code(move |frame| {
            // SAFETY: `finish` and `read_and_finish` keep them before they use the frame.
            let a = unsafe { left.read(frame)?.detach() };
            let real = f64::from_bits;
            let (result, b) = if let Value::Int(a) = a {
                // SAFETY: as above.
                match unsafe { right.read(frame)?.detach() } {
                    b @ Value::Int(number) => (operator().on_ints(a, number), b),
                    b @ Value::Float(bits) => (operator().on_floats(a as f64, real(bits)), b),
                    b => rarely(|| (None, b)),
                }
            } else if let Value::Float(a) = a {
                // SAFETY: as above.
                match unsafe { right.read(frame)?.detach() } {
                    b @ Value::Float(bits) => (operator().on_floats(real(a), real(bits)), b),
                    b @ Value::Int(number) => (operator().on_floats(real(a), number as f64), b),
                    b => rarely(|| (None, b)),
                }
            } else {
                return self.read_and_finish(frame, a, &right);
            };
            match result {
                Some(result) => Ok(result),
                None => rarely(|| self.finish(frame, a, b)),
            }
        })
    }

    #[inline(never)]
    fn read_and_finish<'a>(&self, frame: &'a mut Frame, a: Value, right: &dyn Read) -> Eval<'a> {
        let mut kept = Slot::EMPTY;
        let a = match a {
            Value::Ref(_) if self.lends_left => a,
            _ => kept.store(a).map(|()| kept.last_value())?,
        };
        // SAFETY: `finish` keeps it before it uses the frame.
        let b = unsafe { right.read(frame)?.detach() };
        self.finish(frame, a, b)
    }

    /// Only `b` may lie in the frame's `held`.
    #[inline(never)]
    fn finish<'a>(&self, frame: &'a mut Frame, a: Value, b: Value) -> Eval<'a> {
        if self.operation.is_comparison()
            && let Some(holds) = self.operation.compare(&a, &b)?
        {
            return Ok(Value::bool(holds));
        }
        let (mut left, mut right) = (Slot::EMPTY, Slot::EMPTY);
        // SAFETY: no code of the script's runs from here on.
        unsafe { (left.lend(a), right.lend(b)) };
        result(
            self.operation.apply(&frame.program.library, &mut left, right.last_value(), frame.held),
            frame.held,
        )
    }
}

fn assign(local: Local, assignment: Assignment, value: Operand) -> Code {
    code(move |frame| {
        // SAFETY: `assign_any` keeps it before it changes anything.
        match (unsafe { value.read(frame)?.detach() }, &mut frame.slots[local.slot]) {
            (value, slot @ Slot::Plain(_, _)) if value.dynamic().is_none() => {
                slot.store(value)?;
                Ok(Value::Unit)
            }
            (value, _) => assign_any(frame, &local, &assignment, value),
        }
    })
}

fn update(
    operator: impl Fn() -> Operator + 'static,
    local: Local,
    assignment: Assignment,
    value: Operand,
) -> Code {
    code(move |frame| {
        // SAFETY: as in `assign`.
        let value = unsafe { value.read(frame)?.detach() };
        let slot = &mut frame.slots[local.slot];
        if let (Slot::Plain(Word::Int(a), _), &Value::Int(b)) = (&mut *slot, &value)
            && let Some(Value::Int(result)) = operator().on_ints(*a, b)
        {
            *a = result;
            return Ok(Value::Unit);
        }
        if let (Slot::Plain(Word::Float(a), _), &Value::Float(b)) = (&mut *slot, &value)
            && let Some(Value::Float(result)) =
                operator().on_floats(f64::from_bits(*a), f64::from_bits(b))
        {
            *a = result;
            return Ok(Value::Unit);
        }
        if let (Operator::Add, Slot::Own(target)) = (operator(), slot)
            && !value.dynamic().is_some_and(|value| std::ptr::eq(value, target))
            && !target.is_shared()
            && !target.is_read_only()
            && append_text(target, &value, false)?
        {
            return Ok(Value::Unit);
        }
        assign_any(frame, &local, &assignment, value)
    })
}

#[inline(never)]
fn assign_any(
    frame: &mut Frame,
    local: &Local,
    assignment: &Assignment,
    value: Value,
) -> Eval<'static> {
    // The value could be a part of the variable.
    let mut kept = Slot::EMPTY;
    kept.store(value)?;
    let (slot, library) = (&mut frame.slots[local.slot], &frame.program.library);
    let is_special = matches!(slot, Slot::Own(old) if old.is_shared() || old.is_read_only());
    if assignment.compound.is_none() && !is_special {
        slot.take_from(&mut kept);
        return Ok(Value::Unit);
    }
    let target = slot.owned()?;
    if target.is_shared() {
        let inner = target.write_lock::<Dynamic>();
        let mut inner = inner.ok_or_else(|| in_use(&local.name, local.position))?;
        assignment.apply(library, &mut inner, kept.last_value())?;
        return Ok(Value::Unit);
    }
    assignment.apply(library, target, kept.last_value())?;
    Value::scalar(target).map_or(Ok(()), |scalar| slot.store(scalar))?;
    Ok(Value::Unit)
}

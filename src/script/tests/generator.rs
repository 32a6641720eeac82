//! Writes random programs that mix what the host changes: names, scopes, closures and methods.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Few, so that they often hide one another.
const NAMES: [&str; 6] = ["a", "b", "int", "ROCK", "PAPER", "SCISSORS"];
const MAX_DEPTH: u32 = 3;

/// In a template, `I` is an integer, `B` a condition, `L` an array, `S` a statement, `M` a variable
/// that may be assigned to, `F` a function of one integer and `C` a comparer. `X` declares a name,
/// which is in scope between `‹` and `›`, and `x` uses that name. Each is marked by a `$`.
const INTEGERS: &[&str] = &[
    "($I + $I)",
    "($I - $I)",
    "($I * $I % 101)",
    "($I | $I)",
    "(if $B { $I } else { $I })",
    "(switch $I + 0 { 0 => $I, 1 | 2 if $B => $I, 3..9 => $I, _ => $I })",
    "({ let $X = $I; ‹$S $I + $x› })",
    "({ const $X = $I; ‹$L.map(|item| item + $x).len + $I› })",
    "(|$X| ‹if $B { $x } else { $I }›).call($I)",
    "$L.reduce(|total, $X| ‹total + $x + $I›, 0)",
    "$L.len",
    "#{ROCK: $I, b: $I}.ROCK",
    "`${$I}:${$L}`.len",
    "$F($I)",
    "call($F, $I)",
    "Fn(\"$F\").curry($I).call()",
    "($I + 0).kind()",
    "$L.kind()",
];
const CONDITIONS: &[&str] = &["$I < $I", "$I == $I", "$I != $I && $I >= 1", "$I in $L", "$L == $L"];
const ARRAYS: &[&str] = &[
    "[$I, $I, $I]",
    "[$I, ROCK, 5, PAPER]",
    "$L.map(|$X| ‹$x + $I›)",
    "$L.map($F)",
    "$L.filter(|$X| ‹$x % 2 == 0 || $B›)",
    "$L.order($C)",
    "({ let list = $L + $L; list.sort($C); list })",
    "({ let list = $L + $L; list.dedup(|left, right| left % 2 == right % 2); list })",
];
const COMPARERS: &[&str] = &[
    "|left, right| left - right",
    "|left, right| right % 3 - left % 3",
    "|left, right| left % 3 < right % 3",
    "|left, right| left % 2 >= right % 2",
];
const STATEMENTS: &[&str] = &[
    "$M = $I;",
    "$M += $I;",
    "$M.bump($I);",
    "print($L);",
    "if $B { $S } else { $S }",
    "for $X in $L { ‹$S print($x);› }",
    "for (item, $X) in 0..2 { ‹$S› }",
    "try { if $B { throw $I; } $S } catch ($X) { ‹print($x); $S› }",
    "{ let later = || $M += $I; $S later.call(); }",
    "$L.for_each(|| $M += this);",
];
const PRELUDE: &str = "fn bump(step) { this += step; }
fn int.kind() { PAPER }
fn kind() { SCISSORS }
fn twice(n) { n * 2 }";

pub(super) struct Generator {
    rng: ChaCha8Rng,
    /// The variables in scope, and whether each may be assigned to.
    scope: Vec<(&'static str, bool)>,
    functions: Vec<String>,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let functions = vec!["twice".to_owned()];
        Self { rng: ChaCha8Rng::seed_from_u64(seed), scope: Vec::new(), functions }
    }

    pub fn program(mut self) -> String {
        let mut lines = vec![PRELUDE.to_owned()];
        for number in 0..2 {
            self.scope = vec![("state", true)];
            let rest = self.expand("($X) { let state = 1; ‹$S $I› + state }", 1);
            lines.push(format!("fn helper{number}{rest}"));
            self.functions.push(format!("helper{number}"));
        }
        self.scope = vec![("state", true)];
        lines.push("let state = 1;".to_owned());
        for name in NAMES {
            if self.rng.random_bool(0.4) {
                // Functions would see a top-level constant named like a hand, unlike in Rhai.
                let is_constant = name.len() < 4 && self.rng.random();
                let keyword = if is_constant { "const" } else { "let" };
                lines.push(format!("{keyword} {name} = {};", self.expand("$I", 1)));
                self.scope.push((name, !is_constant));
            }
            lines.push(self.expand("$S", 0));
        }
        lines.push(self.expand("[state, $I, $L]", 0));
        lines.join("\n")
    }

    fn expand(&mut self, template: &str, depth: u32) -> String {
        let (mut text, mut declared) = (String::new(), "");
        let mut characters = template.chars();
        while let Some(character) = characters.next() {
            match character {
                '‹' => self.scope.push((declared, false)),
                '›' => drop(self.scope.pop()),
                '$' => match characters.next().unwrap() {
                    '{' => text += "${",
                    'X' => {
                        declared = self.pick(&NAMES);
                        text += declared;
                    }
                    'x' => text += declared,
                    kind => text += &self.part(kind, depth),
                },
                other => text.push(other),
            }
        }
        text
    }

    fn part(&mut self, kind: char, depth: u32) -> String {
        let is_leaf = depth >= MAX_DEPTH;
        let template = match kind {
            'F' => return self.functions.choose(&mut self.rng).unwrap().clone(),
            'M' => return self.assignable().to_owned(),
            'I' if is_leaf || self.rng.random_bool(0.3) => return self.plain_integer().to_owned(),
            'I' => self.pick(INTEGERS),
            'B' => self.pick(CONDITIONS),
            'C' => self.pick(COMPARERS),
            'L' if is_leaf => self.pick(&ARRAYS[..2]),
            'L' => self.pick(ARRAYS),
            'S' if is_leaf => self.pick(&STATEMENTS[..3]),
            'S' => self.pick(STATEMENTS),
            other => panic!("no template has ${other}"),
        };
        self.expand(template, depth + 1)
    }

    fn plain_integer(&mut self) -> &'static str {
        let variables = self.scope.iter().map(|(name, _)| *name);
        let choices: Vec<_> = variables.chain(["1", "7", "ROCK", "PAPER", "SCISSORS"]).collect();
        self.pick(&choices)
    }

    fn assignable(&mut self) -> &'static str {
        let latest = |name: &str| self.scope.iter().rfind(|(found, _)| *found == name).copied();
        let names = self.scope.iter().map(|(name, _)| *name);
        let choices: Vec<_> = names.filter(|name| latest(name) == Some((name, true))).collect();
        self.pick(&choices)
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices.choose(&mut self.rng).unwrap()
    }
}

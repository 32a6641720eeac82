//! What a strategy's name on the command line stands for, and the name that it is shown by.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, SHIPPED};
use crate::script::{Diagnostic, File, Limits};
use crate::text;

/// Each constant's name, and the text of the value that replaces it.
type Parameters = Vec<(String, String)>;

/// The name of the strategy made of what has been typed into the REPL.
const TYPED: &str = "repl";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Strategy {
    /// As it is shown. It also keys the strategy's random stream.
    pub name: String,
    /// As a command line names it.
    pub written: String,
    pub in_folder: bool,
    pub kind: Kind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Kind {
    Script {
        file: File,
        parameters: Parameters,
    },
    Program(Vec<String>),
    /// One file that cannot be read must not stop a tournament.
    Unreadable(String),
}

pub(crate) struct Finder {
    max_bytes: u64,
    typed: Option<File>,
    /// What the user should know about how names were read.
    pub notes: Vec<String>,
}

impl Finder {
    pub fn new(limits: &Limits, typed: Option<File>) -> Self {
        Self { max_bytes: limits.script_bytes(), typed, notes: Vec::new() }
    }

    /// A shipped strategy, whatever is in the current folder.
    pub fn built_in(name: &str) -> Option<Strategy> {
        files::built_in(&shipped_path(name)).map(|file| script(name, file, Vec::new()))
    }

    /// Like [`Self::one`], but a folder stands for the scripts in and below it.
    pub fn many(&mut self, written: &str) -> Result<Vec<Strategy>, Diagnostic> {
        let folder = Path::new(written);
        let found: Vec<_> = if folder.is_dir() {
            let paths = files::scripts_in(folder, &mut self.notes);
            paths
                .iter()
                .map(|path| self.on_disk(&path.to_string_lossy(), path, Vec::new()))
                .collect()
        } else if files::without_dots(folder) == Path::new(SHIPPED) {
            self.notes.push(format!(
                "there is no folder {written} here, so the built-in strategies are used"
            ));
            files::built_in_names().iter().filter_map(|name| Self::built_in(name)).collect()
        } else {
            return Ok(vec![self.one(written)?]);
        };
        if found.is_empty() {
            return Err(Diagnostic::new(format!("there is no .rhai script in {written}")));
        }
        Ok(found.into_iter().map(|strategy| Strategy { in_folder: true, ..strategy }).collect())
    }

    pub fn one(&mut self, written: &str) -> Result<Strategy, Diagnostic> {
        if let Some(command) =
            written.strip_prefix("exec:").filter(|_| !Path::new(written).exists())
        {
            return program(written, command);
        }
        let (name, parameters) = split_parameters(written)?;
        let path = Path::new(name);
        if path.exists() && !path.is_dir() {
            return Ok(self.on_disk(written, path, parameters));
        }
        if let Some(typed) = self.typed.clone().filter(|_| name == TYPED) {
            return Ok(script(written, typed, parameters));
        }
        let is_bare = !name.contains(std::path::is_separator) && !files::is_script(path);
        let shipped = if is_bare { shipped_path(name) } else { files::without_dots(path) };
        let beside = PathBuf::from(format!("{name}.rhai"));
        if shipped.is_file() {
            Ok(self.on_disk(written, &shipped, parameters))
        } else if let Some(file) = files::built_in(&shipped) {
            self.notes
                .extend((!is_bare).then(|| {
                    format!("there is no file {name} here, so the built-in copy is used")
                }));
            Ok(script(written, file, parameters))
        } else if beside.is_file() {
            Ok(self.on_disk(written, &beside, parameters))
        } else if path.is_dir() {
            Err(Diagnostic::new(format!("{name} is a folder, and one strategy is wanted here")))
        } else {
            Err(not_found(name, is_bare))
        }
    }

    fn on_disk(&self, written: &str, path: &Path, parameters: Parameters) -> Strategy {
        files::read(path, self.max_bytes)
            .map(|file| script(written, file, parameters))
            .unwrap_or_else(|error| Strategy {
                name: text::one_line(&path.file_stem().unwrap_or_default().to_string_lossy()),
                written: written.to_owned(),
                in_folder: false,
                kind: Kind::Unreadable(format!("cannot read {}: {error}", path.display())),
            })
    }
}

fn shipped_path(name: &str) -> PathBuf {
    Path::new(SHIPPED).join(format!("{name}.rhai"))
}

fn script(written: &str, file: File, parameters: Parameters) -> Strategy {
    let kind = Kind::Script { file, parameters };
    let mut strategy =
        Strategy { name: String::new(), written: written.to_owned(), in_folder: false, kind };
    strategy.name = strategy.name_with_folders(0);
    strategy
}

fn program(written: &str, command: &str) -> Result<Strategy, Diagnostic> {
    let words = shlex::split(command)
        .ok_or_else(|| Diagnostic::new(format!("a quote is not closed in `{written}`")))?;
    if words.is_empty() {
        return Err(Diagnostic::new("`exec:` needs a command, as in 'exec:python3 bot.py'"));
    }
    Ok(Strategy {
        name: text::one_line(written),
        written: written.to_owned(),
        in_folder: false,
        kind: Kind::Program(words),
    })
}

fn not_found(name: &str, is_bare: bool) -> Diagnostic {
    let missing = Diagnostic::new(format!(
        "there is no {} `{name}`",
        if is_bare { "strategy" } else { "file" }
    ));
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    missing
        .help("`sandbox list` shows the strategies")
        .suggest(&stem, files::built_in_names().iter().map(String::as_str))
}

/// Splits `markov:ORDER=3,WEIGHTS=[1,4,1]`. An existing path is not split.
fn split_parameters(written: &str) -> Result<(&str, Parameters), Diagnostic> {
    let colons = || written.match_indices(':').map(|(index, _)| index);
    let after_file = colons().rev().find(|&index| Path::new(&written[..index]).is_file());
    // The colon in `C:\scripts` starts no parameters.
    let first = colons().find(|&index| !written[index + 1..].starts_with(['/', '\\']));
    let Some(colon) = after_file.or(first).filter(|_| !Path::new(written).exists()) else {
        return Ok((written, Vec::new()));
    };
    let mut parameters: Parameters = Vec::new();
    for item in split_at_outer_commas(&written[colon + 1..]) {
        let pair = item
            .split_once('=')
            .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()));
        let Some(pair) = pair.filter(|(name, _)| !name.is_empty()) else {
            let wrong = Diagnostic::new(format!("`{item}` in `{written}` is not a parameter"));
            return Err(wrong.help("write NAME=VALUE, as in markov:ORDER=3,DECAY=0.9"));
        };
        if parameters.iter().any(|(name, _)| *name == pair.0) {
            return Err(Diagnostic::new(format!("the parameter `{}` is given twice", pair.0)));
        }
        parameters.push(pair);
    }
    Ok((&written[..colon], parameters))
}

fn split_at_outer_commas(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0_i64, false);
    list.split(move |c| {
        quoted ^= c == '"';
        depth += i64::from(!quoted && "[{(".contains(c)) - i64::from(!quoted && "]})".contains(c));
        c == ',' && depth <= 0 && !quoted
    })
}

impl Strategy {
    pub fn file(&self) -> Option<&File> {
        match &self.kind {
            Kind::Script { file, .. } => Some(file),
            _ => None,
        }
    }

    /// The files on disk that it is made of, as far as they are known.
    pub fn paths(&self) -> Vec<PathBuf> {
        match &self.kind {
            Kind::Script { file, .. } => vec![file.id.clone()],
            Kind::Program(words) => words.iter().map(PathBuf::from).collect(),
            Kind::Unreadable(_) => vec![PathBuf::from(&self.written)],
        }
    }

    /// Where the strategy comes from, for a listing.
    pub fn origin(&self) -> String {
        match self.file() {
            Some(file) if files::is_built_in(file) => "built in".to_owned(),
            Some(file) => text::one_line(&file.name),
            None => text::one_line(&self.written),
        }
    }

    /// The name that it would have by itself, with so many of its folders.
    pub fn name_with_folders(&self, folders: usize) -> String {
        let Kind::Script { file, parameters } = &self.kind else { return self.name.clone() };
        let path = files::without_dots(Path::new(&file.name)).with_extension("");
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        let mut name = parts[parts.len().saturating_sub(folders + 1)..].join("/");
        for (index, (parameter, value)) in parameters.iter().enumerate() {
            name += &format!("{}{parameter}={value}", if index == 0 { ':' } else { ',' });
        }
        text::one_line(&name)
    }
}

/// Gives each strategy as much of its path as keeps it distinct, and numbers true twins.
pub(crate) fn distinguish(strategies: &mut [Strategy]) {
    const MAX_FOLDERS: usize = 32;
    let names = |folders| {
        strategies.iter().map(|strategy| strategy.name_with_folders(folders)).collect::<Vec<_>>()
    };
    let by_depth: Vec<_> = (0..=MAX_FOLDERS).map(names).collect();
    let full = &by_depth[MAX_FOLDERS];
    let mut taken = std::collections::HashSet::new();
    for (index, strategy) in strategies.iter_mut().enumerate() {
        let distinct = |names: &&Vec<String>| {
            (0..names.len()).all(|other| names[other] != names[index] || full[other] == full[index])
        };
        let name = &by_depth.iter().find(distinct).unwrap_or(full)[index];
        let numbered =
            (1..).map(|copy| if copy == 1 { name.clone() } else { format!("{name}#{copy}") });
        strategy.name =
            numbered.into_iter().find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn commas_inside_brackets_and_quotes_do_not_split_parameters() {
        let (name, parameters) = split_parameters(r#"mine:A=[1,4,1],B="x,y",C=a:b"#).unwrap();
        let pairs: Vec<_> =
            parameters.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        assert_eq!(
            (name, pairs),
            ("mine", vec![("A", "[1,4,1]"), ("B", r#""x,y""#), ("C", "a:b")])
        );
    }

    #[test]
    fn names_keep_as_much_of_their_path_as_tells_them_apart() {
        let paths = [
            "class/aoi/bot.rhai",
            "class/ren/bot.rhai",
            "class/ren/other.rhai",
            "./class/ren/other.rhai",
        ];
        let file = |path: &str| File { name: path.to_owned(), id: path.into(), bytes: Vec::new() };
        let mut strategies = paths.map(|path| script(path, file(path), Vec::new()));
        distinguish(&mut strategies);
        assert_eq!(
            strategies.map(|strategy| strategy.name),
            ["aoi/bot", "ren/bot", "other", "other#2"]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_name_gives_a_strategy_or_a_printable_error(written in r#"(random|exec|strategies/first\.rhai|)[:=,\[\]"'A-C1あ\x1b\\ ]{0,12}"#) {
            let shown = Finder::new(&Limits::DEFAULT, None).one(&written).map_or_else(|error| error.plain(), |strategy| strategy.name);
            prop_assert!(!shown.is_empty() && !shown.contains('\x1b'));
        }
    }
}

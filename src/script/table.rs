//! Reads the tables that are kept as text beside the code: blank lines part the rows, each line of
//! a row is a key and its value, and `#` starts a comment line.

pub(super) struct Row(Vec<(&'static str, &'static str)>);

pub(super) fn rows(text: &'static str) -> Vec<Row> {
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
    let field = |line: &&'static str| {
        let (key, value) = line.split_once(' ').unwrap_or((line, ""));
        (key, value.trim())
    };
    let blocks = lines.split(|line| line.is_empty()).filter(|block| !block.is_empty());
    blocks.map(|block| Row(block.iter().map(field).collect())).collect()
}

impl Row {
    pub fn all(&self, key: &str) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter(move |(found, _)| *found == key).map(|(_, value)| *value)
    }

    pub fn get(&self, key: &str) -> Option<&'static str> {
        self.all(key).next()
    }
}

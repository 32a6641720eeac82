//! The colours that are known by name.

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct KnownColour {
    pub english: &'static str,
    pub japanese: &'static str,
    /// It takes the first of these that no other colour of the game has taken.
    pub letters: &'static str,
    /// Its other names, folded, with `|` between them.
    pub other_names: &'static str,
    pub css: &'static str,
    /// Its number among a terminal's 256 colours.
    pub ansi: u8,
}

const fn colour(
    [english, japanese, letters, other_names, css]: [&'static str; 5],
    ansi: u8,
) -> KnownColour {
    KnownColour { english, japanese, letters, other_names, css, ansi }
}

/// Where two want the same letter, the earlier one has it.
pub(super) static KNOWN_COLOURS: [KnownColour; 12] = [
    colour(["blue", "青", "B", "青色|アオ|アオイロ|ブルー|🔵", "#2b6fe3"], 33),
    colour(["red", "赤", "R", "赤色|アカ|アカイロ|レッド|🔴", "#e03131"], 196),
    colour(["green", "緑", "G", "緑色|ミドリ|ミドリイロ|グリーン|🟢", "#2f9e44"], 34),
    colour(["yellow", "黄", "Y", "黄色|キ|キイロ|イエロー|🟡", "#f5cc16"], 226),
    colour(["pink", "桃", "P", "桃色|モモ|モモイロ|ピンク", "#f783c4"], 213),
    colour(["white", "白", "W", "白色|シロ|シロイロ|ホワイト|⚪", "#ffffff"], 255),
    colour(["orange", "橙", "O", "橙色|ダイダイ|オレンジ|🟠", "#fd7e14"], 208),
    colour(["black", "黒", "K", "黒色|クロ|クロイロ|ブラック|⚫", "#212529"], 238),
    colour(["purple", "紫", "PV", "violet|紫色|ムラサキ|パープル|🟣", "#8e44c9"], 129),
    colour(["brown", "茶", "N", "茶色|チャ|チャイロ|ブラウン|🟤", "#8d5524"], 130),
    colour(["cyan", "水", "C", "水色|ミズ|ミズイロ|シアン", "#3bc9db"], 51),
    colour(["grey", "灰", "GE", "gray|灰色|ハイイロ|グレー", "#909499"], 246),
];

impl KnownColour {
    /// Its names in words, folded.
    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.english, self.japanese].into_iter().chain(self.other_names.split('|'))
    }

    /// The colour that a folded word or letter stands for.
    pub(super) fn named(name: &str) -> Option<&'static KnownColour> {
        let has_letter = |colour: &KnownColour| {
            colour.letters.chars().any(|letter| letter.to_lowercase().eq(name.chars()))
        };
        KNOWN_COLOURS
            .iter()
            .find(|colour| has_letter(colour) || colour.names().any(|known| known == name))
    }
}

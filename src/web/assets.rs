//! The files of `pages/` that a browser asks for, built into the program.

macro_rules! with_texts {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("pages/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = with_texts![
    "common/controls.js",
    "common/dom.js",
    "common/language.js",
    "common/notices.js",
    "common/options.js",
    "common/outputs.js",
    "common/pegs.js",
    "common/runner.js",
    "common/server.js",
    "common/shell.js",
    "common/standings.js",
    "common/storage.js",
    "common/strategies.js",
    "common/types.js",
    "contest/overview.js",
    "contest/projector.js",
    "contest/results.js",
    "contest/roster.js",
    "contest/settings.js",
    "contest/sheet.js",
    "contest/student.js",
    "contest/students.js",
    "contest/submit.js",
    "contest/teacher.js",
    "editor/completion.js",
    "editor/editor.js",
    "editor/painter.js",
    "editor/tokens.js",
    "editor/typing.js",
    "icon.svg",
    "main.js",
    "play/advice.js",
    "play/adviser.js",
    "play/clues.js",
    "play/defence.js",
    "play/duel.js",
    "play/hands.js",
    "play/janken.js",
    "play/pads.js",
    "play/table.js",
    "play/view.js",
    "studio.js",
    "styles/base.css",
    "styles/contest.css",
    "styles/controls.css",
    "styles/editor.css",
    "styles/play.css",
    "styles/projector.css",
    "styles/results.css",
    "styles/write.css",
    "words/english/contest.js",
    "words/english/counted.js",
    "words/english/play.js",
    "words/english/studio.js",
    "words/japanese/contest.js",
    "words/japanese/play.js",
    "words/japanese/studio.js",
    "write/compare.js",
    "write/desk.js",
    "write/files.js",
    "write/open-script.js",
    "write/reading.js",
    "write/tool.js",
    "write/tournament.js",
    "write/try.js",
    "write/tune.js",
    "write/view.js",
];

/// A file's content type and its text.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let &(_, text) = FILES.iter().find(|&&(known, _)| known == path)?;
    let content_type = match path.rsplit_once('.')? {
        (_, "js") => "text/javascript; charset=utf-8",
        (_, "css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some((content_type, text))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[test]
    fn every_script_and_style_sheet_is_listed() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/pages");
        for entry in walkdir::WalkDir::new(&folder) {
            let path = entry
                .unwrap()
                .path()
                .strip_prefix(&folder)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            let is_served = path.ends_with(".js") || path.ends_with(".css");
            assert!(!is_served || super::find(&path).is_some(), "{path} is not listed");
        }
    }
}

//! QR codes, which the pages draw.

use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::{Value, json};

/// The code's width in modules, and an SVG path with a line along each run of dark ones.
pub(super) fn picture(text: &str) -> Value {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return Value::Null };
    let mut path = String::new();
    for y in 0..code.size() {
        let row: Vec<_> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
        path += &format!("M0 {y}.5");
        for run in row.chunk_by(PartialEq::eq) {
            path += &if run[0] { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
        }
    }
    json!({"size": code.size(), "path": path})
}

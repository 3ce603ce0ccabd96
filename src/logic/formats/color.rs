//! Colours as themes and presets write them.

/// `#rrggbb` or `#rgb`.
pub fn parse_color(text: &str) -> Option<[u8; 3]> {
    let digits = text.trim().strip_prefix('#')?.chars().map(|digit| digit.to_digit(16).map(|value| value as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => Some([r, g, b].map(|digit| digit * 17)),
        ref six @ [_, _, _, _, _, _] => Some([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])),
        _ => None,
    }
}

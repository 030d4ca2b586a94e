use std::sync::LazyLock;

use super::{Bot, after};

static CODES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let valid = |code: &String| ('1'..='6').filter(|&digit| code.contains(digit)).count() == 4;
    (1234..=6543).map(|n| n.to_string()).filter(valid).collect()
});

pub fn codes() -> Vec<String> {
    CODES.clone()
}

/// Always tries a code that fits every mark so far.
pub fn consistent() -> Bot {
    let mut codes: Vec<&String> = CODES.iter().collect();
    Box::new(move |seen| {
        let marks = after(seen, ": ").into_iter().flat_map(|m| m.split(", "));
        for (place, mark) in marks.take(4).enumerate() {
            let digit = mark.chars().next().unwrap();
            codes.retain(|code| match code.find(digit) {
                Some(at) if at == place => mark.contains("locked"),
                Some(_) => mark.contains("found"),
                None => mark.contains("absent"),
            });
        }
        codes[0].clone()
    })
}

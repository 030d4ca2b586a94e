use super::{after, numbers_after};

struct Position {
    hand: Vec<usize>,
    unknown: usize,
    /// Quantity and face.
    bid: Option<(usize, usize)>,
}

impl Position {
    fn read(seen: &str) -> Position {
        let bid = after(seen, "The system bids ").map(|bid| {
            let faces = ["one", "two", "three", "four", "five", "six"];
            let face = faces.iter().position(|face| bid.contains(face)).unwrap();
            (numbers_after(seen, "The system bids ")[0], face + 1)
        });
        let mut hand = numbers_after(seen, "Your hand: ");
        let unknown = hand.pop().unwrap();
        Position { hand, unknown, bid }
    }

    fn held(&self, face: usize) -> usize {
        (self.hand.iter().filter(|&&die| die == face || die == 1)).count()
    }

    fn is_legal(&self, bid: (usize, usize)) -> bool {
        Some(bid) > self.bid && bid.0 <= self.hand.len() + self.unknown
    }

    fn chance(&self, (quantity, face): (usize, usize)) -> f64 {
        let each: f64 = if face == 1 { 1.0 / 6.0 } else { 1.0 / 3.0 };
        let dice = self.unknown;
        let exactly = |hits: usize| {
            let ways: f64 = (0..hits).map(|i| (dice - i) as f64 / (i + 1) as f64).product();
            ways * each.powi(hits as i32) * (1.0 - each).powi((dice - hits) as i32)
        };
        (quantity.saturating_sub(self.held(face))..=dice).map(exactly).sum()
    }
}

/// Makes the likeliest raise, or calls if the standing bid is likelier still to be false.
pub fn by_the_odds(seen: &str) -> String {
    let position = Position::read(seen);
    let (quantity, face) = position.bid.unwrap_or((1, 1));
    let raises = (2..=6).map(|raise| (quantity + usize::from(raise <= face), raise));
    let doubt = position.bid.map_or(0.0, |bid| 1.0 - position.chance(bid));
    raises
        .filter(|&raise| position.is_legal(raise))
        .map(|raise| (position.chance(raise), position.held(raise.1), raise))
        .filter(|&(chance, ..)| chance >= doubt)
        .max_by(|a, b| a.partial_cmp(b).unwrap())
        .map_or("call".into(), |(.., (q, f))| format!("bid {q} {f}"))
}

/// Beats an opponent that always names its best face and never weighs its own raise.
pub fn fixed_recipe(seen: &str) -> String {
    let position = Position::read(seen);
    let Some((_, face)) = position.bid else {
        return "bid 1 2".into();
    };
    let quantity = position.held(face) + position.unknown / 2 + 1;
    match position.is_legal((quantity, face)) {
        true => format!("bid {quantity} {face}"),
        false => "call".into(),
    }
}

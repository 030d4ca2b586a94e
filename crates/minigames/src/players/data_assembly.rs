use super::{Bot, after, numbers_after};

/// Patches to reach 21 or to save a strong frame, and draws while the stream makes it safe enough.
pub fn counter() -> Bot {
    let mut system = 0;
    Box::new(move |seen| {
        let total = match seen.rsplit_once("Player: ") {
            Some((above, own)) => {
                system = numbers_after(above, ", total ")[0] as i32;
                numbers_after(own, ", total ")[0] as i32
            }
            None => numbers_after(seen, "a total of ")[0] as i32,
        };
        let patches = patches(seen);
        let patched = patches.iter().map(|patch| total + patch).max();
        if let Some(best) = patched.filter(|&best| best == 21 || total > 21 && best >= 18) {
            return format!("patch {:+}", best - total);
        }
        let stream = numbers_after(seen, "Stream: ");
        let survives = |&&size: &&usize| {
            let next = total + size as i32;
            next <= 21 || patches.iter().any(|p| (19..=21).contains(&(next + p)))
        };
        let safety = 100 * stream.iter().filter(survives).count() / stream.len();
        let needed = if total >= 19 { 70 } else { 45 };
        let draws = total < 21 && (total <= system || safety >= needed);
        if draws { "draw" } else { "hold" }.into()
    })
}

fn patches(seen: &str) -> Vec<i32> {
    let offers = after(seen, "You can ").unwrap().split("patch ").skip(1);
    let size = |offer: &str| numbers_after(offer, "us ")[0] as i32;
    let signed = |offer: &str| {
        if offer.starts_with("minus") { -size(offer) } else { size(offer) }
    };
    offers.map(signed).collect()
}

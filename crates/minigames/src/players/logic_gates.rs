use super::after;

struct Gate {
    wire: usize,
    from: [usize; 2],
    /// For each kind it could be, the result with none, one and both inputs on.
    tables: Vec<[bool; 3]>,
    wanted: Option<bool>,
}

fn wire(name: &str) -> usize {
    usize::from(name.as_bytes()[0] - b'A')
}

fn table(kind: &str) -> Option<[bool; 3]> {
    Some(match kind.trim_matches([',', '.']) {
        "AND" => [false, false, true],
        "OR" => [false, true, true],
        "XOR" => [false, true, false],
        "NOR" => [true, false, false],
        "NAND" => [true, true, false],
        "XNOR" => [true, false, true],
        _ => return None,
    })
}

fn read_gate(line: &str, seen: &str) -> Gate {
    let words: Vec<&str> = line.split(' ').collect();
    let kinds = after(seen, &format!("{} could be ", words[0])).unwrap_or(words[3]);
    let on = words[6].starts_with("on");
    Gate {
        wire: wire(words[0]),
        from: [wire(words[2]), wire(words[4])],
        tables: kinds.split(' ').filter_map(table).collect(),
        wanted: (words.len() > 7).then(|| on == line.contains("as wanted")),
    }
}

/// The chance that a setting works, over everything that the sealed gates could be.
fn chance(gates: &[Gate], wires: u32) -> f64 {
    let Some((gate, rest)) = gates.split_first() else {
        return 1.0;
    };
    let case = ((wires >> gate.from[0] & 1) + (wires >> gate.from[1] & 1)) as usize;
    let mut total = 0.0;
    for on in [false, true] {
        let ways = gate.tables.iter().filter(|table| table[case] == on).count();
        if ways > 0 && gate.wanted != Some(!on) {
            total += ways as f64 * chance(rest, wires | u32::from(on) << gate.wire);
        }
    }
    total / gate.tables.len() as f64
}

/// Flips one switch toward the setting that is most likely to work for the flips it would take.
pub fn reason(seen: &str) -> String {
    let Some(switches) = after(seen, "Switches: ") else {
        return "status".into();
    };
    let switches: Vec<&str> = switches.split(", ").collect();
    let now: u32 = (switches.iter().map(|s| u32::from(s.contains("on")) << wire(s))).sum();
    let lines = seen.lines().filter(|line| line.contains(", now "));
    let gates: Vec<Gate> = lines.map(|line| read_gate(line, seen)).collect();
    let promise = |flips: u32| chance(&gates, now ^ flips) / f64::from(flips.count_ones());
    let plans = (1..1 << switches.len()).map(|flips| (promise(flips), flips));
    let (_, flips) = plans.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    format!("flip {}", char::from(b'A' + flips.trailing_zeros() as u8))
}

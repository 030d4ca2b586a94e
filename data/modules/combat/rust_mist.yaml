name: Rust Mist
description: Loosens plate. A hit lowers Defense by 5.
type: combat
level: 17
xp: 12
cost: {coolant_charge: 2}
max_hit: 4
weakens: {defense: 5}

name: Air Scrubber
description: Keeps sewer gas off for three minutes.
type: utility
level: 19
xp: 17
cost: {coolant_charge: 4}
stim: {protects: gas, protect_ticks: 300}
ticks: 10

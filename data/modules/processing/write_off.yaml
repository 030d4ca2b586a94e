name: Write Off
description: Claims an item on the House's insurance, for two fifths of its value.
type: processing
level: 55
xp: 55
cost: {logic_charge: 1, thermal_charge: 2}
sell_percent: 40
ticks: 5

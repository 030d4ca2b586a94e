name: Fault Injector
description: Persuades a small part of the target that it is elsewhere.
type: combat
level: 42
xp: 22
cost: {logic_charge: 1, spark_charge: 2}
max_hit: 14

name: coil of cable
description: Three metres of copper in cracked insulation.
value: 4

name: raw goat meat
description: Lean and dark, from an animal that lived on rope and notices.
value: 8

name: Security Mode
description: What the first Bailiffs ran on. Adds 10% to Attack and Strength, and 15% to Defense.
category: combo
level: 60
drain: 26
boosts: {attack: 10, strength: 10, defense: 15}

name: Lead Predictor
description: Shows where they are about to be. Adds 15% to Attack.
category: boost
level: 40
drain: 20
boosts: {attack: 15}

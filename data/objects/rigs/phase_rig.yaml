name: phase rig
description: Its outline is hard to settle on. The phase charges drop out just before the scrap goes in.
color: "8D"
rig: {level: 50, xp: 6.5, output: phase_charge, extra_every: 16}

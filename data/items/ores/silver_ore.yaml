name: silver ore
description: Grey rock with bright hairs growing through it. Jewellers want it smelted first.
value: 40
color: "FD"

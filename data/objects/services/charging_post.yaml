name: charging post
aliases: [charger]
description: >-
  A bollard with a socket worn bright. {command}recharge{/} here; components salvaged beside it teach twice as
  much.
color: "33"
recharger: {xp_percent: 200}

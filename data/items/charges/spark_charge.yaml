name: spark charge
aliases: [charges]
description: A bead of glass with a twitch in it. The simplest mods run on these.
value: 3
stackable: true
color: "E4"

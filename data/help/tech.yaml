name: Techs
category: Combat
aliases: [techs, battery, recharge]
description: |-
  {command}tech{/} lists the techs that you can run, with the battery points that each uses in a minute.
  {command}tech all{/} lists every one.
  {command}tech steady hand{/} switches one on or off, even in mid-fight.
  {command}tech off{/} switches them all off.
  {command}recharge{/} fills your battery at a charging station.

  Your battery holds as many points as your Technology level, and does not fill by itself. Gear with a technology bonus slows the drain, by half at most.

  Boosts raise a combat level by a share. A protection takes 40% off one kind of damage. Techs that boost the same level can't run together, nor can two protections.

  A flat battery, death or a reconnection switches everything off. While a tech is on, the usual prompt shows the battery.

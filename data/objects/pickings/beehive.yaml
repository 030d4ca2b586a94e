name: beehive
description: Bees come and go by the drawer marked PENDING. {command}use{/} it to take honey, carefully.
color: "6B"
use:
  outputs: honey
  ticks: 5
  action:
    message: You ease out a piece of comb while the bees are in a meeting.

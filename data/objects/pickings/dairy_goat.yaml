name: dairy goat
description: She is tethered, chewing and open to offers. {command}use{/} her for milk.
color: "6B"
use:
  outputs: milk
  ticks: 3
  action:
    message: She fills a can and eats part of your cuff.

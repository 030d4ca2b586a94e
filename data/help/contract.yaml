name: Contracts
category: Combat
aliases: [contracts, handler]
description: |-
  {command}contract{/} shows your contract, streak and points. Beside a handler, it offers the rest as a menu.
  {command}contract new{/} takes a contract.
  {command}contract skip{/} drops it for points, and keeps your streak.
  {command}contract block{/} drops it for more points, and you never get that quarry again.
  {command}contract unblock NAME{/} lifts a block. You can have five.
  {command}contract abandon{/} drops it free, and ends your streak.
  {command}contract rewards{/} shows what points buy there.

  Every tenth contract in a row pays five times the points, every fiftieth 15 times, and every hundredth 25 times.

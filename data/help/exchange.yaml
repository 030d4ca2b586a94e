name: The exchange
category: Economy
aliases: [price]
description: |-
  The exchange, in Meridian Station, matches buyers with sellers even while they are away.
  At its counter, {command}exchange buy 10 iron ore at 25{/} or {command}exchange sell all iron ore at 25{/} makes an offer, at a price for each. A match is made at the older offer's price.
  {command}exchange collect{/} takes what you have bought or earned, and {command}exchange cancel 1{/} withdraws an offer. Anywhere, {command}exchange{/} lists your offers and {command}price ITEM{/} shows an item's market.

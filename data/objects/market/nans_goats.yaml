name: white goat
aliases: [kids]
inroom_description: A {object}white goat{/} and two kids are eating the Green.
description:
  - text: Nothing is back on her rope. The kids have been named Nobody and Never Mind.
    condition: {player_flag: goat_went_home}

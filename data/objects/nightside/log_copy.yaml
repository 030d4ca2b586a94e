name: page from the log
description:
  - text: It has been nailed up over the stove, and says WE ARE NEXT. Someone has started a sweepstake.
    condition: {player_flag: earth_logged}

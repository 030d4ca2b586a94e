name: receiver
description: >-
  A grey cabinet with one light, labelled MESSAGE WAITING. It will not believe that you are the addressee
  without an argument, at Hacking level 40.
terminal:
  game: signal_bluff
  level: 40
  win_xp: 300
  lose_xp: 50
  bonus_xp: 150
  condition: {quest_stage: {listener: receiver}}
  blocked_message: The Listener puts her hand over the socket. There is nothing to tune it to just now.

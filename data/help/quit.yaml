name: Quit
category: Basics
aliases: [save, logout]
description: |-
  {command}quit{/} leaves the game. There is no need to save: whatever you have been told is already saved.
  You can't quit in or just after a fight. If your link drops, your character stays for a minute, and you can reconnect.

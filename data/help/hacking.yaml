name: Hacking
category: Skills
description: |-
  Hacking is trained by playing the games on old terminals: see {command}help jack{/}. A loss pays a little XP and a win a lot, and 1% more for each level that you have above the terminal's.
  Level 1: Hunt the Rogue AI, in the Hacking Lab. Find it in a maze of nodes, by its warnings.
  Level 20: Code Breaker, in Meridian Station. Work out four digits in ten guesses.
  Level 40: Signal Bluff, deep in the Pound. Outbid the system on hidden dice.
  Level 50: Market Exploit, in the Bourse. Read the signals and beat a profit target.
  Level 60: Data Assembly, in the mail ship. Draw packets toward exactly 21.
  Level 70: Logic Gates, in the Boiler. Set a circuit's inputs to get its outputs.
  Level 80: Number Maze, in the House. Jump across a grid of numbers.
  The Netrunner, in the Hacking Lab, has tips: {command}talk netrunner{/}.

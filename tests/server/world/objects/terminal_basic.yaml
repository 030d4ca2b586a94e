name: basic terminal
terminal: {game: rogue_ai, level: 1, win_xp: 50, lose_xp: 10}

type: talk
nodes:
  start:
    message: >-
      The Netrunner pulls out one cable, to be polite. "Ask. I'm in the middle of something, but I always am."
    options:
      - text: What is hacking?
        goto: skill
      - text: Where are the terminals?
        goto: places
      - text: Any tips for the basic terminal?
        goto: basic
      - text: Tell me about the advanced terminal.
        condition: {player_flag: hacking_asked_basic}
        goto: advanced
      - text: Tell me about the secure terminal.
        condition: {player_flag: hacking_asked_advanced}
        goto: secure
      - text: What comes after the secure terminal?
        condition: {player_flag: hacking_asked_secure}
        goto: market
      - text: That's all.
        end: true
  skill:
    message: >-
      "The old machines never shut down. They only got bored. {command}jack{/} into one and it sets you a
      puzzle: win and you learn a lot, lose and you learn a little. Nothing with teeth will bother you while
      you're in. People might. {command}jack out{/} if you've had enough."
    options:
      - text: Where are the terminals?
        goto: places
      - text: How do I beat this one?
        goto: basic
      - text: Let me ask something else.
        goto: start
  places:
    message: >-
      "The basic one is at your elbow. Advanced, level 20: the signal room at Meridian Station, out east.
      Secure, level 40: the inmost room of the Pound, behind every Bailiff they have. After that it's the
      Bourse in the Terraces at 50, the mail ship on Breakers' Field at 60, and the Boiler's control room at
      70. There's one for 80 in the House library. I've only pinged it."
    options:
      - text: Any tips for the basic terminal?
        goto: basic
      - text: Let me ask something else.
        goto: start
  basic:
    message: >-
      "There's a rogue AI in there, in one of twenty nodes. Corrupted data means it's next door: shoot, don't
      walk. You came in by one link, so that leaves two to try. A void means a trap, so back up and go round.
      Static is only ICE, which throws you somewhere. Usually somewhere survivable."
    action:
      set_player_flags: {hacking_asked_basic: true}
    options:
      - text: And the advanced terminal?
        goto: advanced
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true
  advanced:
    message: >-
      "Code Breaker. Four digits out of six, no repeats. Open with 1234 and you'll know at once how many of 5
      and 6 are in it. Keep what's locked, shift what's found, and never try a code you already know is wrong.
      It pays for every guess you don't use."
    action:
      set_player_flags: {hacking_asked_advanced: true}
    options:
      - text: And the secure terminal?
        goto: secure
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true
  secure:
    message: >-
      "Signal Bluff. Ones are wild, so reckon a third of its dice match any face, and add your own. If its bid
      is well over that, call. If not, raise on what you hold. It lies about one time in four, and the better
      you get, the harder it listens to what you bid."
    action:
      set_player_flags: {hacking_asked_secure: true}
    options:
      - text: What comes after that?
        goto: market
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true
  market:
    message: >-
      "Market Exploit, in the Bourse. Three informants: one knows, one lies, one guesses. A liar is as good as
      an honest man, once you've spotted him. When he says fall, buy. And cash out while you're ahead. Nobody
      does."
    options:
      - text: And the mail ship?
        goto: assembly
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true
  assembly:
    message: >-
      "Data Assembly. Get to twenty-one and no further. It shows you what's left in the stream, so count. With
      a minus patch in hand you can draw where a sane person would hold. Don't spend one on a frame you'll
      lose anyway."
    options:
      - text: And the Boiler?
        goto: gates
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true
  gates:
    message: >-
      "Logic Gates. Hands off the switches until you've thought. Start from an output that can be met only one
      way, an AND that must be on, an OR that must be off, and work back. If a gate is sealed, watch what it
      does as you go."
    options:
      - text: And the House?
        goto: maze
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true
  maze:
    message: >-
      "Number Maze, I'm told. Forwards it branches, backwards it hardly does, so {command}peek{/} at the exit
      and see what leads there. Find the way out first and get greedy second." The reading eye stops. "If you
      get in, tell me what the chairs are like."
    options:
      - text: Let me ask something else.
        goto: start
      - text: That's all.
        end: true

name: acorn packet
description: >-
  OAK. Will not wake for kindness. Sow, and give it an English November. When it has sulked, give it an April,
  which is the same with the lights on and the heating up.
tradeable: false

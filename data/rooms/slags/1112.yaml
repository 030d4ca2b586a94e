name: Howling Ground
description: >-
  The pack meets in a bowl of grey ash around a fallen siren. At the end of each shift they do its job for it.
area: The Slags
map_symbol: x
color: "83"
multi_combat: true
exits:
  north: 1110
  east: 1116
  west: 1111
objects:
  - name: siren
    description: >-
      Licked to a high polish. The plate says CAR PARK DOGS GUARD ON THE WORD "FULL". TO RELEASE, GIVE THE
      OTHER WORD ON THE SIGN. The sign lies beside it, and has lost some letters: SP_C_S.
    hidden: true
mobs:
  - slag_hound
  - slag_hound
  - pack_leader

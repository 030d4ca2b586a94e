name: Backing Up
description: >-
  The Drains are rising towards the market. Ganger Moll, in the Gangers' Hut, knows why. It ends with a boss:
  bring food, a gas mask and a combat level of about 40.
stages:
  - id: silt
    journal: >-
      Put on a gas mask and {command}work{/} two silt banks in the Choked Culvert, south of the Gangers' Hut.
    goals: [{kill: silt_bank, count: 2}]
  - id: lye
    journal: >-
      Go to the Air Pocket, west of the Grease Trap, and {command}talk dosing tank{/}. It needs exactly four
      litres of lye.
  - id: clog
    journal: >-
      The lye has loosened her. Go down from the Grease Trap to the Great Interceptor and kill Mother Clog.
    goals: [{kill: mother_clog}]
  - id: ring
    journal: >-
      Mother Clog formed round a wedding ring, engraved MOLL AND DAI. Tell Ganger Moll, or see what the fence
      behind the graffiti would give.
    action:
      message: >-
        At the very middle of her, like the grit in a pearl, is a wedding ring. You put it somewhere safe.
rewards:
  message: The water in the Drains drops by a hand. Upstairs, nobody notices a thing.
  give_credits: 800
  give_xp: {strength: 2000, pharmacy: 600, hitpoints: 1000}
epilogue: The market will not flood this year. Mother Clog grows back, since people will keep frying.

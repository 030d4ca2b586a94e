name: restore stim (2)
description: Two doses of feeling like yourself again, for what that is worth.
value: 29
color: "7A"
potion:
  restore: true
  leaves: restore_stim_1

name: rationing notice
description:
  - text: THE WATER IS HOLDING THE ROOF ON. PLEASE SHARE BATHS. Several people have signed up underneath.
    condition: {player_flag: water_notice_posted}

name: wiring scrap
description: A fistful of loom with the plugs still on. A rig gets twice as much from it as from rust.
value: 9
color: "89"
scrap_grade: 2

name: drive scrap
description: A piece of engine lining, glazed by the heat. It feeds a rig, or alloys tungsten and iridium.
value: 72
color: "89"
scrap_grade: 5

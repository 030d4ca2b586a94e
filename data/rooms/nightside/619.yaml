name: The Red Flags
description: >-
  A line of flags stands stiff as tin. West of it the heating mains have failed, and breath falls to the
  ground with a rattle.
area: Nightside
map_symbol: "!"
color: "99"
landmarks: [flags]
exits:
  south: 627
  east: 615
  west: 620
objects:
  - name: flags
    description: >-
      Each has the same message: WARM CLOTHING PAST THIS POINT. The gang is paid by the job, and the furrier
      by the gang.
    hidden: true

name: radiation
description: Something here is shining through you. A lead apron stops most of it.
speed: 10
max_hit: 7
required_item: lead_apron
message: Your teeth buzz, and you taste metal.

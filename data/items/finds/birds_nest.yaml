name: bird's nest
description: Woven from twigs and fibre-optic. Something rattles in it; {command}search nest{/}.
value: 60
search_table: birds_nest_drop

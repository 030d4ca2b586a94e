name: sawmill
description: A spinning blade with a fence and no guard. {command}build{/} planks from logs here.
color: "B4"
station_type: sawmill

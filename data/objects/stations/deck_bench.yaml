name: deck bench
description: A rubber mat, a magnifier and a hundred tiny drawers. Bring a soldering iron to craft decks.
color: "B4"
station_type: deck_bench

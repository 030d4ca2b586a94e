name: smoker
description: A tall locker full of hooks and brown fog. It cures trout and eel, given salt.
color: "D0"
station_type: smoker

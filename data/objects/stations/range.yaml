name: range
aliases: [stove]
description: An iron stove with six rings, one of which is right. {command}cook{/} anything here.
color: "D0"
station_type: range

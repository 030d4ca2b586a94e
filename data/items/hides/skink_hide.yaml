name: skink hide
description: Glossy scales, pitted by the slag it slept in.
value: 75

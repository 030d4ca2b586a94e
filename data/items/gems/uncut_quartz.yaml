name: uncut quartz
description: A cloudy six-sided stub. A chisel would find the clear part.
value: 12
color: "FF"

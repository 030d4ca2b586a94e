name: arc charge
aliases: [charges]
description: Two studs with a tiny, furious thread between them.
value: 30
stackable: true
color: "75"

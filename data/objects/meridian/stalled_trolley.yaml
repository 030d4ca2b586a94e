name: parcels trolley
description: Piled with mailbags, and bristling with staples on one side. You can {command}hide{/} here.
safespot: true

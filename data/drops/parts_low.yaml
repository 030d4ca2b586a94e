entries:
  - {item: wire, weight: 8, quantity: 2-6}
  - {item: nails, weight: 5, quantity: 4-12}
  - {item: thread, weight: 4, quantity: 2-6}
  - {item: burnt_fuse, weight: 5}
  - {item: relay, weight: 3}
  - {item: hinge, weight: 1}

format: 1
inventory:
  - id: wire
    quantity: 2
name: Ada
room: 1
# Leave the two lines below as they are.
checksums: "45fff65b 2ecc0073 bb778c90"
last_record: 1

name: wire

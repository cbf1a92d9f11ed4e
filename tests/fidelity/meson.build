unit_tests += [
  'fidelity/fidelity',
]

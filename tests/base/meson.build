unit_tests += [
  'base/number',
]

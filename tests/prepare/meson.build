unit_tests += [
  'prepare/prepare',
]

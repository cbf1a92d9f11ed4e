unit_tests += [
  'base/isolate',
  'base/number',
]

unit_tests += [
  'base/arena',
  'base/containers',
  'base/isolate',
  'base/number',
]

unit_tests += [
  'scene/poses',
]

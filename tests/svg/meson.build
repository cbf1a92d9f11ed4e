unit_tests += [
  'svg/document',
  'svg/path',
  'svg/player',
  'svg/timeline',
]

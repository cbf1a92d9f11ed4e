unit_tests += [
  'rewrite/faults',
  'rewrite/passes',
  'rewrite/random',
  'rewrite/targets',
]

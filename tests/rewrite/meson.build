unit_tests += [
  'rewrite/baked',
  'rewrite/faults',
  'rewrite/passes',
  'rewrite/random',
  'rewrite/targets',
]

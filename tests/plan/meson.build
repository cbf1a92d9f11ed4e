unit_tests += [
  'plan/cull',
  'plan/drawing',
  'plan/group',
  'plan/keys',
  'plan/merge',
  'plan/order',
  'plan/poster',
  'plan/quantise',
  'plan/refine',
  'plan/tuck',
  'plan/window',
  'plan/write',
]

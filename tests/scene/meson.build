unit_tests += [
  'scene/assets',
  'scene/cube',
  'scene/import',
  'scene/obj',
  'scene/poses',
  'scene/scene_file',
  'scene/stage',
  'scene/terrain',
]

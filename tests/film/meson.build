unit_tests += [
  'film/film',
  'film/raster',
  'film/reference',
]

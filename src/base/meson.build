library_sources += files(
  'arena.c',
  'file.c',
  'image.c',
  'job.c',
  'number.c',
  'rank.c',
  'sets.c',
  'sizes.c',
  'text.c',
  'workers.c',
)

library_sources += files(
  'arena.c',
  'file.c',
  'image.c',
  'job.c',
  'number.c',
  'sizes.c',
  'text.c',
  'workers.c',
)

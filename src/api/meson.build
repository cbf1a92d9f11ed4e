library_sources += files(
  'call.c',
  'compare.c',
  'encode.c',
  'frames.c',
  'source.c',
)

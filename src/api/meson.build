library_sources += files(
  'call.c',
  'compare.c',
  'describe.c',
  'encode.c',
  'frames.c',
  'source.c',
)

library_sources += files(
  'difference.c',
  'explain_bytes.c',
  'explain_error.c',
  'fidelity.c',
  'likeness.c',
)

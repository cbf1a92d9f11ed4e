library_sources = []
subdir('base')
subdir('scene')
subdir('film')
subdir('prepare')
subdir('svg')
subdir('fidelity')
subdir('plan')
subdir('rewrite')
subdir('api')

private_headers = include_directories('.')

# Tests link this one, which keeps the internal names.
internal_library = static_library('svgopt-internal', library_sources,
  include_directories: [public_headers, private_headers],
  dependencies: library_dependencies,
  c_args: '-DSVGOPT_VERSION="@0@"'.format(meson.project_version()),
  gnu_symbol_visibility: 'hidden',
  pic: true)

internal_dependency = declare_dependency(
  link_with: internal_library,
  include_directories: [public_headers, private_headers],
  dependencies: library_dependencies)

subdir('cli')

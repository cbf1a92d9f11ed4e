cli_dependencies = [
  cc.find_library('m', required: false),
  dependency('glib-2.0', include_type: 'system'),
  dependency('jansson', include_type: 'system'),
]

cli_library = static_library('svgopt-cli',
  'arguments.c',
  'command.c',
  'compare.c',
  'encode.c',
  'frames.c',
  'help.c',
  'input.c',
  'option.c',
  'scene_options.c',
  'settings.c',
  'spelling.c',
  'summary.c',
  'terminal.c',
  include_directories: [public_headers, private_headers],
  dependencies: cli_dependencies)

cli_dependency = declare_dependency(
  link_with: cli_library,
  dependencies: [cli_dependencies, internal_dependency])

cli_main = files('main.c')

cli_dependencies = [
  cc.find_library('m', required: false),
]
foreach name : ['glib-2.0', 'jansson', 'libpng', 'libwebpdemux', 'zlib']
  cli_dependencies += dependency(name, include_type: 'system')
endforeach

cli_library = static_library('svgopt-cli',
  'arguments.c',
  'bench/bench.c',
  'bench/corpus.c',
  'bench/folders.c',
  'bench/peers.c',
  'bench/regression.c',
  'bench/results.c',
  'bench/subject.c',
  'bench/trial.c',
  'bench/webp.c',
  'command.c',
  'compare.c',
  'encode.c',
  'frames.c',
  'help.c',
  'info.c',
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

subdir('manual')

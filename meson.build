project('svgopt', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'b_ndebug=if-release'])

cc = meson.get_compiler('c')

# Fused multiply-adds would make the output depend on the processor.
add_project_arguments('-D_XOPEN_SOURCE=700', '-D_DEFAULT_SOURCE',
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math',
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c')

library_dependencies = [
  cc.find_library('m', required: false),
  cc.find_library('meshoptimizer'),
  dependency('threads'),
]
foreach name : ['cglm', 'libxml-2.0', 'libzstd', 'zlib', 'stb', 'librsvg-2.0', 'glib-2.0',
    'jansson', 'assimp']
  library_dependencies += dependency(name, include_type: 'system')
endforeach

public_headers = include_directories('include')

subdir('src')

svgopt = executable('svgopt', cli_main,
  dependencies: cli_dependency,
  install: false)

subdir('tests')

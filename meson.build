project('svgopt', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  # c2x is C23, by the name that Meson before 1.4 knows.
  default_options: ['c_std=c2x', 'buildtype=release', 'warning_level=2', 'b_ndebug=if-release'])

cc = meson.get_compiler('c')
if cc.version().version_compare(cc.get_id() == 'gcc' ? '<16' : '<22')
  error('svgopt needs GCC 16 or Clang 22, and this is', cc.get_id(), cc.version(),
    '(set CC to choose another compiler)')
endif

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
foreach name : ['cglm', 'libxml-2.0', 'libzstd', 'zlib', 'stb', 'libpng', 'librsvg-2.0',
    'glib-2.0', 'jansson', 'assimp']
  library_dependencies += dependency(name, include_type: 'system')
endforeach

public_headers = include_directories('include')

subdir('src')

executable('svgopt', cli_main, dependencies: cli_dependency, install: true)

shared_library('svgopt',
  link_whole: internal_library,
  version: meson.project_version(),
  install: true)

sealed_object = custom_target(
  input: internal_library,
  output: 'svgopt-sealed.o',
  command: [find_program('scripts/seal-objects'), '@INPUT@', '@OUTPUT@', cc.cmd_array()])
static_library('svgopt', sealed_object, install: true)

install_subdir('include/svgopt', install_dir: get_option('includedir'))

# Only the static library's users need the dependencies, so they are plain flags, and nobody else
# has to install their headers.
import('pkgconfig').generate(
  name: 'svgopt',
  description: 'Size-optimising SVG animation encoder',
  libraries: ['-L${libdir}', '-lsvgopt'],
  libraries_private: ['-lassimp', '-ljansson', '-lmeshoptimizer', '-lstb', '-lpng', '-lrsvg-2',
    '-lcairo', '-lgio-2.0', '-lgobject-2.0', '-lglib-2.0', '-lxml2', '-lzstd', '-lz', '-lm',
    '-pthread'])

subdir('tests')

# The compiler for browsers, and Node.js. Header-only libraries come from the build environment.
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9

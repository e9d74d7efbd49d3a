# Apart from Emscripten, whose package pins an older one that fails in optimised links.
channels:
  - conda-forge
dependencies:
  - binaryen=121

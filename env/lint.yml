# Linters, kept apart so that a first build does not wait for LLVM.
channels:
  - conda-forge
dependencies:
  - clang-tools=22
  - clangxx=22
  - shellcheck=0.11

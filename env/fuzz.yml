# Clang with libFuzzer, for `./dev fuzz`. It compiles against the libraries of build.yml.
channels:
  - conda-forge
dependencies:
  - clangxx=22
  - compiler-rt=22
  - llvm-tools=22
  - libstdcxx-devel_linux-64=14
  - libgcc-devel_linux-64=14

# What the build environment's Clang needs to make Windows programs: MinGW-w64's headers and
# libraries, GCC's C++ library, a linker, and the tools for resources and symbols.
channels:
  - conda-forge
dependencies:
  - gxx_impl_win-64=14
  - lld=22
  - llvm-tools=22

# llvm-symbolizer, for the stack traces of `./dev fuzz`. No game needs it, so build.yml lacks it.
channels:
  - conda-forge
dependencies:
  - llvm-tools=22

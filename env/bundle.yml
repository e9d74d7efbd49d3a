# The oldest C library that a bundle runs on. What ships is linked against it.
channels:
  - conda-forge
dependencies:
  - sysroot_linux-64=2.28

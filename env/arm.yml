# What the build environment's Clang needs to make programs for 64-bit ARM: the C and C++ libraries,
# and a linker. Only `./dev test arm` uses it.
channels:
  - conda-forge
dependencies:
  - gxx_impl_linux-aarch64=14
  - sysroot_linux-aarch64=2.34

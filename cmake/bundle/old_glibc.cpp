// What code that was compiled with the headers of a newer glibc needs in order to link with 2.28.

// libstdc++ counts references without atomics while this is set, so 0 is always right.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): glibc names it.
[[gnu::visibility("hidden")]] char __libc_single_threaded = 0;

// A process has one C++ runtime, one zlib and one zstd, which the program shares with the graphics
// driver, and they must be new enough for both. So a bundle starts with its own, and before main
// this library starts the program again with those of the system that are newer.

#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

/// Set for the second start, to what LD_PRELOAD was in the first.
constexpr const char* earlier_preload = "LOAM_EARLIER_PRELOAD";

const link_map& map_of(void* library) {
    link_map* map = nullptr;
    dlinfo(library, RTLD_DI_LINKMAP, &map);
    return *map;
}

struct SharedLibrary {
    const char* name;
    const char* version_function = nullptr;
};

/// Libraries.cmake puts these into the folder `fallback`.
constexpr std::array shared_libraries{
    SharedLibrary{"libgcc_s.so.1"}, SharedLibrary{"libstdc++.so.6"},
    SharedLibrary{"libz.so.1", "zlibVersion"}, SharedLibrary{"libzstd.so.1", "ZSTD_versionString"}};

/// GCC's have no function for it. Its releases add symbol versions and never remove one.
std::string version_of(void* library, const char* function) {
    if (function != nullptr) {
        const auto get = reinterpret_cast<const char* (*)()>(dlsym(library, function));
        return get != nullptr ? get() : "";
    }
    for (const Elf64_Dyn* entry = map_of(library).l_ld; entry->d_tag != DT_NULL; ++entry)
        if (entry->d_tag == DT_VERDEFNUM) return std::to_string(entry->d_un.d_val);
    return {};
}

/// The paths of the system's libraries that are newer than those in use, each with a colon.
std::string find_newer_libraries() {
    std::string paths;
    // In a namespace of their own, where the bundle's do not stand in for them. This library has a
    // RUNPATH, so the program's RPATH does not lead to those either.
    Lmid_t space = LM_ID_NEWLM;
    for (const auto& [name, function] : shared_libraries) {
        void* used = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
        void* system = used != nullptr ? dlmopen(space, name, RTLD_LAZY) : nullptr;
        if (system == nullptr) continue;
        dlinfo(system, RTLD_DI_LMID, &space);
        if (strverscmp(version_of(system, function).c_str(), version_of(used, function).c_str()) >
            0)
            paths.append(map_of(system).l_name).push_back(':');
    }
    return paths;
}

[[gnu::constructor]] void prefer_newer_runtime(int /*argc*/, char** argv) {
    if (std::getenv(earlier_preload) == nullptr) {
        const std::string newer = find_newer_libraries();
        if (newer.empty()) return;
        const char* given = std::getenv("LD_PRELOAD");
        const std::string preload = given != nullptr ? given : "";
        setenv(earlier_preload, preload.c_str(), 1);
        setenv("LD_PRELOAD", (newer + preload).c_str(), 1);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the path as a number.
        execv(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), argv);
    }
    // The programs that this one starts get the environment that it was given.
    if (const char* preload = std::getenv(earlier_preload); preload != nullptr && *preload != '\0')
        setenv("LD_PRELOAD", preload, 1);
    else
        unsetenv("LD_PRELOAD");
    unsetenv(earlier_preload);
}

}  // namespace

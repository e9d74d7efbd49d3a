// A process has one C++ runtime, which the program shares with the graphics driver, and it must be
// new enough for both. So a bundle starts with its own, and before main this library starts the
// program again with the system's, if that is newer.

#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace {

/// Set for the second start, to what LD_PRELOAD was in the first.
constexpr const char* earlier_preload = "LOAM_EARLIER_PRELOAD";

const link_map& map_of(void* library) {
    link_map* map = nullptr;
    dlinfo(library, RTLD_DI_LINKMAP, &map);
    return *map;
}

/// GCC's releases add symbol versions and never remove one, so the newer library has more.
Elf64_Xword count_versions(void* library) {
    for (const Elf64_Dyn* entry = map_of(library).l_ld; entry->d_tag != DT_NULL; ++entry)
        if (entry->d_tag == DT_VERDEFNUM) return entry->d_un.d_val;
    return 0;
}

/// The paths of the system's runtime libraries that are newer than those in use, each with a colon.
std::string find_newer_libraries() {
    std::string paths;
    // In a namespace of their own, where the bundle's do not stand in for them. This library has a
    // RUNPATH, so the program's RPATH does not lead to those either.
    Lmid_t space = LM_ID_NEWLM;
    for (const char* name : {"libgcc_s.so.1", "libstdc++.so.6"}) {
        void* used = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
        void* system = dlmopen(space, name, RTLD_LAZY);
        if (used == nullptr || system == nullptr) continue;
        dlinfo(system, RTLD_DI_LMID, &space);
        if (count_versions(system) > count_versions(used))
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

// trim_imgui FROM TO
//
// conda-forge's Dear ImGui includes its backends for GLFW, SDL2, OpenGL and Vulkan, which Loam
// never calls. This writes a copy of the library that loads without theirs.

#include <elf.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

namespace {

constexpr std::array backends{"libglfw.", "libSDL2", "libGL.", "libvulkan."};

template <class Entry>
std::span<Entry> entries(std::vector<char>& file, const Elf64_Shdr& section) {
    return {reinterpret_cast<Entry*>(&file.at(section.sh_offset)), section.sh_size / sizeof(Entry)};
}

void drop_backends(std::span<Elf64_Dyn> table, const char* names) {
    const auto dropped = std::ranges::remove_if(table, [&](const Elf64_Dyn& entry) {
        return entry.d_tag == DT_NEEDED && std::ranges::any_of(backends, [&](const char* backend) {
                   return std::string_view(names + entry.d_un.d_val).starts_with(backend);
               });
    });
    std::ranges::fill(dropped, Elf64_Dyn{});
}

/// The loader lets a weak symbol stay undefined.
void weaken_imports(std::span<Elf64_Sym> symbols) {
    for (Elf64_Sym& symbol : symbols)
        if (symbol.st_shndx == SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) == STB_GLOBAL)
            symbol.st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol.st_info));
}

}  // namespace

int main(int argc, char** argv) {
    std::ifstream from(argc == 3 ? argv[1] : "", std::ios::binary);
    std::vector<char> file(std::istreambuf_iterator<char>(from), {});
    if (file.size() < sizeof(Elf64_Ehdr) || std::memcmp(file.data(), ELFMAG, SELFMAG) != 0) {
        std::cerr << "trim_imgui: expected a shared library, and the path of its copy\n";
        return 1;
    }

    const auto& header = *reinterpret_cast<const Elf64_Ehdr*>(file.data());
    const std::span sections(reinterpret_cast<const Elf64_Shdr*>(&file.at(header.e_shoff)),
                             header.e_shnum);
    for (const Elf64_Shdr& section : sections) {
        if (section.sh_type == SHT_DYNSYM) weaken_imports(entries<Elf64_Sym>(file, section));
        if (section.sh_type == SHT_DYNAMIC)
            drop_backends(entries<Elf64_Dyn>(file, section),
                          &file.at(sections[section.sh_link].sh_offset));
    }

    std::ofstream to(argv[2], std::ios::binary);
    if (to.write(file.data(), std::ssize(file)).flush()) return 0;
    std::cerr << "trim_imgui: could not write " << argv[2] << '\n';
    return 1;
}

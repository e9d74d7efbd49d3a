// gather_snippets OUT.cpp PAGE.md... writes the pages' ```cpp blocks as one source file.
//
// A block may mix definitions with statements, which get a function around them. It sees the blocks
// above it on its page, and what context.hpp declares for all pages and in `PAGE_page`.

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <sstream>

namespace {

using namespace loam;

struct Source {
    std::string includes;
    std::string code;
};

bool starts_definition(std::string_view line) {
    constexpr std::array words{"class ",   "constexpr ", "enum ",  "inline ",
                               "int main", "struct ",    "using ", "void "};
    return std::ranges::any_of(words, [&](const char* word) { return line.starts_with(word); });
}

/// Reads up to the block's closing fence. `number` is that of the line last read.
void add_block(std::istream& page, const std::string& path, int& number, Source& source) {
    std::string statements;
    bool in_definition = false;
    std::ptrdiff_t depth = 0;
    for (std::string line; ++number, std::getline(page, line) && line != "```";) {
        const std::string placed = format_text("#line {} \"{}\"\n{}\n", number, path, line);
        if (line.starts_with("#include")) {
            if (line.starts_with("#include <")) source.includes += placed;
            continue;
        }
        if (depth == 0 && !line.starts_with(' ')) in_definition = starts_definition(line);
        (in_definition ? source.code : statements) += placed;
        depth += std::ranges::count(line, '{') - std::ranges::count(line, '}');
    }
    source.code += format_text("auto statements() {{\n{}}}\n", statements);
}

void add_page(const std::string& path, const std::string& text, Source& source) {
    const std::size_t name_at = path.rfind('/') + 1;
    const std::string name = path.substr(name_at, path.rfind('.') - name_at);
    source.code += format_text("namespace manual::{}_page {{\n", name);
    std::size_t open_namespaces = 1;
    std::istringstream page(text);
    int number = 0;
    for (std::string line; ++number, std::getline(page, line);) {
        if (line != "```cpp") continue;
        source.code += "namespace below {\n";
        ++open_namespaces;
        add_block(page, path, number, source);
    }
    source.code += std::string(open_namespaces, '}') + '\n';
}

Result<> gather(const std::string& output, const std::vector<std::string>& pages) {
    Source source;
    for (const std::string& path : pages) {
        const Result<std::string> text = read_text(path);
        if (!text) return fail(text.error());
        add_page(path, *text, source);
    }
    return write_text(output, source.includes + "#include \"context.hpp\"\n" + source.code);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    const Result<> gathered = gather(argv[1], {argv + 2, argv + argc});
    if (!gathered) fmt::println(stderr, "{}", gathered.error().message);
    return gathered ? 0 : 1;
}

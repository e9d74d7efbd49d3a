#include "portability_check.hpp"

#include "cpp_tokens.hpp"
#include "output.hpp"

#include <loam/core/file.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>

namespace loam::tool {
namespace {

/// A comment with these words, on a use's line or the one before, says that it is harmless.
constexpr std::string_view waiver = "loam: portable";

struct Hazard {
    std::string_view name;  ///< With a leading '*', every name that ends so.
    std::string_view trouble;
    std::string_view replacement;
};

constexpr std::string_view other_ties = "puts equal elements in another order";
constexpr std::string_view other_order = "leaves the elements in another order";
constexpr std::string_view other_visits = "goes through its elements in another order";
constexpr std::string_view other_numbers = "gives other numbers";
constexpr std::string_view total_order = "std::multiset, or an order that has no ties";

// Of two that match, the first counts.
constexpr auto hazards = std::to_array<Hazard>({
    {"sort", other_ties, "std::stable_sort"},
    {"qsort", other_ties, "std::stable_sort"},
    {"partial_sort", other_ties, "std::stable_sort"},
    {"partial_sort_copy", other_ties, "std::stable_sort"},
    {"nth_element", other_order, "std::stable_sort"},
    {"partition", other_order, "std::stable_partition"},
    {"priority_queue", other_ties, total_order},
    {"make_heap", other_ties, total_order},
    {"push_heap", other_ties, total_order},
    {"shuffle", other_order, "loam::Random::shuffle"},
    {"random_shuffle", other_order, "loam::Random::shuffle"},
    {"sample", "chooses other elements", "loam::Random::shuffle or pick"},
    {"uniform_int_distribution", other_numbers, "loam::Random::integer"},
    {"uniform_real_distribution", other_numbers, "loam::Random::real"},
    {"bernoulli_distribution", other_numbers, "loam::Random::chance"},
    {"normal_distribution", other_numbers, "loam::Random::normal"},
    {"*_distribution", other_numbers, "a formula over loam::Random::unit"},
    {"generate_canonical", other_numbers, "loam::Random::unit"},
    {"default_random_engine", other_numbers, "loam::Random"},
    {"rand", other_numbers, "loam::Random::integer"},
    {"*Rand", other_numbers, "loam::Random"},  // glm's, which call rand
    {"hash", other_numbers, "loam::hash_name or loam::hash_bytes"},
    {"unordered_map", other_visits, "std::map"},
    {"unordered_set", other_visits, "std::set"},
    {"unordered_multimap", other_visits, "std::multimap"},
    {"unordered_multiset", other_visits, "std::multiset"},
});

const Hazard* find_hazard(std::string_view name) {
    const auto* const found = std::ranges::find_if(hazards, [&](const Hazard& hazard) {
        return hazard.name[0] == '*' ? name.ends_with(hazard.name.substr(1)) : name == hazard.name;
    });
    return found != hazards.end() ? &*found : nullptr;
}

/// A file's tokens without its comments, and the questions that the check asks of them.
class Code {
public:
    /// With `opens_std`, a header of the game has `using namespace std`.
    Code(std::string_view source, bool opens_std) : opens_std_(opens_std) {
        for (const Token& token : tokens_of(source)) {
            if (!token.is_comment())
                tokens_.push_back(token);
            else if (token.text.find(waiver) != std::string_view::npos)
                waived_lines_.insert(follows_code(token) ? token.line : token.line + 1);
        }
        for (int at = 0; at < size(); ++at) {
            if (text(at) != "namespace") continue;
            if (text(at - 1) == "using" && text(at + 1) == "std" &&
                (text(at + 2) == ";" || text(at + 3) == "ranges"))
                opens_std_ = true;
            if (text(at + 2) == "=" && text(at + 3) == "std") standard_.insert(text(at + 1));
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
    /// Empty before the first token and after the last.
    [[nodiscard]] std::string_view text(int at) const {
        return at >= 0 && at < size() ? tokens_[at].text : "";
    }
    [[nodiscard]] int line(int at) const { return tokens_[at].line; }
    [[nodiscard]] bool is_waived(int at) const { return waived_lines_.contains(line(at)); }

    /// Whether that name is the standard library's, and not a member or the game's own.
    [[nodiscard]] bool is_standard(int at) const {
        const std::string_view before = text(at - 1);
        const std::string_view after = text(at + 1);
        const bool of_c = after == "(" && (text(at) == "rand" || text(at) == "qsort");
        if (text(at).ends_with("Rand")) return before == "::" && text(at - 2) == "glm";
        if (before == "::") return standard_.contains(text(at - 2)) || (of_c && !is_name(at - 2));
        if (before == "." || before == "->" || before == "void") return false;
        if (opens_std_) return after == "(" || after == "<";
        return of_c || (after == "(" && starts_with_an_iterator(at + 2));
    }
    [[nodiscard]] bool opens_std() const { return opens_std_; }

private:
    [[nodiscard]] bool is_name(int at) const {
        return !text(at).empty() && text(at) != "return" &&
               std::isalpha(static_cast<unsigned char>(text(at)[0])) != 0;
    }
    /// Such an argument brings the standard library's namespace with it.
    [[nodiscard]] bool starts_with_an_iterator(int at) const {
        for (; at < size() && text(at) != "," && text(at) != ")"; ++at)
            if (text(at).ends_with("begin") && text(at + 1) == "(") return true;
        return false;
    }
    [[nodiscard]] bool follows_code(const Token& comment) const {
        return !tokens_.empty() && tokens_.back().line == comment.line;
    }

    std::vector<Token> tokens_;
    std::set<int> waived_lines_;
    std::set<std::string_view> standard_{"std", "ranges", "pmr"};
    bool opens_std_ = false;
};

std::string warnings_for(const Code& code, std::string_view path) {
    std::string warnings;
    for (int at = 0; at < code.size(); ++at) {
        const Hazard* const hazard = find_hazard(code.text(at));
        if (hazard == nullptr || !code.is_standard(at) || code.is_waived(at)) continue;
        warnings += format_text("{}:{}: warning: {}::{} {} on another target; use {}\n", path,
                                code.line(at), code.text(at - 2) == "glm" ? "glm" : "std",
                                code.text(at), hazard->trouble, hazard->replacement);
    }
    return warnings;
}

using Path = std::filesystem::path;

/// The files that it includes in quotes, from beside itself or else from one of `folders`.
std::vector<Path> includes_of(const Code& code, const Path& file, std::vector<Path> folders) {
    folders.insert(folders.begin(), file.parent_path());
    std::vector<Path> found;
    for (int at = 0; at < code.size(); ++at) {
        const std::string_view quoted = code.text(at + 1);
        if (code.text(at) != "include" || !quoted.starts_with('"')) continue;
        const Path name = quoted.substr(1, quoted.size() - 2);
        const auto folder = std::ranges::find_if(
            folders, [&](const Path& each) { return file_exists((each / name).string()); });
        if (folder != folders.end()) found.push_back(*folder / name);
    }
    return found;
}

bool is_c_or_cpp(const Path& file) {
    constexpr std::array endings{".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx"};
    return std::ranges::count(endings, file.extension()) > 0;
}

}  // namespace

Result<> perform(const CheckPortability& request) {
    // A target also lists objects, and files that are generated elsewhere or not at all.
    std::vector<Path> files;
    std::vector<Path> folders;
    for (const std::string& path : request.paths) {
        if (!is_c_or_cpp(path))
            folders.emplace_back(path);
        else if (file_exists(path))
            files.emplace_back(path);
    }

    std::map<Path, std::string> sources;
    bool header_opens_std = false;
    for (std::size_t next = 0, given = files.size(); next < files.size(); ++next) {
        const Path file = files[next].lexically_normal();
        if (sources.contains(file)) continue;
        Result<std::string> source = read_text(file.string());
        if (!source) return fail(source.error());
        const Code code(sources[file] = std::move(*source), false);
        header_opens_std = header_opens_std || (next >= given && code.opens_std());
        std::ranges::move(includes_of(code, file, folders), std::back_inserter(files));
    }

    std::string warnings;
    for (const auto& [file, source] : sources)
        warnings += warnings_for(Code(source, header_opens_std), file.string());
    if (warnings.empty()) return {};
    return show(format_text("{}note: where the state cannot depend on such a use, say so with the "
                            "comment `// {}`\n",
                            warnings, waiver));
}

}  // namespace loam::tool

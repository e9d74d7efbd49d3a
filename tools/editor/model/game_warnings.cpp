#include "game_warnings.hpp"

#include "paths.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>

namespace loam::editor {
namespace {

std::optional<Finding> finding_in(std::string_view line, const std::string& file) {
    const std::size_t start = line.find(file + ':');
    if (start == std::string_view::npos) return {};
    const std::string_view rest = line.substr(start + file.size() + 1);
    const std::size_t colon = rest.find(':');
    const std::optional<int> number = parse_number<int>(rest.substr(0, colon));
    if (!number || colon == std::string_view::npos)
        return Finding{file, 0, std::string(trim(rest))};
    return Finding{file, *number, std::string(trim(rest.substr(colon + 1)))};
}

/// The editor checks sprites itself, and the player is shown none.
bool is_about_a_sprite(const Finding& finding, const Catalog& catalog) {
    return std::ranges::any_of(catalog.entries, [&](const CatalogEntry& entry) {
        const KeyLine* const line = find_key(entry.lines, "sprite");
        return line != nullptr && line->line == finding.line;
    });
}

}  // namespace

Findings findings_in(std::string_view errors, const Project& project) {
    std::vector<std::string> files{project.manifest.file, project.catalog.file};
    for (const Room& room : project.rooms) files.push_back(room.file);
    Findings findings;
    for (const std::string_view line : split_lines(errors))
        for (const std::string& file : files)
            if (std::optional<Finding> finding = finding_in(line, file)) {
                findings.push_back(std::move(*finding));
                break;
            }
    return findings;
}

Result<> CatalogCheck::follow(Workspace& workspace, const std::string& player) {
    const Project& project = workspace.project();
    if (std::exchange(reading_, workspace.reading()) != workspace.reading()) {
        std::string text =
            workspace.documents().read(project.catalog.file).value_or(TextFile{}).text();
        if (text != catalog_) {
            catalog_ = std::move(text);
            return start(player);
        }
    }
    // The lines that it names must be those of the text as it is.
    if (!process_ || !workspace.is_fresh() || !process_->poll()) return {};

    // It always ends with an error, since it is given no room.
    Findings findings = findings_in(
        replace_all(process_->errors(), folder_ + "/catalog.txt", project.catalog.file), project);
    std::erase_if(findings, [&](const Finding& finding) {
        return is_about_a_sprite(finding, project.catalog);
    });
    stop();
    workspace.set_game_findings(findings);
    return {};
}

void CatalogCheck::forget() {
    stop();
    reading_.reset();
    catalog_.reset();
}

// The project around the catalog is empty, so that neither its size nor its mistakes matter.
Result<> CatalogCheck::start(const std::string& player) {
    stop();
    Result<std::string> folder = create_temporary_folder();
    if (!folder) return fail(folder.error());
    folder_ = std::move(*folder);
    return write_draft(folder_ + "/catalog.txt", *catalog_)
        .and_then([&] {
            return write_draft(format_text("{}/{}", folder_, manifest_name),
                               "catalog catalog.txt\nrooms .\n");
        })
        .and_then([&] {
            return Process::start(std::array<std::string, 5>{player, "--project", folder_,
                                                             "--headless", "--ticks=0"});
        })
        .map([&](Process&& started) { process_ = std::move(started); });
}

void CatalogCheck::stop() {
    process_.reset();
    if (!folder_.empty()) std::ignore = remove_folder(std::exchange(folder_, {}));
}

}  // namespace loam::editor

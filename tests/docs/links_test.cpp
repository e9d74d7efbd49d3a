#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <cctype>
#include <filesystem>
#include <set>
#include <sstream>

namespace loam {
namespace {

namespace fs = std::filesystem;

std::string prose_of(const fs::path& page) {
    std::istringstream text(test::must(read_text(page.string())));
    std::string prose;
    bool in_code = false;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with("```")) in_code = !in_code;
        if (!in_code) prose += line + '\n';
    }
    return prose;
}

std::set<std::string> anchors_of(const fs::path& page) {
    std::set<std::string> anchors;
    std::istringstream prose(prose_of(page));
    for (std::string line; std::getline(prose, line);) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
            if (std::isalnum(letter) != 0) anchor += static_cast<char>(std::tolower(letter));
            if (letter == ' ' || letter == '-') anchor += '-';
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::vector<std::string> links_of(const fs::path& page) {
    const std::string prose = prose_of(page);
    std::vector<std::string> links;
    for (auto at = prose.find("]("); at != std::string::npos; at = prose.find("](", at + 2))
        links.push_back(prose.substr(at + 2, prose.find(')', at) - at - 2));
    // One with a space is a lambda's parameter.
    std::erase_if(links, [](const std::string& link) {
        return link.starts_with("https:") || link.find(' ') != std::string::npos;
    });
    return links;
}

std::vector<fs::path> manual_pages() {
    std::vector<fs::path> pages{LOAM_SOURCE_DIR "README.md"};
    for (const std::string folder : {LOAM_SOURCE_DIR "docs/", LOAM_SOURCE_DIR "games/"})
        for (const std::string& file : list_files(folder))
            if (file.ends_with(".md")) pages.emplace_back(folder + file);
    return pages;
}

TEST(Manual, EveryLinkLeadsToAFileAndAHeading) {
    for (const fs::path& page : manual_pages())
        for (const std::string& link : links_of(page)) {
            const std::size_t mark = link.find('#');
            const fs::path target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
            EXPECT_TRUE(fs::exists(target) && (mark == std::string::npos ||
                                               anchors_of(target).contains(link.substr(mark + 1))))
                << page << " links to " << link;
        }
}

TEST(Manual, TheReadmeListsEveryPage) {
    const std::vector<std::string> links = links_of(LOAM_SOURCE_DIR "README.md");
    for (const std::string& file : list_files(LOAM_SOURCE_DIR "docs")) {
        if (!file.ends_with(".md")) continue;
        EXPECT_THAT(links, testing::Contains("docs/" + file));
    }
}

}  // namespace
}  // namespace loam

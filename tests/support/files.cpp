#include "files.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <cstdlib>
#include <filesystem>
#include <random>

namespace loam::test {

TemporaryFolder::TemporaryFolder() {
    std::random_device random;
    path_ = normalized_path(format_text("{}/loam-test-{:08x}{:08x}",
                                        std::filesystem::temp_directory_path().string(), random(),
                                        random()));
    require(std::filesystem::create_directory(path_), "{} is there already", path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::operator/(std::string_view name) const {
    return format_text("{}/{}", path_, name);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view contents) const {
    std::string file = *this / name;
    std::filesystem::create_directories(std::filesystem::path(file).parent_path());
    require(write_text(file, contents).has_value(), "cannot write {}", file);
    return file;
}

std::optional<std::string> external_data(std::string_view name) {
    const char* root = std::getenv("LOAM_TEST_DATA");
    if (root == nullptr || *root == '\0') return std::nullopt;
    return format_text("{}/{}", root, name);
}

}  // namespace loam::test

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loam::test {

/// An empty folder that is removed, with its contents, at the end of the scope.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string operator/(std::string_view name) const;

    /// Writes a file, and the folders that lead to it, and returns its path.
    std::string write(std::string_view name, std::string_view contents) const;

private:
    std::string path_;
};

/// A path under LOAM_TEST_DATA, the folder of other people's files. Without it a test skips itself.
std::optional<std::string> external_data(std::string_view name);

}  // namespace loam::test

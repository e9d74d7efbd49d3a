#pragma once

#include "model/paths.hpp"
#include "model/starter.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>

namespace loam::editor {

using test::error_of;
using test::must;
using testing::HasSubstr;

inline std::string bytes_at(const std::string& path) {
    const Bytes bytes = must(read_bytes(path));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// A new project, with the rooms Hall and Pool and the entries slime, gem, chest and scout.
struct Caves {
    explicit Caves(ViewKind view = ViewKind::top_down) { must(create_project(path, view)); }

    [[nodiscard]] std::string operator/(std::string_view name) const {
        return format_text("{}/{}", path, name);
    }
    void write(std::string_view name, std::string_view text) const {
        must(write_text(*this / name, text));
    }
    [[nodiscard]] std::string read(std::string_view name) const { return bytes_at(*this / name); }

    test::TemporaryFolder around;
    std::string path = absolute_path(around / "caves");
};

}  // namespace loam::editor

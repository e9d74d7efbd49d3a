#pragma once

#include <loam/core/result.hpp>

#include <string_view>

namespace loam {

/// Opens the system's dialog for choosing a file, and returns at once. The choice arrives as a
/// FileDropped, so one handler serves both ways of opening a file; after a cancel nothing arrives.
/// An `extension` such as ".png" shows only those files. It fails on a desktop that has no dialog.
///
/// A browser opens it only just after a click, a tap or a key. At any other time the page first
/// shows a button for it.
[[nodiscard]] Result<> choose_file(std::string_view extension = {});

}  // namespace loam

#pragma once

// Every generator. Each makes the pictures and sounds of one game or example.

#include "common/output.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace assetgen {

namespace atoms {
[[nodiscard]] std::vector<Folder> generate();
}
namespace colony {
[[nodiscard]] std::vector<Folder> generate();
}
namespace descent {
[[nodiscard]] std::vector<Folder> generate();
}
namespace hello {
[[nodiscard]] std::vector<Folder> generate();
}
namespace platformer {
[[nodiscard]] std::vector<Folder> generate();
}
namespace sokoban {
[[nodiscard]] std::vector<Folder> generate();
}
namespace game_template {
[[nodiscard]] std::vector<Folder> generate();
}
namespace ui {
[[nodiscard]] std::vector<Folder> generate();
}

struct Generator {
    std::string_view name;  ///< On the command line.
    std::vector<Folder> (*generate)();
};

inline constexpr auto generators = std::to_array<Generator>({
    {"atoms", atoms::generate},
    {"colony", colony::generate},
    {"descent", descent::generate},
    {"hello", hello::generate},
    {"platformer", platformer::generate},
    {"sokoban", sokoban::generate},
    {"template", game_template::generate},
    {"ui", ui::generate},
});

}  // namespace assetgen

#pragma once

#include "support/files.hpp"

namespace descent {

/// One room, one monster, and neither a hero nor a picture.
struct BareProject : loam::test::TemporaryFolder {
    explicit BareProject(const std::string& manifest = "", const std::string& monster = "") {
        write("project.txt", "name Bare\nview topdown\nmap 24 24\n" + manifest);
        write("catalog/entities.txt", "id blob\nkind monster\ndanger 1\nsprite blob\n" + monster);
        write("rooms/cell.room", "name cell\ngrid\n###+###\n#.....#\n+..m..+\n#.....#\n###+###\n");
    }
};

}  // namespace descent

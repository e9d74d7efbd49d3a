#include "puzzle/library.hpp"

#include "puzzle/collection.hpp"

namespace sokoban {

using namespace loam;

Library::Library(Collection first, bool all_chain)
    : all_chain_(all_chain), first_(with_rules(std::move(first))) {}

const Collection& Library::levels_of(const LevelFile& file) {
    if (file.text.empty()) return first_;
    if (file != last_file_) {
        Result<Collection> read = read_collection(file.text, file.name);
        last_ = read ? with_rules(std::move(*read))
                     : Collection{.levels = {{.board = fail(read.error())}}};
        if (last_.title.empty()) last_.title = file.name;
        last_file_ = file;
    }
    return last_;
}

Collection Library::with_rules(Collection collection) const {
    if (all_chain_)
        for (Level& level : collection.levels) level.rules = Rules::chain;
    return collection;
}

}  // namespace sokoban

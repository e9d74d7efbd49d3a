#pragma once

#include "menus/discard_prompt.hpp"
#include "puzzle/library.hpp"
#include "puzzle/scores.hpp"

#include <loam/ui/ui.hpp>

namespace sokoban {

/// A card for each level. It keeps no reference into the state, so a callback can hold it.
class LevelPicker {
public:
    LevelPicker(Library& library, const LevelFile& file, const Scores& scores, int selected,
                DiscardPrompt prompt);

    void open(loam::Ui& ui) const;

private:
    void fill_card(const loam::Widget& item, int index) const;

    const Collection* collection_;
    std::shared_ptr<const Scores> scores_;
    int selected_;
    bool was_dropped_;
    DiscardPrompt prompt_;
};

}  // namespace sokoban

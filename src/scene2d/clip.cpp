#include <loam/core/assert.hpp>
#include <loam/core/limits.hpp>
#include <loam/gfx/clip.hpp>

#include <algorithm>

namespace loam {
namespace {

Result<> check(const ClipGrid& grid) {
    struct Range {
        std::string_view name;
        IVec2 value;
        int least;
    };
    for (const auto& [name, value, least] :
         {Range{"cell", grid.cell, 1}, Range{"first", IVec2(grid.first), 0},
          Range{"count", IVec2(grid.count), 1}, Range{"columns", IVec2(grid.columns), 0},
          Range{"margin", grid.margin, 0}, Range{"spacing", grid.spacing, 0}})
        for (const int number : {value.x, value.y})
            if (number < least || number > limits::image_side)
                return fail("'{}': found {}; expected a number from {} to {}", name, number, least,
                            limits::image_side);
    if (grid.milliseconds.empty() || std::ranges::min(grid.milliseconds) < 1)
        return fail("'milliseconds': expected a list of numbers from 1 up");
    for (const Sheet::Note& event : grid.events)
        if (event.frame < 0 || event.frame >= grid.count)
            return fail("the event '{}' is on frame {}; expected a frame from 0 to {}", event.text,
                        event.frame, grid.count - 1);
    return {};
}

}  // namespace

const Sheet::Slice::Key* Clip::slice(std::string_view name, int frame) const {
    const auto found = std::ranges::find(slices, name, &Sheet::Slice::name);
    const Sheet::Slice::Key* key = found != slices.end() ? found->at(frame) : nullptr;
    // An empty key is how a slice ends.
    return key != nullptr && !key->bounds.empty() ? key : nullptr;
}

Result<Clip> clip_of(const ClipGrid& grid) {
    if (const Result<> checked = check(grid); !checked) return fail(checked.error());
    const int columns = grid.columns > 0 ? grid.columns : grid.first + grid.count;
    Clip clip{.playback = grid.playback};
    for (int number = grid.first; number < grid.first + grid.count; ++number) {
        const IVec2 place{number % columns, number / columns};
        const std::size_t timing = std::min(clip.frames.size(), grid.milliseconds.size() - 1);
        clip.frames.push_back({grid.texture,
                               {grid.margin + place * (grid.cell + grid.spacing), grid.cell},
                               grid.milliseconds[timing]});
    }
    for (const Sheet::Note& event : grid.events)
        clip.frames[event.frame].events.push_back(event.text);
    return clip;
}

Clip clip_of(const Sheet& sheet, const Sheet::Tag& tag, Handle<Texture> picture) {
    require(tag.from >= 0 && tag.from <= tag.to && tag.to < std::ssize(sheet.frames),
            "the tag '{}' reaches past the sheet's {} frames", tag.name, sheet.frames.size());
    Clip clip{.playback = {tag.direction, tag.repeat}, .slices = sheet.slices};
    for (int number = tag.from; number <= tag.to; ++number) {
        const Sheet::Frame& frame = sheet.frames[number];
        clip.frames.push_back({picture, frame.region, frame.milliseconds, frame.offset,
                               frame.trimmed() ? frame.canvas : IVec2{}});
    }
    for (const Sheet::Note& note : sheet.notes)
        if (note.frame >= tag.from && note.frame <= tag.to)
            clip.frames[note.frame - tag.from].events.push_back(note.text);
    for (Sheet::Slice& slice : clip.slices)
        for (Sheet::Slice::Key& key : slice.keys) key.frame -= tag.from;
    return clip;
}

}  // namespace loam

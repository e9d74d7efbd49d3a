#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/json.hpp>
#include <loam/core/text.hpp>
#include <loam/media/sheet.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace loam {
namespace {

using Kind = Json::Kind;

constexpr std::array<std::string_view, 4> direction_names{"forward", "reverse", "pingpong",
                                                          "pingpong_reverse"};
constexpr int side = limits::image_side;
constexpr int longest_frame = 65'535;  // Aseprite's own limit, in milliseconds.

std::string_view spelling_of(const Json& json) {
    if (json.kind == Kind::array) return "a list";
    return json.kind == Kind::object ? "an object" : std::string_view(json.text);
}

/// It keeps the first fault and reads on with harmless values, so that no step needs a check.
class SheetReader {
public:
    explicit SheetReader(std::string_view source) : source_(source) {}

    Result<Sheet> read(const Json& document) {
        const Json& frames = member(document, "frames");
        const Json& meta = member(document, "meta");
        if (meta.kind != Kind::object) refuse(meta, "an object");
        if (frames.items.empty()) refuse(frames, "at least one frame");
        if (const Json* size = meta.find("size")) picture_ = size_in(*size, 1);
        last_frame_ = static_cast<int>(frames.items.size()) - 1;

        Sheet sheet;
        if (const Json* image = meta.find("image"); image != nullptr && image->kind == Kind::string)
            sheet.image = image->text;
        // The hash form's keys are only labels: in both forms, the order is the file's.
        for (const Json& item : frames.items) sheet.frames.push_back(frame(item));
        for (const Json& item : list(meta, "frameTags")) sheet.tags.push_back(tag(item));
        for (const Json& item : list(meta, "slices")) sheet.slices.push_back(slice(item));
        for (const Json& layer : list(meta, "layers"))
            for (const Json& cel : list(layer, "cels"))
                if (cel.find("data") != nullptr)
                    sheet.notes.push_back({frame_number(cel), text(cel, "data")});
        if (fault_) return fail(*fault_);
        return sheet;
    }

private:
    Sheet::Frame frame(const Json& json) {
        const Json& place = member(json, "frame");
        Sheet::Frame frame{.region = rect_in(place, 0),
                           .milliseconds = number(json, "duration", 1, longest_frame)};
        if (frame.region.empty()) refuse(place, "a frame of at least one pixel");
        if (frame.region.end().x > picture_.x || frame.region.end().y > picture_.y)
            refuse(place, format_text("a frame inside the {}x{} picture", picture_.x, picture_.y));
        if (const Json* rotated = json.find("rotated"); rotated && rotated->text == "true")
            refuse(*rotated, "false; export the sheet without rotation");

        const Json* canvas = json.find("sourceSize");
        frame.canvas = canvas != nullptr ? size_in(*canvas, 0) : frame.region.size;
        if (const Json* kept = json.find("spriteSourceSize")) frame.offset = point_in(*kept, -side);
        return frame;
    }

    Sheet::Tag tag(const Json& json) {
        Sheet::Tag tag{.name = text(json, "name"), .from = number(json, "from", 0, last_frame_)};
        tag.to = number(json, "to", tag.from, last_frame_);
        if (json.find("repeat") != nullptr) tag.repeat = number(json, "repeat", 0, longest_frame);
        if (const Json* direction = json.find("direction")) {
            const auto known = std::ranges::find(direction_names, direction->text);
            if (known == direction_names.end())
                refuse(*direction, "forward, reverse, pingpong or pingpong_reverse");
            else
                tag.direction = static_cast<Sheet::Direction>(known - direction_names.begin());
        }
        return tag;
    }

    Sheet::Slice slice(const Json& json) {
        Sheet::Slice slice{.name = text(json, "name")};
        for (const Json& item : list(json, "keys")) {
            Sheet::Slice::Key key{frame_number(item), rect_in(member(item, "bounds"), -side)};
            if (const Json* center = item.find("center")) key.center = rect_in(*center, -side);
            if (const Json* pivot = item.find("pivot")) key.pivot = point_in(*pivot, -side);
            slice.keys.push_back(key);
        }
        std::ranges::stable_sort(slice.keys, {}, &Sheet::Slice::Key::frame);
        return slice;
    }

    /// An export of some of a sprite's frames keeps the keys and cels of them all.
    int frame_number(const Json& json) {
        return number(json, "frame", 0, std::numeric_limits<int>::max());
    }

    IVec2 point_in(const Json& json, int least) {
        return {number(json, "x", least, side), number(json, "y", least, side)};
    }
    IVec2 size_in(const Json& json, int least) {
        return {number(json, "w", least, side), number(json, "h", least, side)};
    }
    IRect rect_in(const Json& json, int least) { return {point_in(json, least), size_in(json, 0)}; }

    /// Aseprite puts some numbers in quotes, and a script that edits its output may write 16.0.
    int number(const Json& object, std::string_view name, int least, int most) {
        const Json& json = member(object, name);
        const char* const last = json.text.data() + json.text.size();
        int value = 0;
        const auto [end, error] = std::from_chars(json.text.data(), last, value);
        const std::string_view rest(end, last);
        const bool is_whole = rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) ==
                                                                     std::string_view::npos);
        if (error == std::errc{} && is_whole && value >= least && value <= most) return value;
        refuse(json, format_text("a whole number from {} to {}", least, most));
        return least;
    }

    std::string text(const Json& object, std::string_view name) {
        const Json& json = member(object, name);
        if (json.kind != Kind::string) refuse(json, "text in quotes");
        return json.text;
    }

    /// Empty if it is missing.
    std::span<const Json> list(const Json& object, std::string_view name) {
        const Json* json = object.find(name);
        if (json == nullptr) return {};
        if (json->kind != Kind::array) refuse(*json, "a list");
        return json->items;
    }

    const Json& member(const Json& object, std::string_view name) {
        if (const Json* json = object.find(name)) return *json;
        refuse(object, format_text("an object with \"{}\", as Aseprite writes it", name));
        return nothing_;
    }

    void refuse(const Json& json, std::string_view expected) {
        if (fault_) return;
        const std::string name = json.key.empty() ? "" : format_text("'{:.80}': ", json.key);
        fault_ = Error{format_text("{}:{}: {}found {:.80}; expected {}", source_, json.line, name,
                                   spelling_of(json), expected)};
    }

    std::string_view source_;
    IVec2 picture_{side, side};
    int last_frame_ = 0;
    Json nothing_;
    std::optional<Error> fault_;
};

std::string find_picture(std::string_view path, std::string named) {
    const std::string stem(path.substr(0, path.size() - file_extension(path).size()));
    const std::string folder(path.substr(0, path.find_last_of("/\\") + 1));
    std::vector candidates{stem + ".png", stem + ".PNG"};
    if (!file_extension(named).empty()) {
        std::ranges::replace(named, '\\', '/');
        candidates.push_back(named.find("./") == std::string::npos
                                 ? folder + named
                                 : normalized_path(folder + named));
        candidates.push_back(folder + named.substr(named.rfind('/') + 1));
    }
    const auto found = std::ranges::find_if(candidates, file_exists);
    return found != candidates.end() ? *found : candidates.front();
}

}  // namespace

const Sheet::Slice::Key* Sheet::Slice::at(int frame) const {
    const auto next = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    return next == keys.begin() ? nullptr : &*std::prev(next);
}

long long Sheet::total_milliseconds() const {
    long long total = 0;
    for (const Frame& frame : frames) total += frame.milliseconds;
    return total;
}

std::string_view name_of(Sheet::Direction direction) {
    return direction_names.at(static_cast<std::size_t>(direction));
}

bool is_sheet(const Json& document) {
    return document.find("frames") != nullptr && document.find("meta") != nullptr;
}

Result<Sheet> decode_sheet(std::span<const std::byte> bytes, std::string_view path) {
    Result<Sheet> sheet =
        decode_text(bytes, path)
            .and_then([&](const std::string& text) { return parse_json(text, path); })
            .and_then([&](const Json& document) { return SheetReader(path).read(document); });
    if (sheet) sheet->image = find_picture(path, sheet->image);
    return sheet;
}

}  // namespace loam

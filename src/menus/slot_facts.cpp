#include "slot_facts.hpp"

#include "titles.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <ctime>

namespace loam::detail {
namespace {

constexpr int longest_thumbnail_side = 1024;

std::string time_played(const SaveSummary& save) {
    const double given =
        save.metadata.seconds_played.value_or(static_cast<double>(save.tick) / ticks_per_second);
    const int seconds = given > 0 ? static_cast<int>(std::min(given, 1e9)) : 0;
    if (seconds >= 3600) return format_text("{} h {:02} min", seconds / 3600, seconds / 60 % 60);
    if (seconds >= 60) return format_text("{} min {:02} s", seconds / 60, seconds % 60);
    return format_text("{} s", seconds);
}

/// In the player's time zone. Empty if it is not known.
std::string date_of(std::int64_t saved_at) {
    const auto moment = static_cast<std::time_t>(saved_at);
    const std::tm* const local = saved_at > 0 ? std::localtime(&moment) : nullptr;
    if (local == nullptr) return {};
    return format_text("{}-{:02}-{:02} {:02}:{:02}", std::int64_t{local->tm_year} + 1900,
                       local->tm_mon + 1, local->tm_mday, local->tm_hour, local->tm_min);
}

/// A save whose picture is broken can still be loaded.
Image decode_thumbnail(const Bytes& png) {
    const IVec2 size = measure_image(png, "thumbnail").value_or(IVec2{});
    if (std::max(size.x, size.y) > longest_thumbnail_side) return {};
    return decode_png(png, "thumbnail").value_or(Image{});
}

}  // namespace

SlotFacts facts_of_slot(const App& app, const std::string& slot) {
    SlotFacts facts{slot, title_of_name(slot, "-_"),
                    app.slots().path_of(slot).map(file_exists).value_or(false)};
    if (!facts.used) return facts;
    const Result<SaveSummary> save = app.check_slot(slot);
    if (!save) {
        facts.problem = slot_problem(app, slot, save.error());
        return facts;
    }
    const SaveMetadata& metadata = save->metadata;
    facts.caption = metadata.caption;
    facts.times = time_played(*save) + " played";
    if (const std::string date = date_of(metadata.saved_at); !date.empty())
        facts.times += "\nSaved " + date;
    facts.saved_at = metadata.saved_at;
    facts.thumbnail = decode_thumbnail(metadata.thumbnail);
    return facts;
}

std::string slot_problem(const App& app, std::string_view slot, const Error& error) {
    std::string_view cause = error.message;
    const std::string path = app.slots().path_of(slot).value_or("") + ": ";
    if (cause.starts_with(path)) cause.remove_prefix(path.size());
    return title_of_name(cause, "") + '.';
}

}  // namespace loam::detail

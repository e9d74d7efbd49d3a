#include "trace.hpp"

#include <loam/core/file.hpp>
#include <loam/core/json.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

struct TrackLabels {
    std::string_view name;
    std::string_view count;
};

constexpr std::array<TrackLabels, 4> track_labels{
    {{"frames", "draw calls"}, {"ticks", "tick"}, {"systems", "entities"}, {"render", {}}}};

/// Viewers sort rows by their thread ids.
constexpr std::size_t ids_per_track = 1000;

double microseconds(std::int64_t nanoseconds) {
    return static_cast<double>(nanoseconds) / 1000;
}

}  // namespace

void Trace::add(Track track, std::string_view name, TimeSpan time, std::uint64_t count) {
    if (time.start < origin_) return;
    auto quoted = quoted_names_.find(name);
    if (quoted == quoted_names_.end())
        quoted =
            quoted_names_.emplace(name, trim(print_json({Json::Kind::string, std::string(name)})))
                .first;
    const auto nanoseconds = [&](double seconds) {
        return std::llround((seconds - origin_) * 1e9);
    };
    spans_.push_back(
        {track, &quoted->second, nanoseconds(time.start), nanoseconds(time.end()), count});
}

Result<> Trace::write() {
    std::ranges::stable_sort(spans_, {}, &Span::start);
    std::string text = R"({"displayTimeUnit":"ms","traceEvents":[)"
                       "\n"
                       R"({"ph":"M","pid":1,"name":"process_name","args":{"name":"Loam"}})";
    // Spans of one row may not overlap, so systems that ran at once each take the first free one.
    std::array<std::vector<std::int64_t>, track_labels.size()> busy_until;
    for (const Span& span : spans_) {
        const auto track = static_cast<std::size_t>(span.track);
        const auto& [track_name, count_name] = track_labels[track];
        std::vector<std::int64_t>& rows = busy_until[track];
        const auto row = static_cast<std::size_t>(
            std::ranges::find_if(rows, [&](std::int64_t end) { return end <= span.start; }) -
            rows.begin());
        const std::size_t id = (track + 1) * ids_per_track + row;
        if (row == rows.size()) {
            rows.emplace_back();
            text += format_text(
                ",\n"
                R"({{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":"{}"}}}})",
                id, track_name);
        }
        rows[row] = span.end;
        text += format_text(",\n"
                            R"({{"ph":"X","pid":1,"tid":{},"cat":"{}","name":{},"ts":{:.3f},)"
                            R"("dur":{:.3f})",
                            id, track_name, *span.quoted_name, microseconds(span.start),
                            microseconds(span.end - span.start));
        if (!count_name.empty())
            text += format_text(R"(,"args":{{"{}":{}}})", count_name, span.count);
        text += '}';
    }
    return write_text(path_, text + "\n]}\n");
}

}  // namespace loam::detail

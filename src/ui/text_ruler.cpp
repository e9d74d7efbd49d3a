#include "text_ruler.hpp"

#include <loam/core/text.hpp>
#include <loam/media/detail/unicode.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

bool starts_right_to_left(std::string_view text) {
    const CharacterFacts first = facts_of(pop_code_point(text));
    return first.reads_leftward && !first.is_digit;
}

}  // namespace

float TextRuler::Cluster::x_of(std::size_t byte) const {
    const std::size_t along = std::clamp(byte, first, end) - first;
    return lerp(from, to, static_cast<float>(along) / static_cast<float>(end - first));
}

void TextRuler::measure(const TextLayout& layout, std::string_view text) {
    clusters_.clear();
    for (const PlacedGlyph& glyph : layout.glyphs()) {
        if (!clusters_.empty() && clusters_.back().first == glyph.byte) continue;
        if (!clusters_.empty()) clusters_.back().to = glyph.position.x;
        clusters_.push_back({glyph.byte, text.size(), glyph.position.x, layout.size().x});
    }
    std::ranges::sort(clusters_, {}, &Cluster::first);
    for (std::size_t index = 0; index < clusters_.size(); ++index) {
        Cluster& cluster = clusters_[index];
        if (index + 1 < clusters_.size()) cluster.end = clusters_[index + 1].first;
        if (starts_right_to_left(text.substr(cluster.first))) std::swap(cluster.from, cluster.to);
    }
}

float TextRuler::x_of(std::size_t byte) const {
    const auto after = std::ranges::upper_bound(clusters_, byte, {}, &Cluster::first);
    return after == clusters_.begin() ? 0 : std::prev(after)->x_of(byte);
}

}  // namespace loam::detail

#include "decoder.hpp"

#include "../../sound_formats.hpp"

#include <algorithm>

namespace loam::vorbis {
namespace {

/// A byte for its kind, and "vorbis".
constexpr std::size_t header_tag = 7;
/// In all of a stream's codebooks. Encoders use a small part of this.
constexpr std::size_t most_book_values = 1 << 22;

void uncouple(std::span<float> magnitudes, std::span<float> angles) {
    for (std::size_t line = 0; line < magnitudes.size(); ++line) {
        const float magnitude = magnitudes[line];
        const float angle = angles[line];
        const float difference = magnitude > 0 ? angle : -angle;
        magnitudes[line] = angle > 0 ? magnitude : magnitude + difference;
        angles[line] = angle > 0 ? magnitude - difference : magnitude;
    }
}

}  // namespace

Result<Decoder> Decoder::open(std::span<const std::byte> identification,
                              std::span<const std::byte> setup) {
    Decoder decoder;
    if (!detail::has_tag(identification, 0, "\x01vorbis") ||
        !detail::has_tag(setup, 0, "\x05vorbis") ||
        !decoder.read_identification(BitReader(identification.subspan(header_tag))) ||
        !decoder.read_setup(BitReader(setup.subspan(header_tag))))
        return fail("the Vorbis headers are damaged");
    return decoder;
}

bool Decoder::read_identification(BitReader bits) {
    bits.expect(bits.number(32) == 0);  // The version.
    const std::size_t channels = bits.number(8);
    rate_ = static_cast<std::int64_t>(bits.number(32));
    for (int hint = 0; hint < 3; ++hint) bits.number(32);  // Bit rates.
    const std::size_t shortest = std::size_t{1} << bits.number(4);
    const std::size_t longest = std::size_t{1} << bits.number(4);
    if (!bits.expect(bits.flag() && channels > 0 && 64 <= shortest && shortest <= longest &&
                     longest <= 8192))
        return false;

    for (const std::size_t size : {shortest, longest}) transforms_.emplace_back(size);
    const std::vector<float> half(longest / 2);
    channels_.assign(channels, {half, half, half});
    block_.resize(longest);
    frames_.reserve(channels * half.size());
    return true;
}

bool Decoder::read_setup(BitReader bits) {
    // No list is ever empty, so the 0 that a failed reader gives is a valid place in each.
    const auto read_list = [&bits](int count_bits, auto read_one) {
        for (std::size_t left = bits.number(count_bits) + 1; left > 0; --left) read_one();
    };
    std::size_t budget = most_book_values;
    read_list(8, [&] { books_.emplace_back(bits, budget); });
    read_list(6, [&] { bits.expect(bits.number(16) == 0); });  // Reserved.
    read_list(6, [&] { floors_.push_back(SpectralFloor::read(bits, books_)); });
    read_list(6, [&] { residues_.emplace_back(bits, books_); });
    read_list(6, [&] { mappings_.push_back(read_mapping(bits)); });
    read_list(6, [&] {
        const bool is_long = bits.flag();
        bits.expect(bits.number(32) == 0);  // The types of window and transform.
        modes_.push_back({is_long, bits.index(8, mappings_.size())});
    });
    return bits.flag();
}

Decoder::Mapping Decoder::read_mapping(BitReader& bits) const {
    const std::size_t channels = channels_.size();
    bits.expect(bits.number(16) == 0);  // The type.
    Mapping mapping;
    mapping.submaps.resize(bits.flag() ? bits.number(4) + 1 : 1);
    mapping.couplings.resize(bits.flag() ? bits.number(8) + 1 : 0);
    for (auto& [magnitude, angle] : mapping.couplings) {
        magnitude = bits.index(bits_for(channels - 1), channels);
        angle = bits.index(bits_for(channels - 1), channels);
        bits.expect(magnitude != angle);
    }
    bits.expect(bits.number(2) == 0);  // Reserved.
    mapping.submap_of.resize(channels);
    if (mapping.submaps.size() > 1)
        for (std::size_t& submap : mapping.submap_of)
            submap = bits.index(4, mapping.submaps.size());
    for (auto& [floor, residue] : mapping.submaps) {
        bits.number(8);  // Unused.
        floor = bits.index(8, floors_.size());
        residue = bits.index(8, residues_.size());
    }
    return mapping;
}

const Decoder::Mode* Decoder::read_mode(BitReader& bits) const {
    bits.expect(!bits.flag());  // A header would have it set.
    const Mode& mode = modes_[bits.index(bits_for(modes_.size() - 1), modes_.size())];
    if (mode.is_long) bits.number(2);  // The sizes of its neighbours, which tell them too.
    return bits.failed() ? nullptr : &mode;
}

std::size_t Decoder::block_size(std::span<const std::byte> packet) const {
    BitReader bits(packet);
    const Mode* const mode = read_mode(bits);
    return mode != nullptr ? transforms_[mode->is_long ? 1 : 0].block_size() : 0;
}

std::span<const float> Decoder::decode(std::span<const std::byte> packet) {
    BitReader bits(packet);
    const Mode* const mode = read_mode(bits);
    if (mode == nullptr) return {};
    InverseMdct& mdct = transforms_[mode->is_long ? 1 : 0];
    const std::size_t size = mdct.block_size();
    read_spectra(bits, mappings_[mode->mapping], size / 2);

    frames_.resize(previous_size_ > 0 ? (previous_size_ + size) / 4 * channels_.size() : 0);
    for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
        mdct.transform(channels_[channel].spectrum, block_);
        overlap(channel, size);
    }
    previous_size_ = size;
    return frames_;
}

void Decoder::read_spectra(BitReader& bits, const Mapping& mapping, std::size_t lines) {
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        Channel& channel = channels_[index];
        SpectralFloor& floor = *floors_[mapping.submaps[mapping.submap_of[index]].floor];
        channel.has_floor = floor.decode(bits, books_, std::span(channel.curve).first(lines));
        channel.has_residue = channel.has_floor;
        channel.spectrum.assign(lines, 0);
    }
    for (const auto& [magnitude, angle] : mapping.couplings)
        if (channels_[magnitude].has_residue || channels_[angle].has_residue)
            channels_[magnitude].has_residue = channels_[angle].has_residue = true;

    for (std::size_t submap = 0; submap < mapping.submaps.size(); ++submap) {
        bundle_.clear();
        for (std::size_t index = 0; index < channels_.size(); ++index)
            if (mapping.submap_of[index] == submap)
                bundle_.push_back({channels_[index].spectrum, channels_[index].has_residue});
        residues_[mapping.submaps[submap].residue].decode(bits, books_, bundle_);
    }
    for (std::size_t step = mapping.couplings.size(); step-- > 0;) {
        const auto& [magnitude, angle] = mapping.couplings[step];
        uncouple(channels_[magnitude].spectrum, channels_[angle].spectrum);
    }
    for (Channel& channel : channels_)
        for (std::size_t line = 0; line < lines; ++line)
            channel.spectrum[line] *= channel.has_floor ? channel.curve[line] : 0;
}

void Decoder::overlap(std::size_t channel, std::size_t size) {
    std::vector<float>& tail = channels_[channel].tail;
    // The fade is as long as the shorter block allows, and lies around the middle of either half.
    const bool is_short = std::min(previous_size_, size) == transforms_[0].block_size();
    const std::span<const float> slope = transforms_[is_short ? 0 : 1].slope();
    const std::size_t middle = previous_size_ / 4;
    for (std::size_t frame = 0; frame * channels_.size() < frames_.size(); ++frame) {
        float& sample = frames_[frame * channels_.size() + channel];
        if (frame + slope.size() / 2 < middle) {
            sample = tail[frame];
            continue;
        }
        sample = block_[frame + size / 4 - middle];
        if (const std::size_t along = frame + slope.size() / 2 - middle; along < slope.size())
            sample = sample * slope[along] + tail[frame] * slope[slope.size() - 1 - along];
    }
    std::ranges::copy(std::span(block_).subspan(size / 2, size / 2), tail.begin());
}

}  // namespace loam::vorbis

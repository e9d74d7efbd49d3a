#pragma once

// Vorbis I without libvorbis, which the browser build lacks. The browsers' own decoders will not
// do: Safari has one only from 18.4 on, and all of them decode whole files and answer later.

#include "floor.hpp"
#include "mdct.hpp"
#include "residue.hpp"

#include <loam/core/result.hpp>

namespace loam::vorbis {

/// Turns the packets of one stream into samples.
class Decoder {
public:
    /// From the stream's first and third packets.
    [[nodiscard]] static Result<Decoder> open(std::span<const std::byte> identification,
                                              std::span<const std::byte> setup);

    [[nodiscard]] std::int64_t rate() const { return rate_; }
    [[nodiscard]] int channels() const { return static_cast<int>(channels_.size()); }
    /// 0 if the packet holds no sound. Two in a row give a quarter of their sizes' sum in frames.
    [[nodiscard]] std::size_t block_size(std::span<const std::byte> packet) const;

    /// The frames that this packet completes, which last until the next call.
    std::span<const float> decode(std::span<const std::byte> packet);
    /// The next packet is the stream's first.
    void restart() { previous_size_ = 0; }

private:
    struct Submap {
        std::size_t floor = 0;
        std::size_t residue = 0;
    };
    struct Coupling {
        std::size_t magnitude = 0;
        std::size_t angle = 0;
    };
    struct Mapping {
        std::vector<Coupling> couplings;
        std::vector<std::size_t> submap_of;  ///< By channel.
        std::vector<Submap> submaps;
    };
    struct Mode {
        bool is_long = false;
        std::size_t mapping = 0;
    };
    struct Channel {
        std::vector<float> curve;
        std::vector<float> spectrum;
        std::vector<float> tail;  ///< The second half of the block before.
        bool has_floor = false;
        bool has_residue = false;
    };

    Decoder() = default;
    bool read_identification(BitReader bits);
    bool read_setup(BitReader bits);
    [[nodiscard]] Mapping read_mapping(BitReader& bits) const;
    /// Null if the packet holds no sound.
    const Mode* read_mode(BitReader& bits) const;
    void read_spectra(BitReader& bits, const Mapping& mapping, std::size_t lines);
    /// Fades from the channel's tail into `block_`, and keeps the new tail.
    void overlap(std::size_t channel, std::size_t size);

    std::int64_t rate_ = 0;
    std::vector<InverseMdct> transforms_;  ///< For short blocks and for long ones.
    std::vector<Codebook> books_;
    std::vector<std::unique_ptr<SpectralFloor>> floors_;
    std::vector<Residue> residues_;
    std::vector<Mapping> mappings_;
    std::vector<Mode> modes_;

    std::vector<Channel> channels_;
    std::vector<Residue::Channel> bundle_;
    std::vector<float> block_;
    std::vector<float> frames_;
    std::size_t previous_size_ = 0;
};

}  // namespace loam::vorbis

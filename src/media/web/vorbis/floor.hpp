#pragma once

#include "codebook.hpp"

#include <memory>

namespace loam::vorbis {

/// The coarse shape of a channel's spectrum, by which its residue is multiplied.
class SpectralFloor {
public:
    /// Of either of the format's two types.
    static std::unique_ptr<SpectralFloor> read(BitReader& bits, std::span<const Codebook> books);
    virtual ~SpectralFloor() = default;

    /// Fills `curve` from a packet. False if the channel is silent in it.
    virtual bool decode(BitReader& bits, std::span<const Codebook> books,
                        std::span<float> curve) = 0;
};

}  // namespace loam::vorbis

#pragma once

// Boost.Endian over std::byte, for the numbers in other programs' formats. Only sources include it.

#include <boost/endian/conversion.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace loam::detail {

/// Holds an unsigned number of that many bytes.
template <std::size_t Width>
using UnsignedOf = std::conditional_t<(Width > 4), std::uint64_t, std::uint32_t>;

/// The unsigned number of `Width` bytes at `offset`, or 0 if the bytes end before it does.
template <std::size_t Width, boost::endian::order Order>
[[nodiscard]] UnsignedOf<Width> load_number(std::span<const std::byte> bytes, std::size_t offset) {
    if (bytes.size() < Width || offset > bytes.size() - Width) return 0;
    return boost::endian::endian_load<UnsignedOf<Width>, Width, Order>(
        reinterpret_cast<const unsigned char*>(bytes.data()) + offset);
}

template <std::size_t Width>
[[nodiscard]] auto load_little(std::span<const std::byte> bytes, std::size_t offset = 0) {
    return load_number<Width, boost::endian::order::little>(bytes, offset);
}

template <std::size_t Width>
[[nodiscard]] auto load_big(std::span<const std::byte> bytes, std::size_t offset = 0) {
    return load_number<Width, boost::endian::order::big>(bytes, offset);
}

/// Appends the lowest `Width` bytes of the number.
template <std::size_t Width, boost::endian::order Order>
void append_number(std::vector<std::byte>& bytes, std::uint64_t number) {
    std::array<unsigned char, Width> stored{};
    boost::endian::endian_store<std::uint64_t, Width, Order>(stored.data(), number);
    for (const unsigned char byte : stored) bytes.push_back(std::byte{byte});
}

template <std::size_t Width>
void append_little(std::vector<std::byte>& bytes, std::uint64_t number) {
    append_number<Width, boost::endian::order::little>(bytes, number);
}

template <std::size_t Width>
void append_big(std::vector<std::byte>& bytes, std::uint64_t number) {
    append_number<Width, boost::endian::order::big>(bytes, number);
}

}  // namespace loam::detail

#include "residue.hpp"

#include <algorithm>

namespace loam::vorbis {

Residue::Residue(BitReader& bits, std::span<const Codebook> books)
    : layout_(static_cast<Layout>(bits.index(16, 3))), begin_(bits.number(24)),
      end_(bits.number(24)), partition_size_(bits.number(24) + 1), books_(bits.number(6) + 1),
      class_book_(bits.index(8, books.size())) {
    std::vector<std::size_t> masks(books_.size());
    for (std::size_t& mask : masks) {
        mask = bits.number(3);
        if (bits.flag()) mask |= bits.number(5) << 3;
    }
    for (std::size_t kind = 0; kind < books_.size(); ++kind)
        for (std::size_t pass = 0; pass < passes; ++pass)
            if ((masks[kind] >> pass & 1) != 0) books_[kind][pass] = read_vector_book(bits, books);
}

void Residue::decode(BitReader& bits, std::span<const Codebook> books,
                     std::span<const Channel> channels) {
    rows_.clear();
    for (const Channel& channel : channels)
        if (channel.is_coded) rows_.emplace_back(&channel, 1);
    if (rows_.empty()) return;
    if (layout_ == Layout::channels_interleaved) rows_.assign(1, channels);

    const std::size_t end = std::min(end_, rows_[0].size() * channels[0].spectrum.size());
    const std::size_t partitions = (end - std::min(begin_, end)) / partition_size_;
    classes_.resize(partitions * rows_.size());
    const Codebook& class_book = books[class_book_];
    for (std::size_t pass = 0; pass < passes; ++pass) {
        for (std::size_t partition = 0; partition < partitions && !bits.failed(); ++partition) {
            if (pass == 0 && partition % class_book.dimensions() == 0)
                read_classes(bits, class_book, partition);
            for (std::size_t row = 0; row < rows_.size(); ++row)
                if (const auto book = books_[classes_[partition * rows_.size() + row]][pass])
                    read_partition(bits, books[*book], rows_[row],
                                   begin_ + partition * partition_size_);
        }
    }
}

// One entry holds the classes of several partitions, as its digits.
void Residue::read_classes(BitReader& bits, const Codebook& book, std::size_t first_partition) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        std::size_t digits = book.read_entry(bits);
        for (std::size_t digit = book.dimensions(); digit-- > 0; digits /= books_.size())
            if (const std::size_t at = (first_partition + digit) * rows_.size() + row;
                at < classes_.size())
                classes_[at] = static_cast<std::uint8_t>(digits % books_.size());
    }
}

void Residue::read_partition(BitReader& bits, const Codebook& book, std::span<const Channel> row,
                             std::size_t first) const {
    const bool strided = layout_ == Layout::strided;
    const std::size_t size = book.dimensions();
    const std::size_t vectors = (partition_size_ + (strided ? 0 : size - 1)) / size;
    const std::size_t end = first + partition_size_;
    for (std::size_t vector = 0; vector < vectors && !bits.failed(); ++vector) {
        std::size_t at = first + (strided ? vector : vector * size);
        for (const float value : book.read_vector(bits)) {
            if (at < end) row[at % row.size()].spectrum[at / row.size()] += value;
            at += strided ? vectors : 1;
        }
    }
}

}  // namespace loam::vorbis

#include "floor.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

namespace loam::vorbis {
namespace {

/// Type 0, from the earliest encoders: a filter's response, given by line spectral pairs.
class SpectralPairFloor final : public SpectralFloor {
public:
    SpectralPairFloor(BitReader& bits, std::span<const Codebook> books)
        : cosines_(bits.number(8)), rate_(static_cast<double>(bits.number(16))),
          bands_(static_cast<double>(bits.number(16))),
          amplitude_bits_(static_cast<int>(bits.index(6, 33))),
          decibels_(static_cast<double>(bits.number(8))), books_(bits.number(4) + 1) {
        for (std::size_t& book : books_) book = read_vector_book(bits, books);
        bits.expect(!cosines_.empty() && rate_ > 0 && bands_ > 0);
    }

    bool decode(BitReader& bits, std::span<const Codebook> books, std::span<float> curve) override {
        const auto amplitude = static_cast<double>(bits.number(amplitude_bits_));
        if (amplitude == 0) return false;
        const Codebook& book = books[books_[bits.index(bits_for(books_.size()), books_.size())]];
        float last = 0;
        for (std::size_t done = 0; done < cosines_.size();) {
            const std::span<const float> vector = book.read_vector(bits);
            if (bits.failed()) return false;
            for (const float angle : vector)
                if (done < cosines_.size()) cosines_[done++] = std::cos(last + angle);
            last += vector.back();
        }

        const double gain = amplitude * decibels_ / (std::ldexp(1.0, amplitude_bits_) - 1);
        const double bands_per_bark = bands_ / bark(rate_ / 2);
        const double hertz_per_line = rate_ / 2 / static_cast<double>(curve.size());
        for (std::size_t line = 0; line < curve.size(); ++line) {
            const double band = bark(hertz_per_line * static_cast<double>(line)) * bands_per_bark;
            const double angle = std::numbers::pi * std::min(std::floor(band), bands_ - 1) / bands_;
            const double level = gain / damping(std::cos(angle)) - decibels_;
            curve[line] = static_cast<float>(std::pow(10, std::min(level / 20, 30.0)));
        }
        return true;
    }

private:
    static double bark(double hertz) {
        return 13.1 * std::atan(0.00074 * hertz) + 2.24 * std::atan(1.85e-8 * hertz * hertz) +
               0.0001 * hertz;
    }

    [[nodiscard]] double damping(double cosine) const {
        std::array<double, 2> products{(1 + cosine) / 2, (1 - cosine) / 2};
        if (cosines_.size() % 2 == 1) products = {0.25, 1 - cosine * cosine};
        for (std::size_t at = 0; at < cosines_.size(); ++at)
            products[at % 2] *= 4 * (cosines_[at] - cosine) * (cosines_[at] - cosine);
        return std::sqrt(products[0] + products[1]);
    }

    // In the order of the header, from which the constructor reads them.
    std::vector<double> cosines_;
    double rate_;
    double bands_;
    int amplitude_bits_;
    double decibels_;
    std::vector<std::size_t> books_;
};

/// Type 1: straight lines between points, on a scale of decibels.
class PiecewiseFloor final : public SpectralFloor {
public:
    PiecewiseFloor(BitReader& bits, std::span<const Codebook> books) : partitions_(bits.number(5)) {
        for (std::size_t& kind : partitions_) {
            kind = bits.number(4);
            classes_.resize(std::max(classes_.size(), kind + 1));
        }
        for (PartitionClass& kind : classes_) {
            kind.points = bits.number(3) + 1;
            kind.subclass_bits = bits.number(2);
            if (kind.subclass_bits > 0) kind.master_book = bits.index(8, books.size());
            kind.books.resize(std::size_t{1} << kind.subclass_bits);
            for (std::optional<std::size_t>& book : kind.books)
                if (const std::size_t number = bits.index(8, books.size() + 1)) book = number - 1;
        }
        multiplier_ = static_cast<int>(bits.number(2)) + 1;
        range_ = 255 / multiplier_ + 1;

        const int x_bits = static_cast<int>(bits.number(4));
        points_ = {{.x = 0}, {.x = 1 << x_bits}};
        for (const std::size_t kind : partitions_)
            for (std::size_t count = 0; count < classes_[kind].points; ++count)
                bits.expect(add_point(static_cast<int>(bits.number(x_bits))));
    }

    bool decode(BitReader& bits, std::span<const Codebook> books, std::span<float> curve) override {
        if (!bits.flag()) return false;
        std::size_t next = 0;
        for (; next < 2; ++next) {
            points_[next].y = static_cast<int>(bits.number(bits_for(range_ - 1)));
            points_[next].used = true;
        }
        for (const std::size_t index : partitions_) {
            const PartitionClass& kind = classes_[index];
            std::size_t choices =
                kind.subclass_bits > 0 ? books[kind.master_book].read_entry(bits) : 0;
            for (std::size_t count = 0; count < kind.points; ++count) {
                const std::optional<std::size_t> book = kind.books[choices % kind.books.size()];
                choices >>= kind.subclass_bits;
                place(points_[next++], book ? static_cast<int>(books[*book].read_entry(bits)) : 0);
            }
        }
        if (bits.failed()) return false;
        render(curve);
        return true;
    }

private:
    struct PartitionClass {
        std::size_t points = 0;
        std::size_t subclass_bits = 0;
        std::size_t master_book = 0;
        std::vector<std::optional<std::size_t>> books;
    };
    struct Point {
        int x = 0;
        /// Its neighbours among the points that come before it in a packet.
        std::size_t left = 0;
        std::size_t right = 1;
        int y = 0;
        bool used = false;
    };

    static int on_line(int x, const Point& from, const Point& to, int scale = 1) {
        return from.y * scale + (to.y - from.y) * scale * (x - from.x) / (to.x - from.x);
    }

    /// False if there is one at that place already.
    bool add_point(int x) {
        if (std::ranges::count(points_, x, &Point::x) > 0) return false;
        Point point{.x = x};
        for (std::size_t other = 0; other < points_.size(); ++other) {
            const int there = points_[other].x;
            if (there < x && there > points_[point.left].x) point.left = other;
            if (there > x && there < points_[point.right].x) point.right = other;
        }
        const auto x_of = [this](std::size_t index) { return points_[index].x; };
        by_x_.insert(std::ranges::lower_bound(by_x_, x, {}, x_of), points_.size());
        points_.push_back(point);
        return true;
    }

    /// Codes count away from the neighbours' line to either side in turn, while both have room.
    void place(Point& point, int code) {
        Point& left = points_[point.left];
        Point& right = points_[point.right];
        const int expected = on_line(point.x, left, right);
        const int above = range_ - expected;
        if (code >= 2 * std::min(above, expected))
            point.y = above > expected ? code : range_ - code - 1;
        else
            point.y = code % 2 == 1 ? expected - (code + 1) / 2 : expected + code / 2;
        point.y = std::clamp(code == 0 ? expected : point.y, 0, range_ - 1);
        point.used = code != 0;
        if (point.used) left.used = right.used = true;
    }

    void render(std::span<float> curve) const {
        // 256 even steps from -139.45 dB to 0.
        static const std::array<float, 256> amplitudes = [] {
            std::array<float, 256> steps{};
            for (int step = 0; step < 256; ++step)
                steps[step] = static_cast<float>(std::pow(1.0649863e-7, (255 - step) / 255.0));
            return steps;
        }();
        const auto amplitude = [](int y) { return amplitudes[std::min(y, 255)]; };

        const Point* from = points_.data();
        int x = 0;
        for (const std::size_t index : by_x_) {
            const Point& to = points_[index];
            if (!to.used) continue;
            for (; x < to.x && x < std::ssize(curve); ++x)
                curve[x] = amplitude(on_line(x, *from, to, multiplier_));
            from = &to;
        }
        std::ranges::fill(curve.subspan(x), amplitude(from->y * multiplier_));
    }

    std::vector<std::size_t> partitions_;  ///< The class of each.
    std::vector<PartitionClass> classes_;
    int multiplier_ = 1;
    int range_ = 0;
    std::vector<Point> points_;
    std::vector<std::size_t> by_x_{0, 1};
};

}  // namespace

std::unique_ptr<SpectralFloor> SpectralFloor::read(BitReader& bits,
                                                   std::span<const Codebook> books) {
    if (bits.index(16, 2) == 0) return std::make_unique<SpectralPairFloor>(bits, books);
    return std::make_unique<PiecewiseFloor>(bits, books);
}

}  // namespace loam::vorbis

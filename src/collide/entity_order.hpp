#pragma once

#include <loam/ecs/entity.hpp>

#include <bit>
#include <vector>

namespace loam::collide {

/// Sorts entities by index in linear time: mark each, count, and then ask each one's place. Unlike
/// the order of a query, that stays as it is when an entity gains a component.
class EntityOrder {
public:
    void clear(std::size_t entity_capacity) { words_.assign(entity_capacity / 64 + 1, {}); }
    void mark(Entity entity) { words_[entity.index / 64].marks |= bit_of(entity); }

    [[nodiscard]] std::uint32_t count() {
        std::uint32_t sum = 0;
        for (Word& word : words_) {
            word.before = sum;
            sum += std::popcount(word.marks);
        }
        return sum;
    }

    [[nodiscard]] std::uint32_t place_of(Entity entity) const {
        const Word& word = words_[entity.index / 64];
        return word.before + std::popcount(word.marks & (bit_of(entity) - 1));
    }

private:
    struct Word {
        std::uint64_t marks = 0;
        std::uint32_t before = 0;
    };

    static std::uint64_t bit_of(Entity entity) { return std::uint64_t{1} << (entity.index % 64); }

    std::vector<Word> words_;
};

}  // namespace loam::collide

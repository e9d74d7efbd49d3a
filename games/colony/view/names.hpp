#pragma once

#include "land/generator.hpp"

#include <loam/gfx/text.hpp>

namespace colony {

inline constexpr std::array<std::string_view, most_villages> village_names{
    "Bluemere",  "Emberwick", "Honeyholt", "Plumstead", "Frostley",  "Marigold",
    "Tealhaven", "Roseby",    "Sloe Ford", "Haws End",  "Gorsedale", "Heatherlea"};

[[nodiscard]] inline loam::ShortText name_of_settler(std::uint32_t number) {
    constexpr std::array firsts{"Al", "Bri", "Co", "Da", "El", "Fen", "Gil",
                                "Ha", "Is",  "Jo", "Lu", "Ma", "Ne"};
    constexpr std::array seconds{"da", "rin", "bo", "mund", "wen", "ric",
                                 "sa", "lo",  "vy", "ton",  "ra"};
    constexpr std::array families{"Ash",   "Barley", "Clover", "Dew",  "Fern",   "Hazel",
                                  "Moss",  "Nettle", "Pebble", "Reed", "Sedge",  "Thistle",
                                  "Under", "Willow", "Yarrow", "Oat",  "Bramble"};
    constexpr std::array endings{"brook", "by", "foot", "hill", "pot", "wick", "worth"};
    // The four lengths share no factor, so 17,017 pass before a name comes again.
    return loam::ShortText("{}{} {}{}", firsts[number % firsts.size()],
                           seconds[number % seconds.size()], families[number % families.size()],
                           endings[number % endings.size()]);
}

}  // namespace colony

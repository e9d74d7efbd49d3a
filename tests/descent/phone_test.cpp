// The HUD and the menus in a phone's window, upright and on its side.

#include "play.hpp"
#include "view/style.hpp"

#include <loam/ui/ui.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace descent {
namespace {

constexpr std::array<std::string_view, 3> phone_sizes{"390x844", "844x390", "750x342"};

/// The smallest rectangle around the pixels of an area that have exactly that colour.
IRect extent_of(Color color, const Image& picture, IRect area) {
    IVec2 least = area.end();
    IVec2 most = area.position;
    for (IVec2 at = area.position; at.y < area.end().y; ++at.y)
        for (at.x = area.position.x; at.x < area.end().x; ++at.x)
            if (picture[at] == color) {
                least = glm::min(least, at);
                most = glm::max(most, at + 1);
            }
    return {least, glm::max(most - least, 0)};
}

TEST(DescentOnAPhone, TheSmallestTextOfTheHudIsReadable) {
    for (const std::string_view size : phone_sizes) {
        Play play({"--depth", "1", "--size", std::string(size)});
        const Image picture = must(play.app.take_picture());
        // Only the cards' figures of health have this colour there. At 12 points, a digit has 8
        // rows of whole pixels.
        const IRect last_row{{0, picture.size().y - 40}, {picture.size().x, 40}};
        EXPECT_GE(extent_of(ink::faint, picture, last_row).size.y, 8) << size;
    }
}

TEST(DescentOnAPhone, EveryButtonIsInViewAndFitsAFinger) {
    for (const std::string_view size : phone_sizes) {
        const auto expect_buttons = [&](Play& play, std::initializer_list<std::string_view> names) {
            const Rect window{{}, must(play.app.take_picture()).size()};
            for (const std::string_view name : names) {
                const Rect area = play.app.simulation().services().find<Ui>()->find(name).area();
                EXPECT_GE(std::min(area.size.x, area.size.y), 44) << name << " at " << size;
                EXPECT_EQ(area.intersection(window), area) << name << " at " << size;
            }
        };
        Play title({"--size", std::string(size)});
        expect_buttons(title, {"play", "load", "open settings", "quit"});

        Play play({"--depth", "1", "--size", std::string(size)});
        // The list of boons makes each dialog as tall as it gets.
        play.the<Expedition>().boons.fill(1);
        play.the<Session>().offer = {Boon::swiftness, Boon::keenness, Boon::mending};
        play.the<Session>().menu = Menu::pause;
        expect_buttons(play, {"resume", "save", "load", "open settings", "give up"});
        play.the<Session>().menu = Menu::boons;
        expect_buttons(play, {"boon 0", "boon 1", "boon 2"});
        play.the<Session>().menu = Menu::summary;
        expect_buttons(play, {"again", "load", "title"});
    }
}

}  // namespace
}  // namespace descent

#pragma once

#include "support/files.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ui/ui.hpp>

#include <gmock/gmock.h>

namespace loam {

void PrintTo(const Rect& area, std::ostream* out);

namespace test {

/// A Ui without a window, and the hands that use it. Each action returns whether the Ui took it.
class Desk : public testing::Test {
public:
    Desk();

    void frame(float seconds = 1.0F / 60);
    /// After a frame.
    Rect area(const Widget& widget);
    bool point(Vec2 at, bool touch = false);
    bool press(Vec2 at, bool touch = false);
    bool release(Vec2 at, bool touch = false);
    bool click(Vec2 at);
    bool click(const Widget& widget);
    bool tap(Key key, Modifiers modifiers = {});
    bool tap(PadButton button);
    bool type(std::string_view text);

    TemporaryFolder folder;
    Assets assets{folder.path()};
    InputFrame next_input;
    Surface window{{800, 600}};
    Ui ui;
    Widget root = ui.root();
};

}  // namespace test
}  // namespace loam

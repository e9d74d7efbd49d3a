#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/platform/system.hpp>
#include <loam/platform/window.hpp>

#include <GLES3/gl3.h>
#include <SDL3/SDL.h>

#include <csignal>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

Window offscreen_window() {
    return must(Window::open({.size = {64, 32}, .offscreen = true}));
}

template <class Event>
std::vector<Event> drain(Window& window) {
    std::vector<Event> events;
    while (const auto event = window.poll())
        if (const auto* wanted = std::get_if<Event>(&*event)) events.push_back(*wanted);
    return events;
}

template <class Function>
Function gl(const char* name) {
    return reinterpret_cast<Function>(find_gl_function(name));
}

TEST(Window, OffscreenHasAWorkingContext) {
    const Window window = offscreen_window();
    gl<PFNGLCLEARCOLORPROC>("glClearColor")(1, 0, 1, 1);
    gl<PFNGLCLEARPROC>("glClear")(GL_COLOR_BUFFER_BIT);
    std::array<std::uint8_t, 4> pixel{};
    gl<PFNGLREADPIXELSPROC>("glReadPixels")(63, 31, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    EXPECT_THAT(pixel, testing::ElementsAre(255, 0, 255, 255));
    EXPECT_EQ(window.gl_profile(), GlProfile::es3);
}

TEST(Window, ScaleTurnsPointsIntoPixels) {
    const Window window =
        must(Window::open({.size = {80, 45}, .offscreen = true, .offscreen_scale = 2}));
    EXPECT_EQ(window.pixel_size(), IVec2(160, 90));
    EXPECT_EQ(window.scale(), 2);
}

TEST(Window, RefusesAnImpossibleSize) {
    EXPECT_THAT(error_of(Window::open({.size = {0, 10}, .offscreen = true})), HasSubstr("0x10"));
}

TEST(Window, AReplacedContextIsEmptyAndAnnouncedOnce) {
    Window window = offscreen_window();
    GLuint texture = 0;
    gl<PFNGLGENTEXTURESPROC>("glGenTextures")(1, &texture);
    gl<PFNGLBINDTEXTUREPROC>("glBindTexture")(GL_TEXTURE_2D, texture);
    ASSERT_TRUE(gl<PFNGLISTEXTUREPROC>("glIsTexture")(texture));

    must(window.replace_context());
    EXPECT_EQ(drain<ContextReplaced>(window).size(), 1);
    EXPECT_FALSE(gl<PFNGLISTEXTUREPROC>("glIsTexture")(texture));
}

TEST(WindowDeathTest, AnOffscreenOneLeavesSignalsAlone) {
    const auto interrupt = [] {
        const Window window = offscreen_window();
        std::raise(SIGTERM);
    };
    EXPECT_EXIT(interrupt(), testing::KilledBySignal(SIGTERM), "");
}

TEST(Window, PassesOnDropsAndFocus) {
    Window window = offscreen_window();
    const auto send = [](SDL_Event event) { SDL_PushEvent(&event); };
    send({.drop = {.type = SDL_EVENT_DROP_FILE, .data = "Карты/a b.sok"}});
    EXPECT_THAT(drain<FileDropped>(window),
                testing::ElementsAre(testing::FieldsAre("Карты/a b.sok")));
    send({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
    EXPECT_THAT(drain<FocusChanged>(window), testing::ElementsAre(testing::FieldsAre(false)));
}

TEST(Window, KeysAreReportedByPositionWhateverTheyType) {
    Window window = offscreen_window();
    for (const SDL_Keycode typed : {SDL_Keycode{'z'}, SDL_Keycode{U'ц'}}) {
        SDL_Event event{.key = {.type = SDL_EVENT_KEY_DOWN,
                                .scancode = SDL_SCANCODE_W,
                                .key = typed,
                                .down = true}};
        SDL_PushEvent(&event);
        const auto keys = drain<KeyChanged>(window);
        ASSERT_EQ(keys.size(), 1);
        EXPECT_EQ(keys[0].key, Key::w);
    }
}

TEST(Window, EveryKeyHasALabel) {
    const Window window = offscreen_window();
    for (int key = 0; key < key_count; ++key)
        EXPECT_NE(window.key_label(static_cast<Key>(key)), "") << key;
    EXPECT_EQ(window.key_label(Key::page_up), "PageUp");
    EXPECT_EQ(window.key_label(Key::keypad0), "Keypad 0");
}

class VirtualPad {
public:
    explicit VirtualPad(Uint16 product, Uint16 vendor = 0xf055) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc description;
        SDL_INIT_INTERFACE(&description);
        description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        description.vendor_id = vendor;
        description.product_id = product;
        description.naxes = pad_axis_count;
        description.nbuttons = pad_button_count;
        id_ = SDL_AttachVirtualJoystick(&description);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() { SDL_DetachVirtualJoystick(id_); }

    [[nodiscard]] SDL_Joystick* joystick() const { return SDL_GetJoystickFromID(id_); }

private:
    SDL_JoystickID id_;
};

TEST(Gamepads, ARepluggedPadGetsItsSlotBackAndWorks) {
    Window window = offscreen_window();
    auto first = std::make_unique<VirtualPad>(1);
    auto second = std::make_unique<VirtualPad>(2);
    ASSERT_EQ(drain<PadPlugged>(window).size(), 2);
    first.reset();  // The lowest slot is free from here on, and must not tempt the second pad.

    for (int round = 0; round < 3; ++round) {
        second.reset();
        const auto unplugged = drain<PadPlugged>(window);
        ASSERT_FALSE(unplugged.empty());
        EXPECT_EQ(unplugged.back().slot, 1);
        EXPECT_FALSE(unplugged.back().connected);

        second = std::make_unique<VirtualPad>(2);
        const auto plugged = drain<PadPlugged>(window);
        ASSERT_EQ(plugged.size(), 1);
        EXPECT_EQ(plugged[0].slot, 1);

        SDL_SetJoystickVirtualButton(second->joystick(), SDL_GAMEPAD_BUTTON_EAST, true);
        const auto buttons = drain<PadButtonChanged>(window);
        ASSERT_EQ(buttons.size(), 1);
        EXPECT_EQ(buttons[0].slot, 1);
        EXPECT_EQ(buttons[0].button, PadButton::east);
        EXPECT_TRUE(buttons[0].down);
    }
}

TEST(Gamepads, TellTheirType) {
    struct Model {
        Uint16 vendor;
        Uint16 product;
        PadType type;
    };
    Window window = offscreen_window();
    for (const auto [vendor, product, type] :
         {Model{0xf055, 0x0001, PadType::standard}, Model{0x045e, 0x028e, PadType::standard},
          Model{0x045e, 0x02ea, PadType::xbox_one}, Model{0x054c, 0x0268, PadType::playstation3},
          Model{0x054c, 0x09cc, PadType::playstation4},
          Model{0x054c, 0x0ce6, PadType::playstation5}, Model{0x057e, 0x2009, PadType::nintendo},
          Model{0x057e, 0x0337, PadType::gamecube}}) {
        const VirtualPad pad(product, vendor);
        EXPECT_THAT(drain<PadPlugged>(window), testing::Contains(testing::FieldsAre(0, true, type)))
            << std::hex << vendor << ':' << product;
    }
}

TEST(Gamepads, SticksReachExactlyOne) {
    Window window = offscreen_window();
    const VirtualPad pad(1);
    drain<PadPlugged>(window);
    for (const auto& [raw, value] : {std::pair{32767, 1.0F}, std::pair{-32768, -1.0F}}) {
        SDL_SetJoystickVirtualAxis(pad.joystick(), SDL_GAMEPAD_AXIS_LEFTY,
                                   static_cast<Sint16>(raw));
        EXPECT_THAT(drain<PadAxisMoved>(window),
                    testing::Contains(testing::FieldsAre(0, PadAxis::left_y, value)));
    }
}

TEST(System, FindsTheProgramsFolder) {
    EXPECT_TRUE(file_exists(must(executable_folder()) + "test_platform"));
}

TEST(System, AnyTitleGivesOneWritableFolderInsideTheUsersData) {
    const test::TemporaryFolder home;
    SDL_setenv_unsafe("XDG_DATA_HOME", home.path().c_str(), 1);
    const std::string folder = must(user_data_folder("../Карты: 2"));
    SDL_unsetenv_unsafe("XDG_DATA_HOME");
    EXPECT_EQ(folder, home / "loam/___Карты_ 2/");
    must(write_text(folder + "settings", "text"));
}

}  // namespace
}  // namespace loam

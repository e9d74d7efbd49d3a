#include <loam/app/save_slots.hpp>
#include <loam/core/folder.hpp>

#include <algorithm>
#include <charconv>

namespace loam {
namespace {

constexpr std::string_view slot_extension = ".save";
constexpr std::size_t longest_slot_name = 60;

/// All else is written as %XX, so that no file system refuses a name or takes two for the same.
bool is_plain_in_a_file_name(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_';
}

/// Windows gives no file such a name, so its first letter is written as %XX on every system.
bool names_a_device(std::string_view slot) {
    if (slot.size() == 4 && slot[3] >= '0' && slot[3] <= '9')
        return slot.starts_with("com") || slot.starts_with("lpt");
    return slot == "aux" || slot == "con" || slot == "nul" || slot == "prn";
}

std::string file_name_of(std::string_view slot) {
    std::string name;
    for (const char letter : slot)
        name += is_plain_in_a_file_name(letter) && !(name.empty() && names_a_device(slot))
                    ? std::string(1, letter)
                    : format_text("%{:02x}", static_cast<unsigned char>(letter));
    return name.append(slot_extension);
}

/// Loam 0.1 wrote the name of a device as it is.
std::string first_file_name_of(std::string_view slot) {
    return names_a_device(slot) ? std::string(slot).append(slot_extension) : file_name_of(slot);
}

std::string slot_in(std::string_view file_name) {
    std::string slot;
    for (file_name = file_name.substr(0, file_name.rfind('.')); !file_name.empty();) {
        const bool escaped = file_name[0] == '%' && file_name.size() >= 3;
        auto code = static_cast<unsigned char>(file_name[0]);
        if (escaped) std::from_chars(file_name.data() + 1, file_name.data() + 3, code, 16);
        slot += static_cast<char>(code);
        file_name.remove_prefix(escaped ? 3 : 1);
    }
    return slot;
}

}  // namespace

Result<std::string> SaveSlots::path_of(std::string_view slot) const {
    if (user_folder_.empty())
        return fail(
            "this run has no user folder for the slot '{}'; a headless one takes --save and --load",
            slot);
    if (slot.empty() || slot.size() > longest_slot_name)
        return fail("'{}' cannot name a slot; expected 1 to {} bytes", slot, longest_slot_name);
    const std::string path = format_text("{}saves/{}", user_folder_, file_name_of(slot));
    const std::string first = format_text("{}saves/{}", user_folder_, first_file_name_of(slot));
    return first != path && !file_exists(path) && file_exists(first) ? first : path;
}

std::vector<std::string> SaveSlots::names() const {
    std::vector<std::string> slots;
    if (user_folder_.empty()) return slots;
    for (const std::string& file : list_files(user_folder_ + "saves"))
        if (std::string slot = slot_in(file);
            file == file_name_of(slot) || file == first_file_name_of(slot))
            slots.push_back(std::move(slot));
    std::ranges::sort(slots);
    slots.erase(std::ranges::unique(slots).begin(), slots.end());
    return slots;
}

Result<Bytes> SaveSlots::read(std::string_view slot) const {
    return path_of(slot).and_then([&](const std::string& path) -> Result<Bytes> {
        if (!file_exists(path)) return fail("nothing is saved in the slot '{}'", slot);
        return read_bytes(path);
    });
}

Result<> SaveSlots::write(std::string_view slot, std::span<const std::byte> save) const {
    return path_of(slot).and_then([&](const std::string& path) {
        return create_folder(user_folder_ + "saves").and_then([&] {
            return write_bytes(path, save);
        });
    });
}

Result<SaveSummary> SaveSlots::summary(std::string_view slot) const {
    return read(slot).and_then(
        [&](const Bytes& save) { return summary_of_save(save, *path_of(slot)); });
}

Result<> SaveSlots::remove(std::string_view slot) const {
    return path_of(slot).and_then(remove_file);
}

}  // namespace loam

#include "wide_path.hpp"

#include <loam/core/detail/file_names.hpp>
#include <loam/core/detail/utf16.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/format.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <filesystem>
#include <string>

namespace loam {
namespace detail {
namespace {

class WindowsErrors final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "Windows"; }

    [[nodiscard]] std::string message(int code) const override {
        if (code == ERROR_SHARING_VIOLATION) return "another program has the file open";
        if (code == ERROR_BAD_DEVICE) return "Windows keeps this name for a device";
        if (code == ERROR_INVALID_NAME) return R"(on Windows, a name cannot hold any of <>:"|?*)";
        const std::error_condition usual = std::system_category().default_error_condition(code);
        if (usual.category() == std::generic_category()) return usual.message();

        std::array<wchar_t, 512> text{};
        const DWORD size =
            FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                           code, 0, text.data(), static_cast<DWORD>(text.size()), nullptr);
        return format_text("{} (error {})", trim(to_utf8({text.data(), size})), code);
    }
};

bool equals_in_any_case(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text, lower, {}, [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
}

/// Whether Windows takes a file of this name, in any folder, for a device.
bool is_device_name(std::string_view name) {
    name = name.substr(0, name.find('.'));
    name = name.substr(0, name.find_last_not_of(' ') + 1);
    for (const char* device : {"con", "prn", "aux", "nul", "conin$", "conout$"})
        if (equals_in_any_case(name, device)) return true;
    if (!equals_in_any_case(name.substr(0, 3), "com") &&
        !equals_in_any_case(name.substr(0, 3), "lpt"))
        return false;
    const std::string_view port = name.substr(3);
    return (port.size() == 1 && port[0] >= '0' && port[0] <= '9') || port == "¹" || port == "²" ||
           port == "³";
}

bool has_device_name(std::string_view path) {
    for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
        end = std::min(path.find_first_of("/\\:", start), path.size());
        if (is_device_name(path.substr(start, end - start))) return true;
    }
    return false;
}

}  // namespace

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const int size = static_cast<int>(text.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size follows.
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    std::string narrow(3 * text.size(), 0);
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      narrow.data(), static_cast<int>(narrow.size()), nullptr,
                                      nullptr));
    return narrow;
}

std::error_code windows_error(DWORD code) {
    static const WindowsErrors category;
    return {static_cast<int>(code), category};
}

std::string unreserved_name(std::string name) {
    std::string allowed;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const auto letter = static_cast<unsigned char>(name[at]);
        const bool reserved = letter < ' ' || (at == 0 && is_device_name(name)) ||
                              (at + 1 == name.size() && letter == ' ');
        allowed += reserved ? format_text("%{:02x}", letter) : name.substr(at, 1);
    }
    return allowed;
}

WidePath::WidePath(std::string_view path) {
    error_ = convert(path);
    if (error_ != 0) letters_.at(start_) = 0;
}

DWORD WidePath::convert(std::string_view path) {
    if (path.empty()) return ERROR_PATH_NOT_FOUND;
    // Or "aux.png" would be written to a serial port, without an error.
    if (!equals_in_any_case(path, "nul") && has_device_name(path)) return ERROR_BAD_DEVICE;

    constexpr std::wstring_view drive_prefix = LR"(\\?\)";
    constexpr std::wstring_view server_prefix = LR"(\\?\UNC)";
    decltype(letters_) given{};
    constexpr int room = std::tuple_size_v<decltype(given)> - server_prefix.size();
    wchar_t* const first = &letters_.at(server_prefix.size());
    if (MultiByteToWideChar(CP_UTF8, 0, path.data(), static_cast<int>(path.size()), given.data(),
                            room) == 0)
        return ERROR_FILENAME_EXCED_RANGE;
    const DWORD size = GetFullPathNameW(given.data(), room, first, nullptr);
    if (size == 0) return ERROR_INVALID_NAME;
    if (size >= room) return ERROR_FILENAME_EXCED_RANGE;

    const std::wstring_view whole(first, size);
    start_ = server_prefix.size();
    if (!whole.starts_with(drive_prefix) && !whole.starts_with(LR"(\\.\)")) {
        // Of the two backslashes before a server, one stays.
        const bool on_server = whole.starts_with(LR"(\\)");
        const std::wstring_view prefix = on_server ? server_prefix : drive_prefix;
        start_ += (on_server ? 1 : 0) - prefix.size();
        std::ranges::copy(prefix, &letters_.at(start_));
    }
    // Any colon but a drive's would name a hidden stream inside another file.
    const std::size_t after_drive = drive_prefix.size() + 2;
    return std::wstring_view(c_str()).find(L':', after_drive) == std::wstring_view::npos
               ? 0
               : ERROR_INVALID_NAME;
}

bool WidePath::is_device() const {
    const std::wstring_view whole = c_str();
    return whole.starts_with(LR"(\\.\)") && whole.find(L':') == std::wstring_view::npos;
}

FileHandle::FileHandle(const WidePath& path, DWORD access, DWORD sharing, DWORD disposition,
                       DWORD flags)
    : error_(path.error()) {
    if (error_ != 0) return;
    handle_ = CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr);
    if (handle_ == INVALID_HANDLE_VALUE) error_ = GetLastError();
}

FileHandle::~FileHandle() {
    if (handle_ != INVALID_HANDLE_VALUE) CloseHandle(handle_);
}

}  // namespace detail

std::string normalized_path(std::string_view path) {
    std::wstring name = detail::to_utf16(path);
    std::ranges::replace(name, L'\\', L'/');
    const bool on_server = name.starts_with(L"//") && !name.starts_with(L"///");
    const std::size_t rest = on_server ? std::min(name.find(L'/', 2), name.size()) : 0;
    return detail::to_utf8(
        name.substr(0, rest) +
        std::filesystem::path(name.substr(rest)).lexically_normal().generic_wstring());
}

std::string executable_path() {
    std::wstring path(32'768, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return normalized_path(detail::to_utf8(path));
}

}  // namespace loam

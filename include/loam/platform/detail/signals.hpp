#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace loam::detail {

/// While it lives, a panic or a crash on any thread calls the function before the program ends as
/// it would have. Of several, only the newest is called. The heap may be broken by then, so this is
/// an attempt, and it is given up after some seconds. The line that it returns is shown to the
/// user.
class CrashWatch {
public:
    explicit CrashWatch(std::function<std::string()> handler);
    CrashWatch(const CrashWatch&) = delete;
    CrashWatch& operator=(const CrashWatch&) = delete;
    ~CrashWatch();

private:
    std::function<std::string()> handler_;
};

/// For an error that ends the program and has been printed. If nobody can read standard error, as
/// after a double click on Windows, this shows a message box and waits for the player.
void show_fatal_error(std::string_view text);
/// No message box will open from now on, for a crash neither, since nobody would close it.
void run_unattended();

/// Where a player can get at a file: in a browser that is the current folder, as a download.
[[nodiscard]] std::string folder_for_reports(const std::string& user_folder);

/// While it lives, a first Ctrl+C or request to terminate is only noted. A window has its own way.
class InterruptWatch {
public:
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    [[nodiscard]] bool interrupted() const;

private:
    void (*earlier_interrupt_)(int);
    void (*earlier_terminate_)(int);
};

}  // namespace loam::detail

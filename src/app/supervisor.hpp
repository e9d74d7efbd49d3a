#pragma once

#include "plugin_stack.hpp"
#include "preferences.hpp"

#include <loam/sim/session.hpp>

namespace loam::detail {

/// Another program that runs an App, and can pass its run on to a new process. That is
/// `./dev watch`, and loam::live is the game's side of it.
class Supervisor {
public:
    /// What it works with. All of it lasts until `before_close`.
    struct Run {
        App& app;
        Session& session;
        PluginStack& plugins;
        Preferences& preferences;
    };

    /// A program that links loam::live has it set this before `main`.
    static std::unique_ptr<Supervisor> (*connector)();
    /// Null in a program that nobody watches.
    [[nodiscard]] static std::unique_ptr<Supervisor> connect();

    Supervisor() = default;
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    virtual ~Supervisor() = default;

    /// Nothing in the first process.
    [[nodiscard]] virtual Result<std::optional<Handover>> earlier_run() = 0;
    [[nodiscard]] virtual Result<std::unique_ptr<Window>>
    open_window(const WindowOptions& options) = 0;
    virtual void after_start(const Run& run) = 0;
    /// If it hands the run over, the process ends here.
    virtual void before_frame() = 0;
    virtual void before_close(const std::optional<Error>& error) = 0;
};

}  // namespace loam::detail

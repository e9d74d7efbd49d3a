#pragma once

#include <loam/core/result.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace loam::watch {

/// An open file, which is closed with it.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    /// Negative if there is none.
    [[nodiscard]] int number() const { return number_; }
    /// Leads to the file for as long as it is open, also after another has taken its name.
    [[nodiscard]] std::string path() const;

private:
    int number_;
};

struct ChildOptions {
    std::string file;                ///< Looked for on the PATH if it has no slash.
    std::vector<std::string> words;  ///< Its name, and then its arguments.
    bool captures_output = false;    ///< Or else it prints where this program does.
    std::span<const int> channel{};  ///< See Channel::descriptors_for_child.
};

/// A process in a group of its own, so that Ctrl+C reaches only the watcher. The group is ended
/// with it at the latest.
class Child {
public:
    [[nodiscard]] static Result<Child> start(const ChildOptions& options);
    Child(Child&& other) noexcept;
    Child& operator=(Child&&) = delete;
    ~Child();

    /// Its exit code once it has ended, or minus the signal that ended it. It never waits.
    [[nodiscard]] std::optional<int> poll();
    /// What `poll` has captured of its output and its errors.
    [[nodiscard]] const std::string& output() const { return output_; }
    void signal(int number) const;

private:
    Child(int id, Descriptor pipe) : id_(id), pipe_(std::move(pipe)) {}

    int id_;
    Descriptor pipe_;
    std::string output_;
    std::optional<int> status_;
};

}  // namespace loam::watch

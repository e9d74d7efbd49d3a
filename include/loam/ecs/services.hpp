#pragma once

#include <loam/core/type_info.hpp>

#include <type_traits>
#include <vector>

namespace loam {

/// Objects that systems can take by reference but that are not state: they outlive scenes, and are
/// neither hashed nor saved. What a tick reads from one must be the same in every run.
///
/// Two static constexpr members improve the errors of a service or a resource:
///
///     std::string_view provided_by = "scene.use(Wind{})";  what to add where it is missing
///     bool for_drawing = true;                              no system of a tick may take it
class Services {
public:
    /// Borrows the object, which must outlive the systems. A const one is only given out as const.
    template <class Service>
    void provide(Service& service) {
        using T = std::remove_const_t<Service>;
        Entry entry{&type_key<T>, const_cast<T*>(&service), std::is_const_v<Service>};
        if constexpr (requires { T::for_drawing; }) entry.for_drawing = T::for_drawing;
        add(entry);
    }

    /// Null if there is none.
    template <class Service>
    [[nodiscard]] Service* find() const {
        return static_cast<Service*>(
            find(type_key<std::remove_const_t<Service>>, !std::is_const_v<Service>));
    }

    [[nodiscard]] void* find(const TypeKey& key, bool for_writing) const;
    /// Whether it holds such a service, and that is declared `for_drawing`.
    [[nodiscard]] bool is_for_drawing(const TypeKey& key) const;

private:
    struct Entry {
        const TypeKey* key;
        void* object;
        bool read_only;
        bool for_drawing = false;
    };

    void add(const Entry& entry);

    std::vector<Entry> entries_;
};

}  // namespace loam

#pragma once

namespace loam::detail {

// The plain function type with the same parameters.
template <class Return, class... P>
auto signature_of(Return (*)(P...)) -> Return (*)(P...);
template <class Return, class Struct, class... P>
auto signature_of(Return (Struct::*)(P...)) -> Return (*)(P...);
template <class Return, class Struct, class... P>
auto signature_of(Return (Struct::*)(P...) const) -> Return (*)(P...);

}  // namespace loam::detail
